import { useState } from 'react';
import { RulesError, type Refusal } from 'tag-team-rules';
import type { Fighter, FighterId, TagTeamSetup } from 'tag-team-rules/tag-team';
import { RecordPicker } from '../../shared/RecordPicker';
import type { SavedTexts } from '../../shared/useSavedTexts';
import { isLevel, LEVELS, type Level } from '../bot/levels';
import { FighterTile } from '../FighterTile';
import { PuzzleList } from '../puzzles/PuzzleList';
import { BUILT_IN } from '../roster';
import { Homebrew } from './Homebrew';
import { Options } from './Options';
import type { HomebrewShelf } from './useHomebrew';
import { Warnings } from './Warnings';

const MODES = {
  teams: { name: 'Pick', hint: 'Choose both teams yourself.' },
  standard: { name: 'Draft', hint: 'Pick one, swap hands, pick again.' },
  competitive: { name: 'Competitive draft', hint: 'The same, with a secret discard.' },
};

const isMode = (mode: string | undefined): mode is keyof typeof MODES => Object.hasOwn(MODES, mode ?? '');

/** The form's fields for your two Fighters, then the computer's. */
const SEATS = ['yourFirst', 'yourSecond', 'rivalFirst', 'rivalSecond'];

interface Props {
  /** Holds the mode, the difficulty and the picks, so that they outlast a game and a reload. */
  form: SavedTexts;
  homebrew: HomebrewShelf;
  /** `null` until it has been read from storage. */
  homebrewForm: SavedTexts | null;
  onStart: (setup: TagTeamSetup, level: Level) => void;
  onOpen: (record: string, level: Level) => Refusal | undefined;
  onPaste: () => void;
}

/** Where a game is set up, or a record opened. */
export function SetupScreen({ form, homebrew, homebrewForm, onStart, onOpen, onPaste }: Props) {
  const mode = isMode(form.texts.mode) ? form.texts.mode : 'teams';
  const level = isLevel(form.texts.level) ? form.texts.level : 'medium';
  const [brewing, setBrewing] = useState(false);
  const [problem, setProblem] = useState('');
  const roster = [...BUILT_IN, ...homebrew.fighters];
  const seated = SEATS.map((seat) => roster.find(({ id }) => id === form.texts[seat]));
  // A homebrew Fighter who is removed leaves their seat free.
  const seats = seated.map((fighter) => fighter?.id ?? null);
  const names = seated.map((fighter) => fighter?.name ?? 'Random');

  function toggle(id: FighterId) {
    if (seats.includes(id)) return form.set({ [SEATS[seats.indexOf(id)]!]: '' });
    // With no seat free, the index is -1 and the last pick is replaced.
    form.set({ [SEATS.at(seats.indexOf(null))!]: id });
  }

  function addHomebrew(fighter: Fighter) {
    homebrew.add(fighter);
    if (seats.includes(null) && !seats.includes(fighter.id)) toggle(fighter.id);
    setBrewing(false);
  }

  function start() {
    const rest = roster.filter(({ id }) => !seats.includes(id));
    const at = (seat: number) => seated[seat] ?? rest.splice(Math.floor(Math.random() * rest.length), 1)[0]!;
    const team = (first: number) => [at(first), at(first + 1)] as const;
    try {
      onStart(mode === 'teams' ? { teams: [team(0), team(2)] } : { draft: { roster, mode } }, level);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <div className="tt-setup">
      <div className="panel stack">
        <Options legend="Teams" options={MODES} value={mode} onChange={(next) => form.set({ mode: next })} />
        <Options legend="Difficulty" options={LEVELS} value={level} onChange={(next) => form.set({ level: next })} />
        <PuzzleList onStart={(setup) => onStart(setup, 'hard')} />
        <RecordPicker label="Or open a record to replay it" onOpen={(record) => onOpen(record, level)} />
        <div className="row">
          <button className="button small" onClick={onPaste}>
            Paste a game
          </button>
        </div>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <section className="stack" aria-labelledby="tt-roster">
        <div className="tt-bar">
          <h2 id="tt-roster">{mode === 'teams' ? 'Pick your two, then the computer’s' : 'Fighters in the draft'}</h2>
          <button className="button small" onClick={() => setBrewing(true)}>
            Add a homebrew Fighter
          </button>
        </div>
        {homebrew.unsaved && (
          <p className="problem" role="alert">
            This browser’s storage is full or blocked, so a reload will lose changes to your homebrew Fighters.
          </p>
        )}
        {homebrew.fighters.map((fighter) => (
          <Warnings key={fighter.id} fighter={fighter} />
        ))}
        <ul className="tt-roster">
          {roster.map((fighter) => {
            const side = mode === 'teams' ? Math.floor(seats.indexOf(fighter.id) / 2) : -1;
            const mark = side < 0 ? undefined : { side, label: side === 0 ? 'You' : 'Computer' };
            const pick = () => {
              form.set({ mode: 'teams' });
              toggle(fighter.id);
            };
            return <FighterTile key={fighter.id} fighter={fighter} mark={mark} onPick={pick} />;
          })}
        </ul>
        <p className="tt-note">
          Merlin, the sixth Fighter of Arthur’s Legacy, is missing: its rulebook was not found, and his cards and board
          explain almost nothing that he does. The rulings for the other five are in the library’s{' '}
          <code>docs/arthurs-legacy.md</code>.
        </p>
        <div className="tt-bill panel">
          <p aria-live="polite">
            <b data-side={0}>{mode === 'teams' ? names.slice(0, 2).join(' & ') : 'You'}</b> vs{' '}
            <b data-side={1}>{mode === 'teams' ? names.slice(2).join(' & ') : LEVELS[level].name}</b>
          </p>
          <button className="button primary" onClick={start}>
            Start the game
          </button>
        </div>
      </section>
      {brewing && homebrewForm && (
        <Homebrew shelf={homebrew} form={homebrewForm} onAdd={addHomebrew} onClose={() => setBrewing(false)} />
      )}
    </div>
  );
}

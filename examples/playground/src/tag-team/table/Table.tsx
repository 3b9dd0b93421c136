import { useEffect, useMemo } from 'react';
import { publicLog, type Match } from 'tag-team-rules';
import { engine, view, type TagTeam, type TagTeamAction } from 'tag-team-rules/tag-team';
import { LEVELS } from '../bot/levels';
import { useBot } from '../bot/useBot';
import { Desk } from '../prompts/Desk';
import { puzzleOf } from '../puzzles/puzzles';
import { YOU } from '../seats';
import { DEFAULT_BUILD, type Settings } from '../settings';
import { beatsOf } from '../timeline';
import { Arena } from './Arena';
import { Log } from './Log';
import { Playback } from './Playback';
import { Tools } from './Tools';

interface Props {
  match: Match<TagTeam>;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  onSend: (action: TagTeamAction, options?: { meta: unknown }) => void;
  onUndo: (count: number) => void;
  onPaste: () => void;
  onLeave: () => void;
}

/** A game in progress. The match runs ahead, and the table shows it as far as it has been watched. */
export function Table({ match, settings, onSettings, onSend, onUndo, onPaste, onLeave }: Props) {
  const { record, state } = match;
  const { level, botSeed, watched, paused } = settings;
  const seen = useMemo(() => view(state, YOU), [state]);
  const beats = useMemo(() => beatsOf(publicLog(engine, match), seen), [match, seen]);
  // The difficulty is stored with the computer's moves, so that a record says which level was played.
  const botFailed = useBot(state, level, botSeed, (action) => onSend(action, { meta: { level } }));
  const last = beats.length - 1;
  const at = Math.min(watched, last);
  const soFar = beats.slice(0, at + 1);
  const caughtUp = at === last;
  const yourLast = record.entries.findLastIndex(({ action }) => action.player === YOU);
  // The player would miss a move made ahead of the beat that is being shown.
  const canUndo = yourLast >= 0 && (caughtUp || beats[at]!.actions > yourLast);
  const change = (changes: Partial<Settings>) => onSettings({ ...settings, ...changes });

  // The game may have been started from far down the roster.
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, []);

  function answer(action: TagTeamAction) {
    change({ paused: false, build: DEFAULT_BUILD });
    onSend(action);
  }

  // Undo also takes back the computer's answers since your last answer.
  function undo() {
    onUndo(record.entries.length - yourLast);
    change({ build: DEFAULT_BUILD, watched: beats.findLastIndex(({ actions }) => actions <= yourLast) });
  }

  return (
    <>
      <Tools
        record={record}
        underWay={!puzzleOf(record.setup) && !(caughtUp && seen.result)}
        onUndo={canUndo ? undo : null}
        finished={caughtUp && seen.result !== null}
        onPaste={onPaste}
        onLeave={onLeave}
      />
      {botFailed && (
        <p className="problem" role="alert">
          The computer has stopped thinking. Your game is saved: reload the page to go on.
        </p>
      )}
      <Arena
        definitions={seen.definitions}
        beat={beats[at]!}
        before={beats[Math.max(at - 1, 0)]!.board}
        rival={LEVELS[level].name}
        yourMove={caughtUp && seen.own.prompt !== null}
      >
        <Playback at={at} last={last} paused={paused} onChange={change} />
      </Arena>
      <div className="tt-lower" data-watching={!caughtUp} data-fighting={!caughtUp || soFar.some(({ turn }) => turn)}>
        <Desk
          view={seen}
          record={record}
          beats={soFar}
          watching={!caughtUp}
          choice={settings.build}
          onChoice={(build) => change({ build })}
          onSend={answer}
          onRetry={undo}
        />
        <Log beats={soFar} definitions={seen.definitions} />
      </div>
    </>
  );
}

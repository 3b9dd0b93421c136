import type { Deck, ValidateOptions } from 'tag-team-rules/decks';
import type { PlayerSetup, Rules, Seat, Team, TeamSetup, WdfSetup } from 'tag-team-rules/wdf';
import { answersOf } from '../forms/form';
import { SETTINGS } from './settings';

/** The setup form, by field name: `A`, `A1`, `A1.card1`, `startingLp`, `A1.file` and so on. */
export type Draft = Readonly<Record<string, string>>;

export type Decks = Partial<Record<Seat, Deck>>;

/** What a team or a player is called, whether or not a name was typed. */
export const nameOf = (draft: Draft, who: Team | Seat) =>
  draft[who]?.trim() || (who === 'A' || who === 'B' ? `Team ${who}` : `Player ${who}`);

export function toSetup(draft: Draft, decks: Decks, files: ValidateOptions): WdfSetup {
  const text = (name: string, fallback: string) => draft[name]?.trim() || fallback;
  const player = (seat: Seat): PlayerSetup => ({
    name: nameOf(draft, seat),
    actionCards: [text(`${seat}.card1`, 'No. 1'), text(`${seat}.card2`, 'No. 2')],
    deck: decks[seat],
  });
  const team = (id: Team): TeamSetup => ({
    name: nameOf(draft, id),
    players: [player(`${id}1`), player(`${id}2`)],
  });
  // A setting left alone keeps the library's default, and `createGame` checks the rest.
  const { number } = answersOf(SETTINGS, draft);
  const choice = <Name extends keyof Rules>(name: Name) => draft[name] as Rules[Name] | undefined;
  return {
    teams: { A: team('A'), B: team('B') },
    first: draft.first === 'B' ? 'B' : 'A',
    deal: draft.deal !== 'paper',
    rules: {
      startingLp: number('startingLp'),
      firstBattleTurn: number('firstBattleTurn'),
      hotTags: number('hotTags'),
      hotTagWindow: choice('hotTagWindow'),
      illegalTags: choice('illegalTags'),
      lpPenalty: choice('lpPenalty'),
      copyLimit: choice('copyLimit'),
    },
    ...files,
  };
}

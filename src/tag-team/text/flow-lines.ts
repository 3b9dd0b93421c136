// The wording of the longer lines about a game's progress.
import type { Board, Player, Result } from '../board/board.js';
import { byPlayer } from '../board/seats.js';
import type { TurnCards } from '../events.js';
import type { Names } from './names.js';

// A Position has no rounds, and numbers every turn 0.
const turnName = ({ round, turn }: TurnCards): string => (turn === 0 ? 'The turn' : `Turn ${turn} of round ${round}`);

export function turnStartedLine(names: Names, shown: TurnCards): string {
  const revealed = (player: Player): string => {
    const notes = (['starred', 'turned', 'doubled'] as const).filter((note) => shown[note][player]);
    const aside = notes.length > 0 ? ` (${notes.join(', ')})` : '';
    return `${names.player(player)} revealed ${names.card(shown.cards[player])}${aside}`;
  };
  return `${turnName(shown)} began: ${byPlayer(revealed).join(' and ')}`;
}

export function turnEndedLine(names: Names, shown: TurnCards, board: Board): string {
  const standings = board
    .flat()
    .map(({ id, hp, power, ko }) => `${names.fighter(id)} ${ko ? 'KO' : `${hp} HP`}, ${power} Power`);
  return `${turnName(shown)} ended: ${standings.join('; ')}`;
}

export function resultLine(names: Names, { winner, reason }: Result): string {
  const verdict = winner === null ? 'The game ended in a draw' : `${names.player(winner)} won`;
  switch (reason) {
    case 'ko':
      return `${verdict} by KO`;
    case 'defeat-condition':
      return `${verdict}: an opposing Fighter met a defeat condition`;
    case 'double-defeat':
      return `${verdict}: both players lost at once`;
    case 'reversal':
      return `${verdict} by turning a defeat into a win`;
    case 'empty-build-deck':
      return `${verdict}: a Build Deck had too few cards left`;
    case 'endless-turn':
      return `${verdict}: a turn would not settle`;
    case 'concession':
      return `${verdict} by concession`;
    default:
      return `${verdict} (${String(reason satisfies never)})`;
  }
}

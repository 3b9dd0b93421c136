// The wording of the longer lines about a game's progress.
import { listOf } from '../../../core/text.js';
import type { Board, Player, Result } from '../../board/board.js';
import type { TurnCards } from '../../board/events.js';
import type { EventWords } from '../language/words.js';
import { counted } from './grammar.js';

// A Position has no rounds, and numbers every turn 0.
const turnName = ({ round, turn }: TurnCards): string => (turn === 0 ? 'The turn' : `Turn ${turn} of round ${round}`);

export function turnStartedLine(shown: TurnCards, words: EventWords): string {
  const revealed = (player: Player): string => {
    const notes = (['starred', 'turned', 'doubled'] as const).filter((note) => shown[note][player]);
    const aside = notes.length > 0 ? ` (${notes.join(', ')})` : '';
    return `${words.player(player)} revealed ${words.card(shown.cards[player])}${aside}`;
  };
  return `${turnName(shown)} began: ${revealed(0)} and ${revealed(1)}`;
}

export function turnEndedLine(shown: TurnCards & { fighters: Board }, words: EventWords): string {
  const standings = shown.fighters
    .flat()
    .map(({ id, hp, power, ko }) => `${words.fighter(id)} ${ko ? 'KO' : `${hp} HP`}, ${power} Power`);
  return `${turnName(shown)} ended: ${standings.join('; ')}`;
}

function defeatByTokens(winner: Player | null, words: EventWords): string {
  const loads = new Set(words.defeatingTokens().map(({ name, at }) => counted(at, `${name} token`)));
  const loser = winner === null ? 'a Fighter' : `one of ${words.player(winner === 0 ? 1 : 0)}'s Fighters`;
  return `${listOf([...loads], 'or') || 'Tokens'} defeated ${loser}`;
}

export function resultLine({ result: { winner, reason } }: { result: Result }, words: EventWords): string {
  const verdict = winner === null ? 'The game ended in a draw' : `${words.player(winner)} won`;
  switch (reason) {
    case 'ko':
      return `${verdict} by KO`;
    case 'defeat-condition':
      return `${defeatByTokens(winner, words)}, so ${winner === null ? 'nobody won' : verdict}`;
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

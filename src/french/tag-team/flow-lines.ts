// The longer lines about a game's progress.
import type { EventWords, Player, TurnCards } from '../../tag-team/index.js';
import { anyOf, de, figure, quoted, wordFor } from '../grammar.js';
import { acts, hp, tokens, type EventOf } from './terms.js';

const NOTES = [
  ['starred', 'carte de départ'],
  ['turned', 'retournée'],
  ['doubled', 'doublée'],
] as const;

// A Position has no rounds, and numbers every turn 0.
const turnName = ({ round, turn }: TurnCards): string =>
  turn === 0 ? 'tour' : `tour ${figure(turn)} du round ${figure(round)}`;

export function turnStartedLine(shown: TurnCards, words: EventWords): string {
  const reveals = (player: Player): string => {
    const notes = NOTES.flatMap(([field, note]) => (shown[field][player] ? [note] : []));
    const aside = notes.length > 0 ? ` (${notes.join(', ')})` : '';
    return `${acts(words.player(player), 'révèle')} ${quoted(words.card(shown.cards[player]))}${aside}`;
  };
  return `Début du ${turnName(shown)}\u00a0: ${reveals(0)} et ${reveals(1)}`;
}

export function turnEndedLine(shown: EventOf<'turn-ended'>, words: EventWords): string {
  const standings = shown.fighters
    .flat()
    .map((one) => `${words.fighter(one.id)} ${one.ko ? 'KO' : hp(one.hp)}, Puissance ${figure(one.power)}`);
  return `Fin du ${turnName(shown)}\u00a0: ${standings.join('\u00a0; ')}`;
}

function defeatByTokens(winner: Player | null, words: EventWords): string {
  const loads = new Set(words.defeatingTokens().map(({ name, at }) => tokens(at, name)));
  const whose = winner === null ? '' : ` ${de(words.player(winner === 0 ? 1 : 0))}`;
  return `un Combattant${whose} succombe avec ${anyOf([...loads]) || 'trop de jetons'}`;
}

export function resultLine({ result: { winner, reason } }: EventOf<'game-ended'>, words: EventWords): string {
  const verdict =
    winner === null ? 'La partie se termine par une égalité' : `${acts(words.player(winner), 'remporte')} la partie`;
  const how = wordFor(reason, {
    ko: ' par KO',
    'defeat-condition': `\u00a0: ${defeatByTokens(winner, words)}`,
    'double-defeat': '\u00a0: les deux équipes perdent en même temps',
    reversal: ' en changeant une défaite en victoire',
    'empty-build-deck': '\u00a0: un deck de construction n’a plus assez de cartes',
    'endless-turn': '\u00a0: un tour ne parvient pas à se terminer',
    concession: ' par abandon',
  });
  return verdict + (how ?? '');
}

// Lines about cards that stay where they are.
import type { Combatant, Seat, WdfWords } from '../../wdf/index.js';
import { à, allOf, de, figure, wordFor } from '../grammar.js';
import { cardName, cardNoun } from './cards.js';
import { whose } from './people.js';
import { placeName } from './places.js';
import { cards, counters, POSITIONS, type EventOf } from './terms.js';

const heldMonster = ({ face }: Pick<Combatant, 'face'>, seat: Seat, words: WdfWords): string =>
  `${cardNoun(face, words, 'monster').text} ${whose(seat, words)}`;

export function activationLine({ player, face, at }: EventOf<'activated'>, words: WdfWords): string {
  const goesWithoutSaying = at.zone === 'monster' || at.zone === 'spell-trap';
  return `${words.name(player)} active ${cardName(face, words)}${goesWithoutSaying ? '' : ` depuis ${placeName(at, words)}`}`;
}

export function positionLine(event: EventOf<'position-changed'>, words: WdfWords): string {
  const { face, seat, position, reason } = event;
  const card = cardName(face, words, 'monster');
  const effect = `Un effet change ${heldMonster(event, seat, words)} en ${POSITIONS[position]}`;
  const line = wordFor(reason, {
    player: `${words.name(seat)} change ${card} en ${POSITIONS[position]}`,
    'flip-summon': `${words.name(seat)} Invoque ${card} par Invocation Flip`,
    battle: `L’attaque retourne face recto ${heldMonster(event, seat, words)}`,
    effect,
  });
  return line ?? effect;
}

export function statsLine({ face, atk, def, level }: EventOf<'stats-changed'>, words: WdfWords): string {
  const values = [
    atk === null ? 'son ATK d’origine' : `${figure(atk)} ATK`,
    def === null ? 'sa DEF d’origine' : `${figure(def)} DEF`,
  ];
  if (level !== undefined) values.push(level === null ? 'son Niveau d’origine' : `le Niveau ${figure(level)}`);
  return `Après un effet, ${cardName(face, words, 'monster')} a ${allOf(values)}`;
}

export function excavationLine(event: EventOf<'excavated'>, words: WdfWords): string {
  const names = event.cards.map(({ face }) => cardName(face, words));
  const found = names.length > 0 ? allOf(names) : cards(event.count);
  const deck = event.seat === event.player ? 'de son Deck' : `du Deck ${whose(event.seat, words)}`;
  return `${words.name(event.player)} dévoile ${found} du dessus ${deck}`;
}

export function countersLine({ face, name, change, count }: EventOf<'counters-changed'>, words: WdfWords): string {
  const moved = counters(Math.abs(change), name);
  const card = cardName(face, words);
  return change < 0
    ? `Un effet retire ${moved} ${à(card)}\u00a0; il ${count === 0 ? 'n’en reste aucun' : `en reste ${figure(count)}`}`
    : `Un effet place ${moved} sur ${card}, pour un total ${de(figure(count))}`;
}

export function battleLine({ player, target, attacker, defender }: EventOf<'battled'>, words: WdfWords): string {
  const attacks = `${heldMonster(attacker, player, words)} attaque`;
  const atk = `${figure(attacker.value)} ATK`;
  return defender
    ? `${attacks} ${heldMonster(defender, target, words)}\u00a0: ${atk} contre ${figure(defender.value)}`
    : `${attacks} directement ${words.name(target)} avec ${atk}`;
}

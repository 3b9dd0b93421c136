// Finds the zone on the field that a play puts a card in.
import { quote } from '../../core/text.js';
import type { Slot } from '../model/card.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { CardView, VisibleDuel } from '../model/view.js';
import type { Found } from './cards.js';
import { needLiving } from './players.js';
import { refuse } from './refuse.js';

/** The zone that was asked for, or the first free one. `leaving` are the cards that make way. */
export function findSlot(
  view: VisibleDuel,
  zone: 'monster' | 'spell-trap',
  seat: Seat,
  wanted: Slot | undefined,
  leaving: readonly (string | null)[] = [],
): Slot {
  needLiving(view, seat);
  const isFree = (card: CardView | null | undefined): boolean => !card || leaving.includes(card.id);
  const { monsters, extraMonster } = view.players[seat];
  const row = zone === 'monster' ? monsters : view.teams[teamOf(seat)].spellTraps;
  const name = zone === 'monster' ? `${seat}'s Monster Zones` : `team ${teamOf(seat)}'s Spell and Trap Zones`;

  if (wanted === undefined) {
    const free = row.findIndex(isFree);
    return free >= 0
      ? free
      : refuse('invalid-zone', `All five of ${name} are taken.`, { reason: 'zones-full', zone, seat });
  }
  if (wanted === (zone === 'monster' ? 'field' : 'extra'))
    refuse('invalid-zone', `"${wanted}" is not one of ${name}.`, { reason: 'no-such-slot', zone, seat, slot: wanted });
  if (wanted !== 'field' && !isFree(wanted === 'extra' ? extraMonster : row[wanted])) {
    refuse('invalid-zone', `Slot ${quote(wanted)} of ${name} is taken; name a free one, or leave it out.`, {
      reason: 'slot-taken',
      zone,
      seat,
      slot: wanted,
    });
  }
  return wanted;
}

export function findSpellTrapSlot(
  view: VisibleDuel,
  player: Seat,
  { id, face: { kind } }: Found,
  wanted: Slot | undefined,
): Slot {
  const slot = wanted ?? (kind === 'field-spell' ? 'field' : undefined);
  if (kind && (kind === 'field-spell') !== (slot === 'field')) {
    refuse('invalid-zone', 'A Field Spell goes in the slot "field", and no other card does.', { reason: 'field-zone' });
  }
  return findSlot(view, 'spell-trap', player, slot, [id]);
}

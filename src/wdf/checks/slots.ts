// Finds the zone on the field that a play puts a card in.
import { quote } from '../../core/text.js';
import { correctionsOf } from '../corrections.js';
import { livesInExtraDeck, type Slot, type Zone } from '../model/card.js';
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

/**
 * The Monster Zone for a monster that comes `from` a zone. Only one from the Extra Deck enters the Extra Monster Zone:
 * unasked if it `prefersExtra`, and otherwise once the Main Monster Zones are full.
 */
export function findMonsterSlot(
  view: VisibleDuel,
  seat: Seat,
  wanted: Slot | undefined,
  { from, prefersExtra = false, leaving = [] }: Arrival = {},
): Slot {
  if (!correctionsOf(view.rulesVersion).extraZoneForExtraDeck) return findSlot(view, 'monster', seat, wanted, leaving);
  if (wanted === 'extra' && from !== 'extra-deck') {
    refuse('invalid-zone', 'Only a monster that is summoned from the Extra Deck enters an Extra Monster Zone.', {
      reason: 'not-from-extra-deck',
    });
  }
  const { monsters, extraMonster } = view.players[seat];
  const isFree = (card: CardView | null): boolean => !card || leaving.includes(card.id);
  const takesExtra = from === 'extra-deck' && isFree(extraMonster) && (prefersExtra || !monsters.some(isFree));
  return findSlot(view, 'monster', seat, wanted ?? (takesExtra ? 'extra' : undefined), leaving);
}

interface Arrival {
  readonly from?: Zone;
  readonly prefersExtra?: boolean;
  readonly leaving?: readonly (string | null)[];
}

/** A Link Monster, or a Pendulum Monster that lies face-up, as one from the Main Deck must. */
export const prefersExtraZone = ({ face, faceUp }: Found, xyz = false): boolean =>
  face.kind === 'link-monster' || (face.pendulum === true && (faceUp || !(xyz || livesInExtraDeck(face))));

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

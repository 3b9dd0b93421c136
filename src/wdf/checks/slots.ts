// Finds the zone on the field that a play puts a card in.
import { overridable } from '../../core/overrides.js';
import { livesInExtraDeck, type Slot, type Zone } from '../model/card.js';
import { teamOf, type Seat } from '../model/seats.js';
import type { ActorView, CardView, VisibleDuel } from '../model/view.js';
import type { Found } from './cards.js';
import { refuse } from './refusals.js';
import { needLiving } from './timing.js';

/**
 * The zone that was asked for, or the first free one. `leaving` are the cards that this play takes off the field first.
 */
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

  if (wanted === undefined) {
    const free = row.findIndex(isFree);
    return free >= 0 ? free : refuse('zones-full', { zone, seat });
  }
  if (wanted === (zone === 'monster' ? 'field' : 'extra')) refuse('no-such-slot', { zone, seat, slot: wanted });
  if (wanted !== 'field' && !isFree(wanted === 'extra' ? extraMonster : row[wanted]))
    refuse('slot-taken', { zone, seat, slot: wanted });
  return wanted;
}

/**
 * The Monster Zone for a monster that comes `from` a zone. Only a monster from the Extra Deck enters the Extra Monster
 * Zone. If no slot is named, it goes there if it `prefersExtra` or if the Main Monster Zones are full.
 */
export const findMonsterSlot = /* @__PURE__ */ overridable(
  (
    view: ActorView,
    seat: Seat,
    wanted: Slot | undefined,
    { from, prefersExtra = false, leaving = [] }: Arrival = {},
  ): Slot => {
    if (wanted === 'extra' && from !== 'extra-deck') refuse('not-from-extra-deck');
    const { monsters, extraMonster } = view.players[seat];
    const isFree = (card: CardView | null): boolean => !card || leaving.includes(card.id);
    const takesExtra = from === 'extra-deck' && isFree(extraMonster) && (prefersExtra || !monsters.some(isFree));
    return findSlot(view, 'monster', seat, wanted ?? (takesExtra ? 'extra' : undefined), leaving);
  },
);

interface Arrival {
  readonly from?: Zone;
  readonly prefersExtra?: boolean;
  readonly leaving?: readonly (string | null)[];
}

/**
 * Link Monsters and face-up Pendulum Monsters go to the Extra Monster Zone by default. A Main Deck Pendulum Monster is
 * always face-up while it is in the Extra Deck.
 */
export const prefersExtraZone = ({ face, faceUp }: Found, xyz = false): boolean =>
  face.kind === 'link-monster' || (face.pendulum === true && (faceUp || !(xyz || livesInExtraDeck(face))));

export function findSpellTrapSlot(
  view: VisibleDuel,
  player: Seat,
  { id, face: { kind } }: Found,
  wanted: Slot | undefined,
): Slot {
  const slot = wanted ?? (kind === 'field-spell' ? 'field' : undefined);
  if (kind && (kind === 'field-spell') !== (slot === 'field')) refuse('field-zone');
  return findSlot(view, 'spell-trap', player, slot, [id]);
}

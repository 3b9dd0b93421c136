import * as v from 'valibot';
import {
  integer,
  kind,
  list,
  matching,
  object,
  once,
  sized,
  step,
  text,
  variant,
  type Schema,
} from '../../core/schema.js';
import { PHASES, type Dice } from '../duel/duel.js';
import { LOSING_OFFENSE, MAX_HOT_TAGS, MAX_LP } from '../duel/rules.js';
import { bySeat, byTeam, SEATS, TEAMS } from '../duel/seats.js';
import { ZONES_IN_A_ROW, type CardFace, type Slot } from '../field/card.js';
import type { LifeChange, WdfAction } from './actions.js';
import type { CardRef } from './card-plays.js';

const words = (max: number): Schema<string> => v.pipe(v.string(), sized(0, max), matching(/\S/, 'some text'));

/** The parts that actions, setups, events and views are made of. */
export const parts = /* @__PURE__ */ once(() => {
  const name = words(200);
  const amount = integer(0, MAX_LP);
  const stat = v.optional(v.union([amount, v.literal('?')]));
  const faceFields = {
    name: v.optional(name),
    passcode: v.optional(integer(0, 2 ** 32 - 1)),
    kind: v.optional(v.picklist(['monster', 'extra-monster', 'link-monster', 'spell', 'field-spell', 'trap'])),
    pendulum: v.optional(v.boolean()),
    level: v.optional(integer(0, 99)),
    atk: stat,
    def: stat,
  };
  const face: Schema<CardFace> = object(faceFields);
  const slot: Schema<Slot> = v.union([integer(0, ZONES_IN_A_ROW - 1), v.picklist(['extra', 'field'])]);
  const dice: Schema<Dice> = object(byTeam(() => integer(1, 6)));
  return {
    name,
    amount,
    faceFields,
    face,
    slot,
    dice,
    reason: words(2000),
    id: text(1, 20),
    seat: v.picklist(SEATS),
    team: v.picklist(TEAMS),
    phase: v.picklist(PHASES),
    position: v.picklist(['attack', 'defense', 'set']),
    offense: v.picklist(['tag-in-opening', 'extra-hot-tag', 'benched-attack', 'benched-action', 'mistimed-tag']),
  };
});

/** What a ruling can set, as an action states it and as the referee's log repeats it. */
export const rulingFields = /* @__PURE__ */ once(() => {
  const { amount, team } = parts();
  return {
    lp: v.optional(object(bySeat(() => v.optional(amount)))),
    active: v.optional(object({ A: v.optional(v.picklist(['A1', 'A2'])), B: v.optional(v.picklist(['B1', 'B2'])) })),
    hotTags: v.optional(object(byTeam(() => v.optional(integer(0, MAX_HOT_TAGS))))),
    offenses: v.optional(object(byTeam(() => v.optional(integer(0, LOSING_OFFENSE - 1))))),
    result: v.optional(v.nullable(object({ winner: v.nullable(team) }))),
  };
});

export const actionSchema = /* @__PURE__ */ once((): Schema<WdfAction> => {
  const { name, amount, faceFields, face, dice, reason, id, seat, team, phase, position, offense } = parts();
  const sent = { step: v.optional(step()) };
  const by = { player: seat, ...sent };
  const flag = v.optional(v.boolean());
  const value = v.optional(amount);
  const details = v.optional(face);
  const slot = v.optional(parts().slot);
  const whose = v.optional(seat);
  const ids = v.optional(list(id, 0, 20));
  const rewindTo = v.optional(step());
  const card: Schema<CardRef> = v.union([
    id,
    object({ ...faceFields, owner: whose }),
    object({ top: seat }),
    object({ random: seat }),
  ]);
  const change: Schema<LifeChange> = variant('kind', [
    object({ seat, kind: v.picklist(['damage', 'pay', 'lose', 'gain', 'set']), amount }),
    object({ seat, kind: v.literal('halve'), amount: value }),
  ]);

  return variant('type', [
    kind('enter-phase', { ...by, phase }),
    kind('end-turn', by),
    kind('life', { ...sent, player: v.picklist([...SEATS, 'referee']), changes: list(change, 1, 100) }),
    kind('attack', { ...by, target: seat, damage: amount }),
    kind('tag', by),
    kind('hot-tag', by),
    kind('roll', { ...sent, dice: v.optional(dice) }),
    kind('choose-start', { ...by, starter: seat, first: v.optional(team) }),
    kind('action-card', { ...by, card: name }),
    kind('concede', by),
    kind('penalize', {
      ...sent,
      team,
      reason,
      offense: v.optional(offense),
      level: v.optional(integer(1, LOSING_OFFENSE)),
      rewindTo,
    }),
    kind('ruling', { ...sent, reason, rewindTo, ...rulingFields() }),

    kind('normal-summon', { ...by, card, details, set: flag, tributes: ids, slot, byEffect: flag }),
    kind('special-summon', {
      ...by,
      card,
      details,
      position: v.optional(position),
      seat: whose,
      slot,
      materials: ids,
      xyz: flag,
    }),
    kind('make-token', { ...by, details, position: v.optional(v.picklist(['attack', 'defense'])), seat: whose, slot }),
    kind('change-position', { ...by, card: id, details, position, byEffect: flag }),
    kind('change-control', { ...by, card: id, seat: whose, slot }),
    kind('change-stats', { ...by, card: id, atk: v.nullish(amount), def: v.nullish(amount) }),
    kind('set-card', { ...by, card, details, slot }),
    kind('activate', { ...by, card, details, slot }),
    kind('move', {
      ...by,
      card,
      to: v.picklist(['monster', 'spell-trap', 'graveyard', 'banished', 'hand', 'deck', 'extra-deck']),
      seat: whose,
      slot,
      position: v.optional(position),
      faceUp: flag,
      bottom: flag,
    }),
    kind('attach', { ...by, card, to: id }),
    kind('detach', { ...by, card: id }),
    kind('reveal', { ...by, card }),
    kind('draw', { ...by, seat: whose, count: v.optional(integer(1, 100)) }),
    kind('shuffle', { ...by, seat: whose }),
    kind('search', { ...by, seat: whose }),
    kind('discard', { ...by, card: id }),
    kind('battle', {
      ...by,
      attacker: id,
      defender: v.optional(id),
      atk: value,
      defenderAtk: value,
      defenderDef: value,
      piercing: flag,
      destroy: v.optional(object({ attacker: flag, defender: flag })),
      damage: v.optional(object({ attacker: value, defender: value })),
      byEffect: flag,
    }),
  ]);
});

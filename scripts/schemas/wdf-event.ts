// The library never reads a WDF event from outside, so only the JSON Schemas need this.
import * as v from 'valibot';
import { integer, kind, object, step, type Schema } from '../../src/core/schema.js';
import { parts } from '../../src/wdf/model/schema.js';
import type { Result } from '../../src/wdf/model/duel.js';
import { LOSING_OFFENSE, MAX_HOT_TAGS } from '../../src/wdf/model/rules.js';
import type { Combatant, WdfEvent } from '../../src/wdf/model/events.js';

const { name, amount, face, slot, dice, reason, id, seat, team, phase, position, offense } = parts();
const [player, target, card] = [seat, seat, id];

export const count = step();
export const level = integer(1, LOSING_OFFENSE);
export const offenses = integer(0, LOSING_OFFENSE);
export const hotTags = integer(0, MAX_HOT_TAGS);

export const place = object({
  zone: v.picklist(['monster', 'spell-trap', 'graveyard', 'banished', 'hand', 'deck', 'extra-deck', 'material', 'out']),
  seat,
  slot: v.nullable(slot),
});

export const result: Schema<Result> = object({
  winner: v.nullable(team),
  reason: v.picklist(['elimination', 'offenses', 'ruling']),
});

const combatant: Schema<Combatant> = object({ card, face, value: amount });
const shown = { player, card: v.nullable(card), face, at: place };

export const eventSchema: Schema<WdfEvent> = v.variant('type', [
  kind('turn-started', { turn: count, team }),
  kind('window-opened', { team }),
  kind('phase-entered', { phase }),
  kind('opening-ended', {}),
  kind('rolled', { dice, winner: v.nullable(team) }),
  kind('start-chosen', { team, starter: seat, first: v.nullable(team) }),
  kind('tagged-in', { player, reason: v.picklist(['opening', 'tag', 'hot-tag', 'elimination', 'penalty', 'ruling']) }),
  kind('attacked', { player, target, damage: amount }),
  kind('action-card-used', { player, card: name }),
  kind('lp-changed', {
    player,
    from: amount,
    to: amount,
    reason: v.picklist(['damage', 'pay', 'lose', 'gain', 'set', 'halve', 'battle', 'penalty', 'ruling']),
  }),
  kind('eliminated', { player, reason: v.picklist(['lp', 'deck-out', 'concession', 'ruling']) }),
  kind('game-ended', { result }),

  kind('card-moved', {
    reason: v.picklist([
      'normal-summon',
      'special-summon',
      'set',
      'activation',
      'token',
      'tribute',
      'material',
      'attached',
      'detached',
      'control',
      'destroyed',
      'replaced',
      'hand-limit',
      'elimination',
      'effect',
    ]),
    owner: seat,
    face: v.nullable(face),
    from: v.nullable(place),
    to: v.nullable(place),
    was: v.nullable(card),
    card: v.nullable(card),
    position: v.nullable(position),
  }),
  kind('activated', shown),
  kind('revealed', shown),
  kind('position-changed', {
    card,
    face,
    seat,
    position,
    reason: v.picklist(['player', 'flip-summon', 'battle', 'effect']),
  }),
  kind('stats-changed', { card, face, atk: v.nullable(amount), def: v.nullable(amount) }),
  kind('battled', { player, target, attacker: combatant, defender: v.nullable(combatant) }),
  kind('battle-paused', { card, face }),
  kind('drew', { player, count }),
  kind('shuffled', { player }),
  kind('searched', { player }),

  kind('offense', {
    team,
    offense: v.nullable(offense),
    level,
    player: v.nullable(player),
    reason: v.nullable(reason),
  }),
  kind('tag-forced', { player }),
  kind('battle-skipped', { team }),
  kind('ruling', { reason }),
  kind('rewound', { to: count }),
  kind('penalty-repeated', { team, level }),
  kind('offenses-set', { team, count: offenses }),
  kind('hot-tags-set', { team, count: hotTags }),
  kind('revived', { player }),
  kind('resumed', {}),
]);

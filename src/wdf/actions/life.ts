// These actions change Life Points without naming any cards.
import * as v from 'valibot';
import { choice, list, object, variant } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { inEitherTurn, inOwnBattlePhase, isRefereeView, needBattlePhase, needLiving } from '../checks/timing.js';
import { forfeit, loseLp, setLp, settleLife } from '../duel/life.js';
import type { LifeChange } from '../model/duel.js';
import { MAX_LP } from '../model/rules.js';
import { bySeat, rivalOf, SEATS, teamOf, type Seat } from '../model/seats.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * Reports changes to Life Points. The changes apply in order, and eliminations are checked after the last one.
 *
 * @interface
 */
export type LifeAction = BaseAction<'life'> & {
  /** Who reports the changes. */
  readonly player: Seat | 'referee';
  /** From 1 to 100 changes, to any players who are still in the duel. */
  readonly changes: readonly LifeChange[];
  /** What caused the changes, such as a card's name. The text is public, and is repeated in each `lp-changed` event. */
  readonly source?: string;
};

export const life: Definition<LifeAction> = {
  fields({ step, seat, amount, name }) {
    const change = variant('kind', [
      object({ seat, kind: choice(['damage', 'pay', 'lose', 'gain', 'set']), amount }),
      object({ seat, kind: v.literal('halve'), amount: v.optional(amount) }),
    ]);
    return { step, player: choice([...SEATS, 'referee']), changes: list(change, 1, 100), source: v.optional(name) };
  },
  reportable: (view) => inEitherTurn(view) || (isRefereeView(view) && !view.result),
  judge(view, { changes }) {
    const lp = bySeat((seat) => view.players[seat].lp);
    for (const change of changes) {
      const { seat } = change;
      needLiving(view, seat);
      if (change.kind === 'pay' && change.amount > lp[seat]) {
        refuse('too-few-lp', { seat, amount: change.amount, lp: lp[seat] });
      }
      lp[seat] = lpAfter(lp[seat], change);
    }
  },
  perform(table, { player, changes, source }) {
    const by = player === 'referee' ? null : player;
    for (const change of changes) {
      const to = lpAfter(table.duel.players[change.seat].lp, change);
      setLp(table, change.seat, to, { reason: change.kind, by, ...(source && { source }) });
    }
    settleLife(table);
  },
};

/** Once a player reaches 0 LP, later changes in the same action leave them at 0. */
function lpAfter(lp: number, change: LifeChange): number {
  if (lp === 0) return 0;
  switch (change.kind) {
    case 'gain':
      return Math.min(MAX_LP, lp + change.amount);
    case 'set':
      return change.amount;
    case 'halve':
      return Math.ceil(lp / 2);
    default:
      return Math.max(0, lp - change.amount);
  }
}

/**
 * Reports an attack and its damage, without naming any cards. To have the engine work out the outcome, use `battle`.
 *
 * @interface
 */
export type AttackAction = BaseAction<'attack'> & {
  /** Who attacks. */
  readonly player: Seat;
  /** The opposing tagged-in player. */
  readonly target: Seat;
  /** The Life Points that the target loses, which may be 0. */
  readonly damage: number;
};

export const attack: Definition<AttackAction> = {
  fields: ({ byPlayer, seat, amount }) => ({ ...byPlayer, target: seat, damage: amount }),
  reportable: inOwnBattlePhase,
  judge(view, { player, target }) {
    needBattlePhase(view, player);
    const { active } = view.teams[rivalOf(teamOf(player))];
    if (target !== active) refuse('wrong-target', { target, active });
  },
  perform(table, { player, target, damage }) {
    table.log?.push({ type: 'attacked', player, target, damage });
    loseLp(table, target, damage, { reason: 'battle', by: player });
    settleLife(table);
  },
};

/** One player gives up, and their partner plays on. `legalActions` does not list this action. @interface */
export type ConcedeAction = BaseAction<'concede'> & {
  /** Who gives up. */
  readonly player: Seat;
};

export const concede: Definition<ConcedeAction> = {
  fields: ({ byPlayer }) => byPlayer,
  // A bot that picks among the legal actions must not give up by chance.
  candidates: () => [],
  judge: () => undefined,
  perform(table, { player }) {
    forfeit(table, player, 'concession', player);
  },
};

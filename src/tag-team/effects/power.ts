import * as v from 'valibot';
import { choice } from '../../core/schema.js';
import type { PowerChange } from '../table/declarations.js';
import { added, NONE } from '../table/lists.js';
import type { InPlay } from '../table/table.js';
import type { Source, Turn } from '../table/turn.js';
import { byAmount, type Amount } from './amounts.js';
import type { Effect } from './effect.js';
import type { EffectRules } from './rule.js';
import type { Target } from './targets.js';

/** The effects on Power. */
export type PowerEffect =
  | {
      /** The target gains Power, which counts from the next turn. */
      readonly type: 'gain-power';
      /** How much Power each target gains. */
      readonly amount: Amount;
      /** Who gains the Power. */
      readonly target: Target;
    }
  | {
      /** The target loses Power. Power never falls below 0. */
      readonly type: 'lose-power';
      /** How much Power each target loses. */
      readonly amount: Amount;
      /** Who loses the Power. */
      readonly target: Target;
    }
  | {
      /**
       * Sets your Power to an amount. Transfers, gains and losses that happen at the same time are applied afterwards.
       */
      readonly type: 'set-power';
      /** Your new Power. */
      readonly amount: Amount;
    }
  | {
      /** Transfers Power between you and your Partner. */
      readonly type: 'transfer-power';
      /**
       * The most Power to move. The giver gives no more than they had at the start of the turn, and no more than they
       * still have.
       */
      readonly amount: Amount;
      /** Who receives the Power. The other teammate gives it. */
      readonly to: 'you' | 'partner';
      /** The effects that happen if the Transfer moves no Power. */
      readonly failure?: readonly Effect[];
    };

/**
 * Creates an effect that gives Power to the target (default: you). The new Power counts from the next turn.
 *
 * @example
 * ```ts
 * import { describeEffects, gainPower } from 'tag-team-rules/tag-team';
 * describeEffects([gainPower(1, 'partner')]); // => 'Your Partner gains 1 Power.'
 * ```
 */
export const gainPower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'gain-power', amount, target });

/**
 * Creates an effect that takes Power from the target (default: you). Power never falls below 0.
 *
 * @example
 * ```ts
 * import { describeEffects, losePower } from 'tag-team-rules/tag-team';
 * describeEffects([losePower(1, 'opponent')]); // => 'The Opponent loses 1 Power.'
 * ```
 */
export const losePower = (amount: Amount, target: Target = 'you'): Effect => ({ type: 'lose-power', amount, target });

/**
 * Creates an effect that sets your Power to `amount`. Transfers, gains and losses that happen at the same time are
 * applied afterwards.
 *
 * @example
 * ```ts
 * import { describeEffects, setPower } from 'tag-team-rules/tag-team';
 * describeEffects([setPower(3)]); // => 'Set your Power to 3.'
 * ```
 */
export const setPower = (amount: Amount): Effect => ({ type: 'set-power', amount });

/**
 * Creates an effect that Transfers Power from you to your Partner, or from your Partner to you if `to` is `you`. The
 * `failure` effects happen if the Transfer moves no Power.
 *
 * @example
 * ```ts
 * import { describeEffects, transferPower } from 'tag-team-rules/tag-team';
 * describeEffects([transferPower(2)]); // => 'Transfer 2 Power to your Partner.'
 * ```
 */
export const transferPower = (
  amount: Amount,
  to: 'you' | 'partner' = 'partner',
  options: { readonly failure?: readonly Effect[] } = {},
): Effect => ({ type: 'transfer-power', amount, to, ...options });

/** No real game reaches this limit. It keeps Power an exact integer whatever a homebrew Fighter does. */
export const MAX_POWER = 1e9;

const declarePower = (kind: PowerChange['kind']) => (source: Source, target: InPlay, amount: number) => {
  const { declared } = source.turn;
  declared.power = added(declared.power, { source, kind, target, amount });
};

export const POWER_EFFECTS: EffectRules<PowerEffect> = {
  'gain-power': {
    fields: ({ amount, target }) => ({ amount, target }),
    prepare: (effect, scope) => byAmount(effect, scope, declarePower('gain')),
  },
  'lose-power': {
    fields: ({ amount, target }) => ({ amount, target }),
    prepare: (effect, scope) => byAmount(effect, scope, declarePower('lose')),
  },
  'set-power': {
    fields: ({ amount }) => ({ amount }),
    prepare: (effect, scope) => byAmount(effect, scope, declarePower('set')),
  },
  'transfer-power': {
    fields: ({ amount, effects }) => ({ amount, to: choice(['you', 'partner']), failure: v.optional(effects) }),
    prepare({ amount, to, failure }, scope) {
      const script = scope.scriptOf(failure);
      return byAmount({ amount }, scope, (source, you, amount) => {
        const { declared } = source.turn;
        const transfer = { source, kind: 'transfer', target: to === 'you' ? you.partner : you, amount } as const;
        declared.power = added(declared.power, transfer);
        if (script.length > 0) declared.fallbacks = added(declared.fallbacks, { source, script, transfer });
      });
    },
  },
};

/**
 * Applies sets, then Transfers, then gains, then losses. With this order, the result does not depend on which player is
 * listed first.
 */
export function changePower(turn: Turn): void {
  const changes = turn.declared.power;
  if (changes.length === 0) return;
  turn.declared.power = NONE;
  if (changes.some(({ kind }) => kind === 'set' || kind === 'transfer')) setAndTransfer(changes);
  for (const { kind, source, target, amount } of changes) if (kind === 'gain') addPower(source, target, amount);
  for (const { kind, source, target, amount } of changes) if (kind === 'lose') addPower(source, target, 0 - amount);
}

function setAndTransfer(changes: readonly PowerChange[]): void {
  for (const { kind, source, target, amount } of changes) {
    if (kind === 'set') addPower(source, target, amount - target.power);
  }
  // A Transfer's cubes arrive only after every giver has paid, so they cannot be passed on in the same move.
  const arriving = changes.filter(({ kind }) => kind === 'transfer').map(payTransfer);
  for (const { source, target, amount } of arriving) addPower(source, target, amount);
}

/** A Transfer moves the least of its amount, the giver's start-of-turn Power and what the giver still has. */
const cubesMoved = ({ source, target: giver, amount }: PowerChange, has: number): number =>
  Math.min(amount, source.turn.start[giver.index]!.power, has);

function payTransfer(transfer: PowerChange): Omit<PowerChange, 'kind'> {
  const { source, target: giver } = transfer;
  const moved = cubesMoved(transfer, giver.power);
  addPower(source, giver, 0 - moved);
  return { source, target: giver.partner, amount: moved };
}

/** Whether a declared Transfer will move no cube, after the sets and Transfers that come before it. */
export function willFail(transfer: PowerChange): boolean {
  const changes = transfer.source.turn.declared.power.filter(({ target }) => target === transfer.target);
  let has = changes.filter(({ kind }) => kind === 'set').at(-1)?.amount ?? transfer.target.power;
  for (const earlier of changes.slice(0, changes.indexOf(transfer))) {
    if (earlier.kind === 'transfer') has -= cubesMoved(earlier, has);
  }
  return cubesMoved(transfer, has) === 0;
}

function addPower({ turn, cause }: Source, fighter: InPlay, amount: number): void {
  const from = fighter.power;
  const to = (fighter.power = Math.max(0, Math.min(from + amount, MAX_POWER)));
  if (to > from) turn.powerGained = added(turn.powerGained, { target: fighter, amount: to - from });
  if (to !== from) turn.log?.push({ type: 'power-changed', fighter: fighter.id, from, to, cause });
}

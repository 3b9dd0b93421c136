// What each effect of the vocabulary does. It is turned into a function once, when its Fighter is prepared.
import { slotOf } from '../board/counts.js';
import { partnerOf, playerOf } from '../board/seats.js';
import type { AttackEffect, CardEffect } from '../fighter/effect.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Amount, Target } from '../fighter/terms.js';
import { bagOf, plant } from './bags.js';
import { bit, sideOf, type Change, type Script, type Step, type Test } from './context.js';
import { moveCounter, setCounter } from './counters.js';
import { declare, declareAttack, declareDamage, declareHeal, turnCard, unleash } from './declare.js';
import { enterForm, enterNextForm, retireForm } from './forms.js';
import { placeMarker } from './health.js';
import { gainPower, losePower, setPower, transferToPartner, transferToYou } from './power.js';
import { EMPTY, enqueue } from './queue.js';
import { aimOf, amountOf, testOf, worthOf } from './read.js';
import { moveTokens, placeToken, returnTokens } from './tokens.js';

export function scriptOf(fighter: Fighter, effects: readonly CardEffect[] = []): Script {
  const script = EMPTY.slice() as Step[];
  for (const effect of effects) script.push(stepOf(fighter, effect));
  return script;
}

function stepOf(fighter: Fighter, effect: CardEffect): Step {
  switch (effect.type) {
    case 'when': {
      const test = testOf(fighter, effect.condition);
      const [then, otherwise] = [scriptOf(fighter, effect.effects), scriptOf(fighter, effect.otherwise)];
      return (turn, source) => {
        declare(turn, source, test(turn, source) ? then : otherwise);
      };
    }
    case 'attack':
      return attackStep(fighter, effect);
    case 'damage':
    case 'heal': {
      const aim = aimOf(fighter, effect.target);
      const worth = worthOf(fighter, effect.amount);
      const isHeal = effect.type === 'heal';
      const isSole = !isHeal && effect.sole === true;
      return (turn, source) => {
        for (const seat of aim(turn, source)) {
          const amount = amountOf(turn, source, worth, seat);
          if (isHeal) declareHeal(turn, source, seat, amount, false);
          else declareDamage(turn, source, seat, amount, isSole);
        }
      };
    }

    // Effects that wait for the other card, or for a later step.
    case 'block': {
      const script = scriptOf(fighter, effect.success);
      return (turn, { seat, reads, card }) => {
        const side = sideOf(turn, seat);
        side.blocker = { seat, cause: card!.blockCause, reads, card };
        side.unpaidBlocks = enqueue(side.unpaidBlocks, { source: side.blocker, script });
        turn.isContested = true;
      };
    }
    case 'react': {
      const { trigger } = effect;
      const script = scriptOf(fighter, effect.effects);
      return (turn, source) => {
        const side = sideOf(turn, source.seat);
        side.reactions = enqueue(side.reactions, { source, script, trigger });
        turn.isContested = true;
      };
    }
    case 'afterwards':
    case 'last': {
      const isLast = effect.type === 'last';
      const script = scriptOf(fighter, effect.effects);
      return (turn, source) => {
        const side = sideOf(turn, source.seat);
        if (isLast) side.last = enqueue(side.last, { source, script });
        else side.afterwards = enqueue(side.afterwards, { source, script });
      };
    }
    case 'unleash':
      return (turn, source) => {
        const side = sideOf(turn, source.seat);
        const bag = bagOf(turn.ring, source.seat, effect.bag);
        if (source.card) unleash(turn, source, bag);
        else side.unleashes = enqueue(side.unleashes, { source, bag });
      };
    case 'cancel':
      return settledInStep2;

    // Effects that hold for the rest of the turn.
    case 'ignore-health': {
      const aim = aimOf(fighter, effect.target);
      return (turn, source) => {
        for (const seat of aim(turn, source)) turn.immune |= bit(seat);
      };
    }
    case 'redirect-attacks': {
      const aim = aimOf(fighter, effect.target);
      return (turn, source) => {
        const seat = aim(turn, source)[0];
        if (seat !== undefined) sideOf(turn, source.seat).redirect = { source, seat };
      };
    }
    case 'steal-heals': {
      const script = scriptOf(fighter, effect.success);
      return (turn, source) => {
        sideOf(turn, source.seat).theft ??= { source, script };
        turn.isContested = true;
      };
    }
    case 'reverse-loss':
      return (turn, { seat }) => (sideOf(turn, seat).reversesLoss = true);

    // Effects on cards.
    case 'remove-cards':
      return (turn) => (turn.removesCards = true);
    case 'double-next-card':
      return ({ ring }, { seat, cause }) => {
        ring.doubled[playerOf(seat)] = true;
        ring.log?.push({ type: 'doubling-readied', player: playerOf(seat), cause });
      };
    case 'turn-card':
      return turnCard;

    // Everything else changes a piece in step 4.
    default:
      return changeStep(fighter, effect);
  }
}

const settledInStep2: Step = () => undefined;

/** Whether a card's face Cancels; `null` if it never can. */
export function cancelTestOf(fighter: Fighter, effects: readonly CardEffect[] = []): Test | null {
  const tests = effects.flatMap((effect): Test | Test[] => {
    if (effect.type !== 'when') return effect.type === 'cancel' ? () => true : [];
    const test = testOf(fighter, effect.condition);
    const [then, otherwise] = [cancelTestOf(fighter, effect.effects), cancelTestOf(fighter, effect.otherwise)];
    return (then ?? otherwise)
      ? (turn, source) => (test(turn, source) ? then : otherwise)?.(turn, source) ?? false
      : [];
  });
  return tests.length > 0 ? (turn, source) => tests.some((test) => test(turn, source)) : null;
}

function attackStep(fighter: Fighter, effect: AttackEffect): Step {
  const aim = aimOf(fighter, effect.target ?? 'opponent');
  const isPartners = effect.by === 'partner';
  const worth = effect.amount === undefined ? null : worthOf(fighter, effect.amount);
  const [success, failure] = [scriptOf(fighter, effect.success), scriptOf(fighter, effect.failure)];
  return (turn, source) => {
    const attacker = isPartners ? partnerOf(source.seat) : source.seat;
    const targets = aim(turn, source);
    for (let i = 0; i < targets.length; i++) {
      const target = targets[i]!;
      const amount = amountOf(turn, source, worth ?? turn.start[attacker]!.power, target);
      declareAttack(turn, {
        source,
        attacker,
        target,
        amount,
        success: i === 0 ? success : EMPTY,
        failure: i === 0 ? failure : EMPTY,
      });
    }
  };
}

type PieceEffect = Extract<
  CardEffect,
  { type: `${string}-${'power' | 'counter' | 'token' | 'tokens' | 'form' | 'hp' | 'out'}` | 'plant' }
>;

function changeStep(fighter: Fighter, effect: PieceEffect): Step {
  const { target = 'you', amount = 0 }: { target?: Target; amount?: Amount } = effect as object;
  const aim = aimOf(fighter, target);
  const worth = worthOf(fighter, amount);
  const make = changeOf(fighter, effect);
  const isPower = effect.type.endsWith('power');
  const isForOne = effect.type === 'move-token';
  return (turn, source) => {
    for (const seat of aim(turn, source)) {
      const change = { source, seat, amount: amountOf(turn, source, worth, seat), make };
      if (isPower) turn.powerChanges = enqueue(turn.powerChanges, change);
      else turn.changes = enqueue(turn.changes, change);
      if (isForOne) return;
    }
  };
}

function changeOf(fighter: Fighter, effect: PieceEffect): Change['make'] {
  const slot =
    'counter' in effect ? slotOf(fighter, effect.counter) : 'token' in effect ? slotOf(fighter, effect.token) : -1;
  switch (effect.type) {
    case 'gain-power':
      return gainPower;
    case 'lose-power':
      return losePower;
    case 'set-power':
      return setPower;
    case 'transfer-power':
      return effect.to === 'partner' ? transferToPartner : transferToYou;
    case 'gain-counter':
      return (turn, { source, amount }) => moveCounter(turn, source, slot, amount);
    case 'lose-counter':
      return (turn, { source, amount }) => moveCounter(turn, source, slot, -amount);
    case 'set-counter':
      return (turn, { source, amount }) => setCounter(turn, source, slot, amount);
    case 'place-token':
      return ({ ring }, { source, seat }) => placeToken(ring, source, slot, seat);
    case 'move-token':
      return ({ ring }, { source, seat }) => moveTokens(ring, source, slot, seat);
    case 'return-tokens':
      return ({ ring }, { source, seat }) => returnTokens(ring, source, slot, seat);
    case 'plant':
      return ({ ring }, { source, seat }) => plant(ring, source, bagOf(ring, seat, effect.bag));
    case 'change-form':
      return (turn, { source, seat }) => enterForm(turn, seat, effect.form, source.cause);
    case 'next-form':
      return (turn, { source, seat }) => enterNextForm(turn, seat, source.cause);
    case 'retire-form':
      return (turn, { source, seat }) => retireForm(turn, seat, source.cause);
    case 'set-hp':
      return ({ ring }, { source, seat, amount }) => placeMarker(ring, seat, amount, source.cause);
    case 'knock-out':
      return ({ ring }, { seat }) => (ring.corners[seat]!.knockedOut = true);
  }
}

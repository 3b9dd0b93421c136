// What each effect of the vocabulary does. It is turned into a function once, when its Fighter is prepared.
import { slotOf } from '../board/counts.js';
import { idOf } from '../board/ring.js';
import { partnerOf, playerOf } from '../board/seats.js';
import type { AttackEffect, CardEffect } from '../fighter/effect.js';
import type { Fighter } from '../fighter/fighter.js';
import type { Amount, Target } from '../fighter/terms.js';
import { plant } from './bags.js';
import { bit, tallyOf, type Change } from './context.js';
import { gainCounter, loseCounter, setCounter } from './counters.js';
import { declare, noteHealth, unleash } from './declare.js';
import { changeForm, nextForm, retireForm } from './forms.js';
import { knockOut, placeMarker } from './health.js';
import { gainPower, losePower, setPower, transferPower } from './power.js';
import { EMPTY, enqueue } from './queue.js';
import { aimOf, testOf, worthOf } from './read.js';
import type { Act, Script, Step } from './script.js';
import { moveTokens, placeToken, returnTokens } from './tokens.js';

export function scriptOf(fighter: Fighter, effects: readonly CardEffect[] = []): Script {
  let script: Script = EMPTY;
  for (const effect of effects) script = enqueue(script, stepOf(fighter, effect));
  return script;
}

function stepOf(fighter: Fighter, effect: CardEffect): Step {
  // A Transfer is on whoever gives.
  const usual = effect.type === 'attack' ? 'opponent' : 'to' in effect && effect.to === 'you' ? 'partner' : 'you';
  const { target = usual, amount = 0 }: { target?: Target; amount?: Amount } = effect as object;
  const { places, qualifies } = aimOf(fighter, target);
  const place = places.length === 1 ? places[0]! : -1;
  return { place, places, qualifies, worth: worthOf(fighter, amount), act: actOf(fighter, effect) };
}

function actOf(fighter: Fighter, effect: CardEffect): Act {
  const inner = 'effects' in effect ? effect.effects : 'success' in effect ? effect.success : [];
  const script = scriptOf(fighter, inner);
  const part = partOf(fighter, effect);
  switch (effect.type) {
    case 'when': {
      const test = testOf(fighter, effect.condition);
      const otherwise = scriptOf(fighter, effect.otherwise);
      return (turn, source) => {
        declare(turn, source, test(turn, source) ? script : otherwise);
      };
    }
    case 'attack':
      return attackOf(effect, script, scriptOf(fighter, effect.failure));
    case 'damage': {
      const isSole = effect.sole === true;
      return (turn, source, seat, amount) => {
        const tally = tallyOf(turn, seat);
        if (isSole) {
          tally.soleDamage += amount;
          turn.soleDamageOnly |= bit(seat);
        } else {
          tally.damage += amount;
        }
        noteHealth(turn, 'damaged', source, seat, amount);
      };
    }
    case 'heal':
      return (turn, source, seat, amount) => {
        tallyOf(turn, seat).heal += amount;
        noteHealth(turn, 'healed', source, seat, amount);
      };

    // Effects that wait for the other card, or for a later step.
    case 'block':
      return (turn, { seat, side, reads, card }) => {
        side.blocker = { seat, side, cause: card!.blockCause, reads, card };
        side.unpaidBlocks = enqueue(side.unpaidBlocks, { source: side.blocker, script });
        turn.isContested = true;
      };
    case 'react': {
      const { trigger } = effect;
      return (turn, source) => {
        source.side.reactions = enqueue(source.side.reactions, { source, script, trigger });
        turn.isContested = true;
      };
    }
    case 'afterwards':
      return (_, source) => (source.side.afterwards = enqueue(source.side.afterwards, { source, script }));
    case 'last':
      return (_, source) => (source.side.last = enqueue(source.side.last, { source, script }));
    case 'unleash':
      return (turn, source, seat) => {
        const bag = turn.ring.lineup.kits[seat]!.bags[part]!;
        if (source.card) unleash(turn, source, bag);
        else source.side.unleashes = enqueue(source.side.unleashes, { source, bag });
      };
    case 'cancel': // Settled in step 2.
      return () => undefined;

    // Effects that hold for the rest of the turn.
    case 'ignore-health':
      return (turn, _, seat) => (turn.immune |= bit(seat));
    case 'redirect-attacks':
      return (_turn, source, seat, _amount, isFirst) => {
        if (isFirst) source.side.redirect = { source, seat };
      };
    case 'steal-heals':
      return (turn, source) => {
        source.side.theft ??= { source, script };
        turn.isContested = true;
      };
    case 'reverse-loss':
      return (_, { side }) => (side.reversesLoss = true);

    // Effects on cards.
    case 'remove-cards':
      return (turn) => (turn.removesCards = true);
    case 'double-next-card':
      return ({ ring }, { seat, cause }) => {
        ring.doubled[playerOf(seat)] = true;
        ring.log?.push({ type: 'doubling-readied', player: playerOf(seat), cause });
      };
    case 'turn-card':
      return ({ ring }, { seat, card, cause }) => {
        const corner = ring.corners[seat]!;
        if (!card || corner.turned.includes(card.id)) return;
        corner.turned = [...corner.turned, card.id];
        ring.log?.push({ type: 'card-turned', card: card.id, cause });
      };

    // Everything else changes a piece in step 4.
    default: {
      const make = MAKERS[effect.type];
      const isPower = effect.type.endsWith('power');
      const isForOne = effect.type === 'move-token';
      return (turn, source, seat, amount, isFirst) => {
        const change = { source, seat, amount, part, make };
        if (isPower) turn.powerChanges = enqueue(turn.powerChanges, change);
        else if (isFirst || !isForOne) turn.changes = enqueue(turn.changes, change);
      };
    }
  }
}

function attackOf(effect: AttackEffect, onSuccess: Script, onFailure: Script): Act {
  const isPartners = effect.by === 'partner';
  const isWorthPower = effect.amount === undefined;
  return (turn, source, target, worth, isFirst) => {
    const { ring } = turn;
    const { seat, side, cause } = source;
    const attacker = isPartners ? partnerOf(seat) : seat;
    const amount = isWorthPower ? turn.start[attacker]!.power : worth;
    const success = isFirst ? onSuccess : EMPTY;
    const failure = isFirst ? onFailure : EMPTY;
    side.attacks = enqueue(side.attacks, { source, attacker, target, amount, success, failure });
    side.attacking |= bit(attacker);
    if (source.card) side.aimedAt |= bit(target);
    if (success.length > 0) turn.isContested = true;
    ring.log?.push({ type: 'attacked', fighter: idOf(ring, attacker), target: idOf(ring, target), amount, cause });
  };
}

const MAKERS = {
  'gain-power': gainPower,
  'lose-power': losePower,
  'set-power': setPower,
  'transfer-power': transferPower,
  'gain-counter': gainCounter,
  'lose-counter': loseCounter,
  'set-counter': setCounter,
  'place-token': placeToken,
  'move-token': moveTokens,
  'return-tokens': returnTokens,
  plant,
  'change-form': changeForm,
  'next-form': nextForm,
  'retire-form': retireForm,
  'set-hp': placeMarker,
  'knock-out': knockOut,
} satisfies Partial<Record<CardEffect['type'], Change['make']>>;

/** The number of the counter, token, bag or form that an effect names. */
function partOf(fighter: Fighter, effect: CardEffect): number {
  if ('bag' in effect) return fighter.bags!.findIndex(({ id }) => id === effect.bag);
  if ('form' in effect) return fighter.forms!.findIndex(({ id }) => id === effect.form);
  return slotOf(fighter, 'counter' in effect ? effect.counter : 'token' in effect ? effect.token : '');
}

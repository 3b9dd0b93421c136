// Step 3, first half: collect what effects do. Nothing moves here.
import { idOf } from '../board/ring.js';
import { partnerOf, playerOf } from '../board/seats.js';
import type { AttackEffect, CardEffect } from '../fighter/effect.js';
import type { Amount, Target } from '../fighter/terms.js';
import { drawPlanted } from './bags.js';
import { bit, sideOf, type HealthChange, type Source, type Turn } from './context.js';
import { enqueue } from './queue.js';
import { amountOf, isTrue, targetsOf } from './read.js';

export function declare(turn: Turn, source: Source, effects: readonly CardEffect[] | undefined): void {
  if (!effects) return;
  const side = sideOf(turn, source.seat);
  for (const effect of effects) {
    if (--side.effectsLeft < 0) return;
    declareOne(turn, source, effect);
  }
}

function declareOne(turn: Turn, source: Source, effect: CardEffect): void {
  const { ring } = turn;
  const { seat: you, cause } = source;
  const side = sideOf(turn, you);
  switch (effect.type) {
    case 'when':
      declare(turn, source, isTrue(turn, source, effect.condition) ? effect.effects : effect.otherwise);
      break;
    case 'attack':
      declareAttack(turn, source, effect);
      break;
    case 'damage':
    case 'heal': {
      const kind = effect.type === 'damage' && effect.sole ? 'sole-damage' : effect.type;
      for (const seat of targetsOf(turn, source, effect.target)) {
        declareHealthChange(turn, source, { kind, seat, amount: amountOf(turn, source, effect.amount, seat) });
      }
      break;
    }

    // Effects that wait for the other card, or for a later step.
    case 'block':
      side.blocker = { seat: you, cause: source.card!.blockCause, reads: source.reads, card: source.card };
      side.unpaidBlocks = enqueue(side.unpaidBlocks, { source: side.blocker, effects: effect.success ?? [] });
      break;
    case 'react':
      side.reactions = enqueue(side.reactions, { source, effects: effect.effects, trigger: effect.trigger });
      break;
    case 'afterwards':
    case 'last':
      side[effect.type] = enqueue(side[effect.type], { source, effects: effect.effects });
      break;
    case 'unleash':
      if (source.card) unleash(turn, source, effect.bag);
      else side.unleashes = enqueue(side.unleashes, { source, bag: effect.bag });
      break;
    case 'cancel': // Settled in step 2.
      break;

    // Effects that hold for the rest of the turn.
    case 'ignore-health':
      for (const seat of targetsOf(turn, source, effect.target)) turn.immune |= bit(seat);
      break;
    case 'redirect-attacks': {
      const seat = targetsOf(turn, source, effect.target)[0];
      if (seat !== undefined) side.redirect = { source, seat };
      break;
    }
    case 'steal-heals':
      side.theft ??= { source, effects: effect.success ?? [] };
      break;
    case 'reverse-loss':
      side.reversesLoss = true;
      break;

    // Effects on cards.
    case 'remove-cards':
      turn.removesCards = true;
      break;
    case 'double-next-card':
      ring.doubled[playerOf(you)] = true;
      ring.log?.push({ type: 'doubling-readied', player: playerOf(you), cause });
      break;
    case 'turn-card':
      turnCard(turn, source);
      break;

    // Everything else changes a piece in step 4.
    default: {
      const { target = 'you', amount = 0 }: { target?: Target; amount?: Amount } = effect as object;
      for (const seat of targetsOf(turn, source, target)) {
        turn.changes = enqueue(turn.changes, { effect, source, seat, amount: amountOf(turn, source, amount, seat) });
        if (effect.type === 'move-token') break;
      }
    }
  }
}

function declareAttack(turn: Turn, source: Source, effect: AttackEffect): void {
  const { ring } = turn;
  const attacker = effect.by === 'partner' ? partnerOf(source.seat) : source.seat;
  const targets = targetsOf(turn, source, effect.target ?? 'opponent');
  if (targets.length === 0) return;
  const amounts = new Array<number>(targets.length);
  for (let i = 0; i < targets.length; i++) {
    const seat = targets[i]!;
    const amount = amountOf(turn, source, effect.amount ?? turn.start[attacker]!.power, seat);
    amounts[i] = amount;
    if (source.card) sideOf(turn, attacker).aimedAt |= bit(seat);
    ring.log?.push({
      type: 'attacked',
      fighter: idOf(ring, attacker),
      target: idOf(ring, seat),
      amount,
      cause: source.cause,
    });
  }
  turn.attacks = enqueue(turn.attacks, { source, effect, attacker, targets, amounts, judged: false });
}

export function declareHealthChange(turn: Turn, source: Source, change: HealthChange): void {
  const { kind, seat, amount } = change;
  turn.healthChanges = enqueue(turn.healthChanges, change);
  if (kind === 'sole-damage') turn.soleDamageOnly |= bit(seat);
  const type = kind === 'heal' || kind === 'stolen-heal' ? 'healed' : 'damaged';
  turn.ring.log?.push({ type, fighter: idOf(turn.ring, seat), amount, cause: source.cause });
}

export function unleash(turn: Turn, source: Source, bag: string): void {
  const token = drawPlanted(turn.ring, source, bag);
  if (!token) return;
  const cause = { type: 'token', fighter: source.cause.fighter, bag, token: token.id } as const;
  declare(turn, { seat: source.seat, cause, reads: source.reads, card: source.card }, token.effects);
}

function turnCard({ ring }: Turn, { seat, card, cause }: Source): void {
  const corner = ring.corners[seat]!;
  if (!card || corner.turned.includes(card.id)) return;
  corner.turned = [...corner.turned, card.id];
  ring.log?.push({ type: 'card-turned', card: card.id, cause });
}

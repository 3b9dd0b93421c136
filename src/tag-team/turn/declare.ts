// Step 3, first half: collect what effects do. Nothing moves here.
import type { ReadyBag } from '../board/kit.js';
import { idOf } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import { drawPlanted } from './bags.js';
import { bit, sideOf, tallyOf, type Attack, type Script, type Source, type Turn } from './context.js';
import { enqueue } from './queue.js';

export function declare(turn: Turn, source: Source, script: Script): void {
  const side = sideOf(turn, source.seat);
  for (let i = 0; i < script.length && --side.effectsLeft >= 0; i++) script[i]!(turn, source);
}

export function declareAttack(turn: Turn, attack: Attack): void {
  const { ring } = turn;
  const { source, attacker, target, amount } = attack;
  const side = sideOf(turn, attacker);
  side.attacks = enqueue(side.attacks, attack);
  side.attacking |= bit(attacker);
  if (source.card) side.aimedAt |= bit(target);
  if (attack.success.length > 0) turn.isContested = true;
  ring.log?.push({
    type: 'attacked',
    fighter: idOf(ring, attacker),
    target: idOf(ring, target),
    amount,
    cause: source.cause,
  });
}

export function declareDamage(turn: Turn, { cause }: Source, seat: Seat, amount: number, isSole: boolean): void {
  const tally = tallyOf(turn, seat);
  if (isSole) {
    tally.soleDamage += amount;
    turn.soleDamageOnly |= bit(seat);
  } else {
    tally.damage += amount;
  }
  turn.ring.log?.push({ type: 'damaged', fighter: idOf(turn.ring, seat), amount, cause });
}

export function declareHeal(turn: Turn, { cause }: Source, seat: Seat, amount: number, isStolen: boolean): void {
  const tally = tallyOf(turn, seat);
  if (isStolen) tally.stolenHeal += amount;
  else tally.heal += amount;
  turn.ring.log?.push({ type: 'healed', fighter: idOf(turn.ring, seat), amount, cause });
}

export function unleash(turn: Turn, source: Source, bag: ReadyBag): void {
  const token = drawPlanted(turn.ring, source, bag);
  if (token)
    declare(turn, { seat: source.seat, cause: token.cause, reads: source.reads, card: source.card }, token.script);
}

export function turnCard({ ring }: Turn, { seat, card, cause }: Source): void {
  const corner = ring.corners[seat]!;
  if (!card || corner.turned.includes(card.id)) return;
  corner.turned = [...corner.turned, card.id];
  ring.log?.push({ type: 'card-turned', card: card.id, cause });
}

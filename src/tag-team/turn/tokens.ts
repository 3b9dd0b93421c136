import { carried, inPlay, writeCount } from '../board/counts.js';
import type { SeatedToken } from '../board/lineup.js';
import { idOf, type Ring } from '../board/ring.js';
import { SEATS, type Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { Change, Source, Turn } from './context.js';

function tokenOf({ lineup }: Ring, { seat }: Source, slot: number): SeatedToken {
  return lineup.tokens.find((token) => token.owner === seat && token.slot === slot)!;
}

function setCarried(ring: Ring, token: SeatedToken, seat: Seat, to: number, cause: Cause): void {
  const from = carried(ring.corners, token, seat);
  if (to === from) return;
  writeCount(ring.corners[token.owner]!, token.slot + seat, to);
  ring.log?.push({ type: 'counter-changed', fighter: idOf(ring, seat), counter: token.key, from, to, cause });
}

export function placeToken({ ring }: Turn, { source, part: slot, seat: on }: Change): void {
  const token = tokenOf(ring, source, slot);
  if (inPlay(ring.corners, token) >= token.supply) return;
  setCarried(ring, token, on, carried(ring.corners, token, on) + 1, source.cause);
}

export function moveTokens({ ring }: Turn, { source, part: slot, seat: to }: Change): void {
  const token = tokenOf(ring, source, slot);
  const total = inPlay(ring.corners, token);
  for (let seat = 0; seat < SEATS.length; seat++) if (seat !== to) setCarried(ring, token, seat, 0, source.cause);
  setCarried(ring, token, to, total, source.cause);
}

export function returnTokens({ ring }: Turn, { source, part: slot, seat: from }: Change): void {
  setCarried(ring, tokenOf(ring, source, slot), from, 0, source.cause);
}

/** Spends one of each kind of absorbing token that a Fighter carries for someone else, and says if there was any. */
export function absorbAttack(ring: Ring, seat: Seat, amount: number): boolean {
  const { corners } = ring;
  let absorbed = false;
  const tokens = ring.lineup.absorbingTokens;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i]!;
    const { owner } = token;
    if (owner === seat || carried(corners, token, seat) === 0) continue;
    absorbed = true;
    ring.log?.push({ type: 'absorbed', fighter: idOf(ring, seat), amount, counter: token.key });
    const cause = { type: 'board', fighter: idOf(ring, owner) } as const;
    setCarried(ring, token, seat, carried(corners, token, seat) - 1, cause);
    setCarried(ring, token, owner, carried(corners, token, owner) + 1, cause);
  }
  return absorbed;
}

import type { Kit, ReadyToken } from './kit.js';
import type { Seat } from './seats.js';

/** The four Fighters of a game, ready to play. It is never part of a state. */
export interface Lineup {
  /** By seat. */
  readonly kits: readonly Kit[];
  /** Every kind of token in the game. */
  readonly tokens: readonly SeatedToken[];
  /** These spare most games a check in every turn. */
  readonly deadlyTokens: readonly SeatedToken[];
  readonly absorbingTokens: readonly SeatedToken[];
  readonly seatsWithForms: readonly Seat[];
}

export interface SeatedToken extends ReadyToken {
  readonly owner: Seat;
  /** Its key in `counters`. Tokens travel to other Fighters, so one whose id is taken is told apart by its owner's. */
  readonly key: string;
}

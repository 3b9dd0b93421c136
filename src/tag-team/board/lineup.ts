import type { CardId, Fighter, Token } from '../fighter/fighter.js';
import { kitOf, type Kit, type ReadyCard } from './kit.js';
import type { Seat } from './seats.js';

/** The four Fighters of a game, ready to play. It is never part of a state. */
export interface Lineup {
  /** By seat. */
  readonly kits: readonly Kit[];
  readonly cards: ReadonlyMap<CardId, SeatedCard>;
  /** Every kind of token in the game. */
  readonly tokens: readonly SeatedToken[];
  /** These spare most games a check after every turn. */
  readonly hasForms: boolean;
  readonly hasDeadlyToken: boolean;
}

export interface SeatedCard {
  readonly seat: Seat;
  readonly card: ReadyCard;
}

export interface SeatedToken extends Token {
  readonly owner: Seat;
  /** Its key in `counters`. Tokens travel to other Fighters, so one whose id is taken is told apart by its owner's. */
  readonly key: string;
}

const lineups = /* @__PURE__ */ new WeakMap<readonly Fighter[], Lineup>();

export function lineupOf(fighters: readonly Fighter[]): Lineup {
  let lineup = lineups.get(fighters);
  if (!lineup) lineups.set(fighters, (lineup = lineUp(fighters.map(kitOf))));
  return lineup;
}

function lineUp(kits: readonly Kit[]): Lineup {
  const cards = new Map<CardId, SeatedCard>();
  const tokens: SeatedToken[] = [];
  kits.forEach((kit, seat) => {
    for (const card of kit.cards) cards.set(card.id, { seat, card });
    for (const { id, supply, start, absorbsAttack, defeat } of kit.tokens) {
      const isTaken = kits.some((other) => other !== kit && other.countables.includes(id));
      tokens.push({ id, supply, start, absorbsAttack, defeat, owner: seat, key: isTaken ? `${kit.id}/${id}` : id });
    }
  });
  return {
    kits,
    cards,
    tokens,
    hasForms: kits.some(({ forms }) => forms.length > 0),
    hasDeadlyToken: tokens.some(({ defeat }) => defeat),
  };
}

/** One of a Fighter's own tokens; `undefined` if the id is a counter's. */
export function tokenOf({ tokens }: Lineup, owner: Seat, id: string): SeatedToken | undefined {
  for (const token of tokens) if (token.owner === owner && token.id === id) return token;
  return undefined;
}

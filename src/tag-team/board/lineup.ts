import { countablesOf } from '../fighter/consistency.js';
import type { Card, CardId, Fighter, HealthTrack } from '../fighter/fighter.js';
import type { Seat } from './seats.js';

/** What is worth working out once about the four Fighters of a game. It is never part of a state. */
export interface Lineup {
  readonly fighters: readonly Fighter[];
  readonly cards: ReadonlyMap<CardId, SeatedCard>;
  /** By seat: the key in `counters` of each thing that this Fighter can count. */
  readonly keys: readonly ReadonlyMap<string, string>[];
}

export interface SeatedCard {
  readonly seat: Seat;
  readonly card: Card;
}

const lineups = /* @__PURE__ */ new WeakMap<readonly Fighter[], Lineup>();

export function lineupOf(fighters: readonly Fighter[]): Lineup {
  let lineup = lineups.get(fighters);
  if (!lineup) {
    const cards = new Map<CardId, SeatedCard>();
    fighters.forEach((fighter, seat) => {
      for (const card of fighter.cards) cards.set(card.id, { seat, card });
    });
    lineup = { fighters, cards, keys: fighters.map((fighter) => counterKeys(fighter, fighters)) };
    lineups.set(fighters, lineup);
  }
  return lineup;
}

/** Tokens travel to other Fighters, so one whose id is taken is told apart by its owner's. */
function counterKeys(owner: Fighter, fighters: readonly Fighter[]): Map<string, string> {
  const keys = new Map(countablesOf(owner).map((id) => [id, id]));
  for (const { id } of owner.tokens ?? []) {
    if (fighters.some((other) => other !== owner && countablesOf(other).includes(id)))
      keys.set(id, `${owner.id}/${id}`);
  }
  return keys;
}

/** The Health track that goes with a form; none while a Fighter who has forms is without one. */
export function trackOf(fighter: Fighter, form: string | null): HealthTrack | undefined {
  if (!fighter.forms?.length) return fighter.health;
  return form === null ? undefined : (fighter.forms.find(({ id }) => id === form)?.health ?? fighter.health);
}

export const startingCardOf = (fighter: Fighter): Card => fighter.cards.find((card) => card.starting)!;

/** One id for each copy. */
export function copiesOf(parts: readonly { id: string; copies: number }[]): string[] {
  const ids: string[] = [];
  for (const { id, copies } of parts) for (let copy = 0; copy < copies; copy++) ids.push(id);
  return ids;
}

/** Removes one copy for each of `taken`, where there is one. */
export function without(items: readonly string[], taken: readonly string[]): string[] {
  const rest = items.slice();
  for (const item of taken) {
    const at = rest.indexOf(item);
    if (at >= 0) rest.splice(at, 1);
  }
  return rest;
}

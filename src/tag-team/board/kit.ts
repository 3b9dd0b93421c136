// A Fighter made ready to play: worked out once for each definition, and kept outside every state.
import type { Cause } from '../events.js';
import { countablesOf } from '../fighter/consistency.js';
import type { CardEffect, Effect } from '../fighter/effect.js';
import type { Bag, Card, CardId, Counter, Fighter, FighterId, HealthTrack, Token } from '../fighter/fighter.js';
import type { DeckCard } from './board.js';
import { copiesOf, without } from './lists.js';

export interface Kit {
  readonly id: FighterId;
  readonly power: number;
  /** The Fighter's own track; see {@link trackOf}. */
  readonly health: Track | undefined;
  readonly forms: readonly { readonly id: string; readonly track: Track }[];
  readonly firstForm: Fighter['firstForm'];
  readonly counters: readonly Counter[];
  readonly tokens: readonly Token[];
  readonly bags: readonly Bag[];
  readonly setup: readonly Effect[];
  readonly cards: readonly ReadyCard[];
  readonly startingCard: DeckCard;
  /** The nine cards that are not starred, unshuffled. */
  readonly buildCards: readonly CardId[];
  /** Each bag's id and unshuffled tokens. A first form that is left to chance is drawn from a bag too. */
  readonly bagContents: readonly (readonly [string, readonly string[]])[];
  /** Every id that the Fighter can count. */
  readonly countables: readonly string[];
}

export type Track = Required<HealthTrack>;

export interface ReadyCard extends Pick<Card, 'id' | 'starting' | 'effects' | 'turned' | 'bonus'> {
  /** Whether either face has a Cancel anywhere on it. */
  readonly mayCancel: boolean;
  readonly cause: Cause;
  readonly blockCause: Cause;
}

const kits = /* @__PURE__ */ new WeakMap<Fighter, Kit>();

export function kitOf(fighter: Fighter): Kit {
  let kit = kits.get(fighter);
  if (!kit) kits.set(fighter, (kit = prepare(fighter)));
  return kit;
}

/** The Health track that goes with a form; none while a Fighter who has forms is without one. */
export function trackOf({ forms, health }: Kit, form: string | null): Track | undefined {
  if (forms.length === 0) return health;
  for (const { id, track } of forms) if (id === form) return track;
  return undefined;
}

export function counterOf({ counters }: Kit, id: string): Counter | undefined {
  for (const counter of counters) if (counter.id === id) return counter;
  return undefined;
}

function prepare(definition: Fighter): Kit {
  const fighter = thaw(definition);
  const { id, power, firstForm, forms = [], counters = [], tokens = [], bags = [], setup = [], cards } = fighter;
  const health = fighter.health && prepareTrack(fighter.health);
  const starting = cards.find((card) => card.starting)!.id;
  const bagContents = bags.map((bag): [string, string[]] => [bag.id, copiesOf(bag.tokens)]);
  if (firstForm?.by === 'chance') bagContents.push([firstForm.bag, forms.map((form) => form.id)]);
  return {
    id,
    power,
    health,
    forms: forms.map((form) => ({ id: form.id, track: form.health ? prepareTrack(form.health) : health! })),
    firstForm,
    counters,
    tokens,
    bags,
    setup,
    cards: cards.map((card) => prepareCard(id, card)),
    startingCard: Object.freeze({ id: starting, starred: true }),
    buildCards: without(copiesOf(cards), [starting]),
    bagContents,
    countables: countablesOf(fighter),
  };
}

function prepareTrack({ max, min = 0, start = max, stops = [], icons = [] }: HealthTrack): Track {
  return { max, min, start, stops, icons };
}

function prepareCard(fighter: FighterId, { id, starting, effects, turned, bonus }: Card): ReadyCard {
  // Events of every game share the causes, so nobody may change them.
  const causeOf = (type: 'card' | 'block'): Cause => Object.freeze({ type, fighter, card: id });
  const mayCancel = hasCancel(effects) || hasCancel(turned);
  return { id, starting, effects, turned, bonus, mayCancel, cause: causeOf('card'), blockCause: causeOf('block') };
}

function hasCancel(effects: readonly CardEffect[] = []): boolean {
  return effects.some((effect) =>
    effect.type === 'when' ? hasCancel(effect.effects) || hasCancel(effect.otherwise) : effect.type === 'cancel',
  );
}

/** A copy for the resolver. V8 is several times slower on frozen lists, and on objects of many different shapes. */
function thaw<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(thaw) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const copy: Record<string, unknown> = 'type' in value ? blankNode() : {};
  for (const [key, child] of Object.entries(value)) copy[key] = thaw(child);
  return copy as Value;
}

/** Every field of every effect, amount and condition, so that they all have one shape. */
function blankNode(): Record<string, undefined> {
  const _ = undefined;
  // prettier-ignore
  return {
    type: _, target: _, amount: _, by: _, success: _, failure: _, sole: _, to: _, counter: _, token: _, bag: _, form: _,
    effects: _, otherwise: _, condition: _, conditions: _, trigger: _, of: _, left: _, right: _, min: _, max: _,
  };
}

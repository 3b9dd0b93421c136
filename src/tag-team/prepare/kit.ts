import { slotOf } from '../board/counts.js';
import type { Kit, ReadyIcon, Track } from '../board/kit.js';
import { copiesOf } from '../board/lists.js';
import { SEATS } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { CounterIcon, Fighter, HealthTrack } from '../fighter/fighter.js';
import { cancelTestOf } from '../turn/cancel.js';
import { scriptOf } from '../turn/effects.js';

const kits = /* @__PURE__ */ new WeakMap<Fighter, Kit>();

export function kitOf(fighter: Fighter): Kit {
  let kit = kits.get(fighter);
  if (!kit) kits.set(fighter, (kit = prepare(fighter)));
  return kit;
}

/** Events of every game share the causes, so nobody may change them. */
const shared = <Shared extends Cause>(cause: Shared): Shared => Object.freeze(cause);

const spacesFrom = (min: number, max: number): number[] => Array.from({ length: max - min + 1 }, (_, i) => min + i);

function prepare(definition: Fighter): Kit {
  const { id: fighter, power, firstForm, forms = [], counters = [], tokens = [], bags = [], cards } = definition;
  const health = definition.health && prepareTrack(definition, definition.health);
  const starting = cards.find((card) => card.starting)!;
  return {
    id: fighter,
    power,
    health,
    forms: forms.map((form) => ({ id: form.id, track: form.health ? prepareTrack(definition, form.health) : health! })),
    formIds: forms.map(({ id }) => id),
    firstForm,
    counters: [
      ...counters.map(({ id, max, loopsTo, icons }) => ({
        id,
        max,
        loopsTo,
        icons: layOut(definition, id, 0, max, icons),
      })),
      ...bags.map((bag) => ({ id: bag.counter, max: copiesOf(bag.tokens).length, loopsTo: undefined, icons: [] })),
    ],
    tokens: tokens.map((token) => ({ ...token, slot: slotOf(definition, token.id) })),
    bags: bags.map(({ id: bag, counter, tokens }) => ({
      id: bag,
      key: `${fighter}/${bag}`,
      slot: slotOf(definition, counter),
      contents: copiesOf(tokens),
      tokens: tokens.map(({ id, effects }) => ({
        id,
        cause: shared({ type: 'token', fighter, bag, token: id }),
        script: scriptOf(definition, effects),
      })),
    })),
    setup: scriptOf(definition, definition.setup),
    cards: [starting, ...cards].map(({ id, effects, turned, bonus }, i) => ({
      id,
      shown: Object.freeze({ id, starred: i === 0 }),
      front: scriptOf(definition, effects),
      back: turned ? scriptOf(definition, turned) : null,
      cancels: cancelTestOf(definition, effects, turned),
      bonus: scriptOf(definition, bonus),
      cause: shared({ type: 'card', fighter, card: id }),
      blockCause: shared({ type: 'block', fighter, card: id }),
    })),
    buildCards: cards.flatMap((card, i) => Array<number>(card.copies - Number(card === starting)).fill(i + 1)),
    startingCounts: SEATS.map((owner) => [
      ...counters.map(({ start = 0 }) => start),
      ...bags.map(() => 0),
      ...tokens.flatMap(({ start = 0 }) => SEATS.map((seat) => (seat === owner ? start : 0))),
    ]),
  };
}

function prepareTrack(definition: Fighter, { max, min = 0, start = max, stops = [], icons = [] }: HealthTrack): Track {
  const spaces = layOut(definition, null, min, max, icons).map((icons, i) => ({
    isStop: stops.includes(min + i),
    icons,
  }));
  return { max, min, start, stops, spaces: stops.length + icons.length > 0 ? spaces : null };
}

/** The icons on each space of a track, from `min` up. */
function layOut(
  definition: Fighter,
  counter: string | null,
  min: number,
  max: number,
  icons: readonly CounterIcon[] = [],
): ReadyIcon[][] {
  const scripts = icons.map(({ effects }) => scriptOf(definition, effects));
  return spacesFrom(min, max).map((space) => {
    const cause = shared({ type: 'icon', fighter: definition.id, counter, space });
    return icons.flatMap(({ at, immediate = false }, i) =>
      at.includes(space) ? { cause, script: scripts[i]!, immediate } : [],
    );
  });
}

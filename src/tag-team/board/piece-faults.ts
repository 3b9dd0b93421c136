import { joinPath, type Problem } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { carried, placesOf, type Place } from './counts.js';
import { trackOf, type Kit } from './kit.js';
import type { Lineup } from './lineup.js';
import { without } from './lists.js';
import type { Corner } from './ring.js';
import { SEATS, type Seat } from './seats.js';

/** The first way in which pieces that came from outside could not be on these boards. Its path is within the corner. */
export function findPieceFault(lineup: Lineup, corners: readonly Corner[]): (Problem & { seat: Seat }) | undefined {
  for (const seat of SEATS) {
    const kit = lineup.kits[seat]!;
    const corner = corners[seat]!;
    const fault =
      formFault(kit, corner) ??
      markerFault(kit, corner) ??
      cardFault(kit, corner) ??
      bagFault(kit, corner) ??
      slotsFault(kit, corner);
    if (fault) return { ...fault, seat };
  }
  return undefined;
}

/** A count that is too high: `key` among the `counters` of `seat`. The corners must have no other fault. */
export function findCountFault(lineup: Lineup, corners: readonly Corner[]): CountFault | undefined {
  for (const seat of SEATS) {
    for (const [key, place] of placesOf(lineup, seat)) {
      const count = corners[place.owner]!.counts[place.slot]!;
      const supply = supplyLeft(lineup, corners, seat, key, place);
      const limit = supply ?? lineup.kits[seat]!.counters[place.slot]!.max;
      if (count <= limit) continue;
      const why = supply === undefined ? '' : '; that is all that the supply has left';
      return { ...place, seat, key, message: `must be at most ${limit}, not ${count}${why}` };
    }
  }
  return undefined;
}

interface CountFault extends Place {
  readonly seat: Seat;
  readonly key: string;
  readonly message: string;
}

function formFault({ formIds: ids }: Kit, { form, retired }: Corner): Problem | undefined {
  const [unknown] = without(retired, ids);
  if (unknown !== undefined) return { path: 'retired', message: `has ${quote(unknown)} twice, or it is not a form` };
  if (form === null || without(ids, retired).includes(form)) return undefined;
  return { path: 'form', message: `is ${quote(form)}, which has retired or is not a form of this Fighter` };
}

function markerFault(kit: Kit, { form, hp }: Corner): Problem | undefined {
  const { min = 0, max = 0 } = trackOf(kit, form) ?? {};
  return hp < min || hp > max ? { path: 'hp', message: `must be from ${min} to ${max}, not ${hp}` } : undefined;
}

function cardFault({ cards }: Kit, { turned }: Corner): Problem | undefined {
  const [extra] = without(
    turned,
    cards.filter((card) => card.back).map(({ id }) => id),
  );
  return extra === undefined ? undefined : { path: 'turned', message: `has ${quote(extra)}, which cannot turn over` };
}

function bagFault({ bags }: Kit, corner: Corner): Problem | undefined {
  const [unknown] = without(
    Object.keys(corner.bags),
    bags.map(({ id }) => id),
  );
  if (unknown !== undefined) return { path: joinPath('bags', unknown), message: 'is not a bag of this Fighter' };
  for (const { id, contents } of bags) {
    const left = corner.bags[id];
    if (!left || without(left, contents).length > 0) {
      return { path: `bags.${id}`, message: 'must list only tokens that belong in this bag' };
    }
  }
  return undefined;
}

function slotsFault({ startingCounts }: Kit, { counts }: Corner): Problem | undefined {
  const { length } = startingCounts[0]!;
  return counts.length === length
    ? undefined
    : { path: 'counts', message: `must have ${length} items for this Fighter` };
}

/** What a bag still holds, or what earlier seats have left of a token; `undefined` for a special track. */
function supplyLeft(
  { kits, tokens }: Lineup,
  corners: readonly Corner[],
  seat: Seat,
  key: string,
  { slot }: Place,
): number | undefined {
  const token = tokens.find((each) => each.key === key);
  if (token) return SEATS.slice(0, seat).reduce((left, other) => left - carried(corners, token, other), token.supply);
  const bag = kits[seat]!.bags.find((each) => each.slot === slot);
  return bag && corners[seat]!.bags[bag.id]!.length;
}

import { joinPath, type Problem } from '../../core/schema.js';
import { oneOf, quote } from '../../core/text.js';
import { trackOf, type Kit } from './kit.js';
import type { Lineup } from './lineup.js';
import { copiesOf, without } from './lists.js';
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
      counterFault(lineup, corners, seat);
    if (fault) return { ...fault, seat };
  }
  return undefined;
}

function formFault({ forms }: Kit, { form, retired }: Corner): Problem | undefined {
  const ids = forms.map(({ id }) => id);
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
    cards.filter((card) => card.turned).map(({ id }) => id),
  );
  return extra === undefined ? undefined : { path: 'turned', message: `has ${quote(extra)}, which cannot turn over` };
}

function bagFault({ bags }: Kit, corner: Corner): Problem | undefined {
  const [unknown] = without(
    Object.keys(corner.bags),
    bags.map(({ id }) => id),
  );
  if (unknown !== undefined) return { path: joinPath('bags', unknown), message: 'is not a bag of this Fighter' };
  for (const { id, tokens } of bags) {
    const left = corner.bags[id];
    if (!left || without(left, copiesOf(tokens)).length > 0) {
      return { path: `bags.${id}`, message: 'must list only tokens that belong in this bag' };
    }
  }
  return undefined;
}

function counterFault({ kits, tokens }: Lineup, corners: readonly Corner[], seat: Seat): Problem | undefined {
  const { counters, bags } = kits[seat]!;
  const corner = corners[seat]!;
  const limits = new Map<string, number>();
  for (const { id, max } of counters) limits.set(id, max);
  for (const { id, counter } of bags) limits.set(counter, corner.bags[id]!.length);
  for (const { key, supply } of tokens) {
    limits.set(
      key,
      corners.slice(0, seat).reduce((left, other) => left - (other.counters[key] ?? 0), supply),
    );
  }

  for (const [key, count] of Object.entries(corner.counters)) {
    const path = joinPath('counters', key);
    const limit = limits.get(key);
    if (limit === undefined) {
      const advice = limits.size > 0 ? `use ${oneOf([...limits.keys()])}` : 'they can have none';
      return { path, message: `is not a counter that this Fighter can have; ${advice}` };
    }
    if (count <= limit) continue;
    const why = counters.some(({ id }) => id === key) ? '' : '; that is all that the supply has left';
    return { path, message: `must be at most ${limit}, not ${count}${why}` };
  }
  return undefined;
}

import { joinPath, type Problem } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { carried, countsByKey, countsToList, numberOfSlots } from './counts.js';
import { idsOf, isSubset, without } from './lists.js';
import { trackOf } from './prepared.js';
import type { InPlay, Table } from './table.js';

export const faultUnless = (isRight: boolean, path: string, message: string): Problem | undefined =>
  isRight ? undefined : { path, message };

/** Finds the first piece that could not be on these Fighters' boards. The path is relative to that Fighter's pieces. */
export function findPieceFault({ fighters }: Table): (Problem & { fighter: InPlay }) | undefined {
  for (const fighter of fighters) {
    const fault =
      formFault(fighter) ?? markerFault(fighter) ?? cardFault(fighter) ?? bagFault(fighter) ?? countsFault(fighter);
    if (fault) return { ...fault, fighter };
  }
  return undefined;
}

/** A count that is too high. `key` is its key in the `counters` of `fighter`. */
interface CountFault {
  readonly fighter: InPlay;
  readonly key: string;
  readonly savedPath: string;
  readonly message: string;
}

/** Finds the first count that is too high. Call it only after `findPieceFault` has found nothing. */
export function findCountFault(table: Table): CountFault | undefined {
  for (const fighter of table.fighters) {
    for (const [key, named] of countsByKey(table, fighter)) {
      const count = named.read();
      const supply = supplyLeft(table, fighter, key);
      const limit = supply ?? fighter.rules.counters.find(({ id }) => id === key)!.max;
      if (count <= limit) continue;
      const why = supply === undefined ? '' : '; that is all that the supply has left';
      return { fighter, key, savedPath: named.savedPath, message: `must be at most ${limit}, not ${count}${why}` };
    }
  }
  return undefined;
}

function formFault({ rules, form, retired }: InPlay): Problem | undefined {
  const ids = idsOf(rules.forms);
  const [unknown] = without(retired, ids);
  if (unknown !== undefined) return { path: 'retired', message: `has ${quote(unknown)} twice, or it is not a form` };
  if (form === null || without(ids, retired).includes(form)) return undefined;
  return { path: 'form', message: `is ${quote(form)}, which has retired or is not a form of this Fighter` };
}

function markerFault({ rules, form, hp }: InPlay): Problem | undefined {
  const { min = 0, max = 0 } = trackOf(rules, form) ?? {};
  return hp < min || hp > max ? { path: 'hp', message: `must be from ${min} to ${max}, not ${hp}` } : undefined;
}

function cardFault({ rules, turned }: InPlay): Problem | undefined {
  const [extra] = without(turned, idsOf(rules.cards.filter((card) => card.back)));
  return extra === undefined ? undefined : { path: 'turned', message: `has ${quote(extra)}, which cannot turn over` };
}

function bagFault({ rules, bags }: InPlay): Problem | undefined {
  const [unknown] = without(Object.keys(bags), idsOf(rules.bags));
  if (unknown !== undefined) return { path: joinPath('bags', unknown), message: 'is not a bag of this Fighter' };
  for (const { id, contents } of rules.bags) {
    const left = bags[id];
    if (!left || !isSubset(left, contents)) {
      return { path: `bags.${id}`, message: 'must list only tokens that belong in this bag' };
    }
  }
  return undefined;
}

function countsFault({ rules, counts }: InPlay): Problem | undefined {
  const length = numberOfSlots(rules);
  return countsToList(counts).length === length
    ? undefined
    : { path: 'counts', message: `must have ${length} items for this Fighter` };
}

/**
 * For a bag's counter, returns how many tokens the bag still holds. For a carried token, returns the supply minus those
 * on the Fighters listed before this one. For a special track, returns `undefined`.
 */
function supplyLeft(table: Table, { index, rules, bags }: InPlay, key: string): number | undefined {
  const token = table.tokens.find((each) => each.key === key);
  if (token)
    return table.fighters.slice(0, index).reduce((left, other) => left - carried(table, token, other), token.supply);
  const bag = rules.bags.find(({ counterIndex }) => rules.counters[counterIndex]!.id === key);
  return bag && bags[bag.id]!.length;
}

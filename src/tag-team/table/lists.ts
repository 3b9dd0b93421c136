/** One id for each copy. */
export const copiesOf = (parts: readonly { id: string; copies: number }[]): string[] =>
  parts.flatMap(({ id, copies }) => Array<string>(copies).fill(id));

export const idsOf = (parts: readonly { id: string }[] = []): string[] => parts.map(({ id }) => id);

/** Removes one copy for each of `taken`, where there is one. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const rest = [...items];
  for (const item of taken) {
    const at = rest.indexOf(item);
    if (at < 0) continue;
    for (let i = at + 1; i < rest.length; i++) rest[i - 1] = rest[i]!;
    rest.pop();
  }
  return rest;
}

/** Whether `all` holds every item of `some`, counting copies. */
export const isSubset = <Item>(some: readonly Item[], all: readonly Item[]): boolean => without(some, all).length === 0;

export function inserted<Item>(items: readonly Item[], position: number, item: Item): Item[] {
  const result = new Array<Item>(items.length + 1);
  for (let i = 0; i < items.length; i++) result[i + Number(i >= position)] = items[i]!;
  result[position] = item;
  return result;
}

/**
 * A list that grows through {@link added}. Most lists in a turn stay empty, so they all start as the shared
 * {@link NONE}.
 */
export type List<Item> = readonly Item[];

/**
 * The shared empty list. It is sliced from a list of objects so that V8 gives it the same internal type as the lists
 * with items.
 */
export const NONE: List<never> = /* @__PURE__ */ [null].slice(1) as never[];

/** Appends an item. Use the result in place of `list`, which may or may not have been changed. */
export function added<Item>(list: List<Item>, item: Item): List<Item> {
  // `push` allocates room for 16 more items, which few lists need.
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0]!, item];
  if (list.length === 2) return [list[0]!, list[1]!, item];
  (list as Item[]).push(item);
  return list;
}

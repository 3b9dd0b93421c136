// These run several times a round, and plain loops are several times faster than splice and concat on short lists.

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
    if (at < 0) continue;
    for (let i = at + 1; i < rest.length; i++) rest[i - 1] = rest[i]!;
    rest.pop();
  }
  return rest;
}

export function inserted<Item>(items: readonly Item[], position: number, item: Item): Item[] {
  const result = new Array<Item>(items.length + 1);
  for (let i = 0; i < result.length; i++) result[i] = i === position ? item : items[i < position ? i : i - 1]!;
  return result;
}

/** A pile after `drawn` items are taken off its top and `under` are put beneath it. */
export function cycled<Item>(items: readonly Item[], drawn: number, under: readonly Item[]): Item[] {
  const kept = items.length - drawn;
  const result = new Array<Item>(kept + under.length);
  for (let i = 0; i < result.length; i++) result[i] = i < kept ? items[drawn + i]! : under[i - kept]!;
  return result;
}

// These run several times a round, and plain loops are several times faster than splice and concat on short lists.

/** One id for each copy. */
export function copiesOf(parts: readonly { id: string; copies: number }[]): string[] {
  const ids: string[] = [];
  for (const { id, copies } of parts) for (let copy = 0; copy < copies; copy++) ids.push(id);
  return ids;
}

/** Removes one copy for each of `taken`, where there is one. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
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
  for (let i = 0; i < items.length; i++) result[i + Number(i >= position)] = items[i]!;
  result[position] = item;
  return result;
}

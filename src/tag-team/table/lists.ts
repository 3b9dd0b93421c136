/** One id for each copy. */
export const copiesOf = (parts: readonly { id: string; copies: number }[]): string[] =>
  parts.flatMap(({ id, copies }) => Array<string>(copies).fill(id));

export const idsOf = (parts: readonly { id: string }[] = []): string[] => parts.map(({ id }) => id);

/** Removes one copy for each of `taken`, where there is one. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const rest = [...items];
  for (const item of taken) {
    const at = rest.indexOf(item);
    if (at >= 0) rest.splice(at, 1);
  }
  return rest;
}

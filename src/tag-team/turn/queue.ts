// A turn has a dozen queues, and most stay empty or get one item. Sharing the empty one, and starting the others at
// their exact size, spares a quarter of all that a turn allocates.

/** Cut from a list of objects, so that V8 gives it the same shape as the full queues. */
export const EMPTY: readonly never[] = /* @__PURE__ */ [null].slice(1) as never[];

/** Use the result in place of `queue`, which may have been changed. */
export function enqueue<Item>(queue: readonly Item[], item: Item): readonly Item[] {
  if (queue.length === 0) return [item];
  (queue as Item[]).push(item);
  return queue;
}

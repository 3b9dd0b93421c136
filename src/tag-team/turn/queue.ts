// A turn has a dozen queues, and most stay empty or get one item. So they share the empty one, and the others start at
// their exact size. The busiest are walked by index, which V8 inlines where it would not a for-of loop.

/** Cut from a list of objects, so that V8 gives it the same shape as the full queues. */
export const EMPTY: readonly never[] = /* @__PURE__ */ [null].slice(1) as never[];

/** Use the result in place of `queue`, which may have been changed. */
export function enqueue<Item>(queue: readonly Item[], item: Item): readonly Item[] {
  if (queue.length === 0) return [item];
  (queue as Item[]).push(item);
  return queue;
}

// What apps and their stores do to a state.

/** Copies a value through JSON, with the keys of every object in reverse order. */
export const reordered = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );

/** Every object and list in a value. */
export const partsOf = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];

/** Overwrites whatever is not frozen. */
export function scribbleOn(value) {
  for (const part of partsOf(value)) {
    for (const key of Object.keys(part)) Reflect.set(part, key, 'scribble');
  }
}

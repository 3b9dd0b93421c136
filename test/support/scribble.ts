/** Overwrites every writable part of a value, as a careless app might, and returns the number of parts overwritten. */
export function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return 0;
  let writes = 0;
  for (const [key, child] of Object.entries(value)) {
    writes += scribbleOn(child) + Number(Reflect.set(value, key, 'scribble'));
  }
  Reflect.set(value, Array.isArray(value) ? value.length : 'scribble', 'scribble');
  return writes;
}

// Values are frozen where they leave the engine, so that an app cannot change a state through them. Values that come
// from an app are copied first, because they may be a store's draft, which must not be frozen and does not last.

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Freezes a value that the library built, without `undefined` fields or -0, so that it equals its own JSON. */
export function seal<Value>(value: Value): Value {
  if (!isContainer(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      if (Object.is(value[i], -0)) value[i] = 0;
      else seal(value[i]);
    }
    return Object.freeze(value);
  }
  const fields: Record<string, unknown> = value;
  for (const key in fields) {
    const child = fields[key];
    if (child === undefined) Reflect.deleteProperty(fields, key);
    else if (Object.is(child, -0)) fields[key] = 0;
    else seal(child);
  }
  return Object.freeze(value);
}

/** A frozen copy of an app's JSON. */
export function frozenCopy<Value>(value: Value): Value {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as Value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (isContainer(copy[key])) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy) as Value;
}

/** Whether two values are equal as JSON, whatever the order of their keys. Only `json` has to be free of cycles. */
export function isSameJson(json: unknown, value: unknown): boolean {
  if (!isContainer(json) || !isContainer(value)) return json === value;
  if (Array.isArray(json)) {
    return Array.isArray(value) && json.length === value.length && json.every((item, i) => isSameJson(item, value[i]));
  }
  let size = 0;
  for (const key in json) {
    if (!isSameJson(json[key], value[key])) return false;
    size++;
  }
  for (const key in value) if (value[key] !== undefined) size--;
  return size === 0 && !Array.isArray(value);
}

/** Associates values with objects, in a way that JSON, copies, proxies and comparisons cannot see. */
export interface Cache<Value> {
  /** Returns `undefined` for anything that has not been `set`, including a copy or a proxy of an object that has. */
  get(object: unknown): Value | undefined;
  /** Call it once for an object, and only for one that is frozen or about to be, so that the value cannot go stale. */
  set(object: object, value: Value): void;
}

/** This constructor returns its argument, so a subclass adds its private fields to that object. */
const Host = function (object: object) {
  return object;
} as unknown as new (object: object) => object;

/**
 * It works like a WeakMap. A WeakMap that gains a key with every action keeps the garbage collector busy for a fifth
 * of the time, so an object that is not frozen yet gets a private field instead.
 */
export function createCache<Value>(): Cache<Value> {
  const forFrozen = new WeakMap<object, Value>();
  return class Field extends Host {
    #value: Value | undefined;

    static get(object: unknown): Value | undefined {
      if (typeof object !== 'object' || object === null) return undefined;
      return #value in object ? object.#value : forFrozen.get(object);
    }

    static set(object: object, value: Value): void {
      if (Object.isExtensible(object)) new Field(object).#value = value;
      else forFrozen.set(object, value);
    }
  };
}

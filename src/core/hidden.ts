/** A value kept on an object, where JSON, copies, proxies and comparisons cannot see it. */
export interface Hidden<Value> {
  /** Only once for an object, and before it is frozen. */
  put(object: object, value: Value): void;
  get(object: unknown): Value | undefined;
}

/** Its "instance" is the object that it is given, so a subclass adds its private fields to that object. */
const Host = function (object: object) {
  return object;
} as unknown as new (object: object) => object;

/** As a WeakMap, which with a new key for every action would keep the garbage collector busy for a fifth of the time. */
export function hidden<Value>(): Hidden<Value> {
  return class Field extends Host {
    #value: Value | undefined;

    static put(object: object, value: Value): void {
      new Field(object).#value = value;
    }

    static get(object: unknown): Value | undefined {
      return typeof object === 'object' && object !== null && #value in object ? object.#value : undefined;
    }
  };
}

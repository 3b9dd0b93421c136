// Card data and banlists that this library has parsed are valid and frozen throughout, so they need no second check,
// and what is derived from them can be cached. An app's own value is never cached, even if it is frozen, because it
// may hold getters or objects that can still change.
import * as v from 'valibot';
import { createCache } from '../core/cache.js';
import { seal } from '../core/frozen.js';
import type { Schema } from '../core/schema.js';

type Kind = 'cards' | 'banlist';

const kinds = /* @__PURE__ */ createCache<Kind>();

/** Freezes a parser's result and marks it as valid. */
export function markParsed<Value extends object>(kind: Kind, value: Value): Value {
  kinds.set(seal(value), kind);
  return value;
}

/** Accepts a parser's result as it is, and checks and copies any other value with `schema`. */
export function unlessParsed<Value>(kind: Kind, schema: Schema<Value>): Schema<Value> {
  const anything = v.unknown() as Schema<Value>;
  return v.lazy((input) => (kinds.get(input) === kind ? anything : schema));
}

/** Runs `derive` once for a parser's result, and on every call for any other value. */
export function cacheIfParsed<Source extends object, Value extends object>(
  derive: (source: Source) => Value,
): (source: Source) => Value {
  // With a WeakMap, a value is freed when either its source or this function is.
  const cache = new WeakMap<Source, Value>();
  return (source) => {
    const value = cache.get(source) ?? derive(source);
    if (kinds.get(source)) cache.set(source, value);
    return value;
  };
}

import { byType, kind, once, variant, type Variant } from '../../core/schema.js';
import { parts } from '../model/schema.js';
import { ACTION_TYPES, definitionOf, type WdfAction } from './all.js';

/** `Definition` holds each action's fields to its type. */
export const actionSchema = /* @__PURE__ */ once(() => {
  const kinds = ACTION_TYPES.map((type) => kind(type, definitionOf(type).fields(parts())));
  return variant('type', kinds) as Variant<WdfAction>;
});

export const actionByType = /* @__PURE__ */ once(() => byType(actionSchema()));

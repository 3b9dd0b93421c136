import { isObject, kind, once, variant, type Schema } from '../../core/schema.js';
import { parts } from '../model/schema.js';
import { ACTION_TYPES, definitionOf, type ActionType, type WdfAction } from './all.js';

const schemasByType = /* @__PURE__ */ once(
  () => new Map(ACTION_TYPES.map((type) => [type, kind(type, definitionOf(type).fields(parts()))])),
);

/** `Definition` holds each action's fields to its type. */
export const actionSchema = /* @__PURE__ */ once(
  () => variant('type', [...schemasByType().values()]) as Schema<WdfAction>,
);

/** The part of {@link actionSchema} that `input` claims to fit, which saves trying each in turn. */
export function actionSchemaFor(input: unknown): Schema<WdfAction> {
  const claimed = isObject(input) ? schemasByType().get(input.type as ActionType) : undefined;
  return (claimed as Schema<WdfAction> | undefined) ?? actionSchema();
}

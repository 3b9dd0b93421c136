// How rules version 2 differs from version 3. A duel that began under it goes on following it, so never change this.
import { isSameJson } from '../../core/frozen.js';
import { override, type Override } from '../../core/overrides.js';
import { isObject } from '../../core/schema.js';
import { parseAction } from '../judge/judge.js';

const OBJECT_FIELDS = ['card', 'details', 'destroy', 'damage', 'lp', 'active', 'hotTags', 'offenses'];

function withEmptyListsAsObjects(action: Record<string, unknown>): Record<string, unknown> {
  const lists = OBJECT_FIELDS.filter((field) => isSameJson([], action[field]));
  return lists.length > 0 ? { ...action, ...Object.fromEntries(lists.map((field) => [field, {}])) } : action;
}

export const version2 = (): Override[] => [
  // An empty list was accepted for an object whose fields are all optional, and records may hold one.
  override(parseAction, (next) => (duel, input) => {
    if (!isObject(input)) return next(duel, input);
    const action = withEmptyListsAsObjects(input);
    return next(duel, isObject(action.play) ? { ...action, play: withEmptyListsAsObjects(action.play) } : action);
  }),
];

// Checks on a view that an app passes back in.
import { kindOf, wrongKind } from '../../core/mix-up.js';
import { RulesError } from '../../core/result.js';
import { isObject } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { RULES_VERSION } from '../model/rules.js';
import { SEATS, TEAMS, VIEWERS } from '../model/seats.js';
import type { WdfView } from './view.js';

/**
 * Runs `read` on a view that the app passed in. The view is not fully validated, because it cannot change the duel and
 * validation would cost more than most calls do. Damage is reported when `read` runs into it.
 */
export function readView<Value>(view: WdfView, read: () => Value): Value {
  const { game, viewer, rulesVersion } = Object(view) as Partial<WdfView>;
  if (kindOf(view) !== 'view' || game !== 'wdf') throw new RulesError(wrongKind(view, 'view', 'wdf'));
  if (!rulesVersion || !Number.isInteger(rulesVersion) || rulesVersion < 1)
    throw damaged(`its rulesVersion is ${quote(rulesVersion)}`);
  if (rulesVersion > RULES_VERSION) {
    const message = `The view follows rules version ${quote(rulesVersion)}, and this release has ${RULES_VERSION}; upgrade tag-team-rules.`;
    throw new RulesError({ code: 'unsupported-version', message, path: 'rulesVersion' });
  }
  if (!viewer || !VIEWERS.includes(viewer)) throw damaged(`its viewer is ${quote(viewer)}`);
  try {
    return read();
  } catch (error) {
    throw error instanceof TypeError ? damaged(`a field is missing or of the wrong type (${error.message})`) : error;
  }
}

const damaged = (fault: string): RulesError =>
  new RulesError({ code: 'invalid-view', message: `The view is damaged: ${fault}. Pass what \`view\` returned.` });

/** For a function that reads only the names in a view, and so also takes a part of one. */
export function requireNames(view: unknown): void {
  const namesAll = (group: unknown, keys: readonly string[]): boolean =>
    isObject(group) && keys.every((key) => isObject(group[key]) && typeof group[key].name === 'string');
  if (isObject(view) && namesAll(view.teams, TEAMS) && namesAll(view.players, SEATS)) return;
  throw new RulesError(wrongKind(view, 'view', 'wdf'));
}

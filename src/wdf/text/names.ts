import type { Rename } from '../../core/language.js';
import { wrongKind } from '../../core/mix-up.js';
import { RulesError } from '../../core/result.js';
import { isObject } from '../../core/schema.js';
import { SEATS, TEAMS } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';
import type { WdfWords } from './language/words.js';

export function wordsOf(rename: Rename, view: Pick<VisibleDuel, 'teams' | 'players'>): WdfWords {
  if (!hasNames(view)) throw new RulesError(wrongKind(view, 'view', 'wdf'));
  return {
    name: (who) => (who === 'A' || who === 'B' ? view.teams[who] : view.players[who]).name,
    card: (face) => rename(...[face?.passcode ?? [], face?.name ?? []].flat().map(String)) ?? face?.name,
    actionCard: (card) => rename(card) ?? card,
  };
}

function hasNames(view: unknown): boolean {
  const namesAll = (group: unknown, keys: readonly string[]): boolean =>
    isObject(group) && keys.every((key) => isObject(group[key]) && typeof group[key].name === 'string');
  return isObject(view) && namesAll(view.teams, TEAMS) && namesAll(view.players, SEATS);
}

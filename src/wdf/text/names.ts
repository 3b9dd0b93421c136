import type { Rename } from '../../core/language.js';
import type { VisibleDuel } from '../model/view.js';
import type { WdfWords } from './language/words.js';

export function wordsOf(rename: Rename, view: Pick<VisibleDuel, 'teams' | 'players'>): WdfWords {
  return {
    name: (who) => (who === 'A' || who === 'B' ? view.teams[who] : view.players[who]).name,
    card: (face) => rename(...[face?.passcode ?? [], face?.name ?? []].flat().map(String)) ?? face?.name,
    actionCard: (card) => rename(card) ?? card,
  };
}

import { readSetup } from '../../core/contract.js';
import type { FighterId } from '../board/board.js';
import { editById, editsSchema, type FighterEdit } from '../game/edits.js';
import type { Position } from '../saves/format.js';
import { tableOf } from '../saves/store.js';
import { attempt, refuseIfOver } from './answers.js';
import type { Outcome } from './position.js';
import { openPosition, sitDown, standUp } from './sitting.js';

/**
 * Corrects some pieces of a Position, by Fighter, and keeps all else: turned cards, a doubling, spent tokens and the
 * round's cards. No icon fires. It never throws: pieces that could not be there fail as `invalid-setup`.
 *
 * @example
 * ```ts
 * import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
 * import { createPosition, editPosition } from 'tag-team-rules/tag-team';
 *
 * const start = createPosition({ teams: [[joan, golem], [bodvar, shango]] });
 * if (!start.ok) throw new Error(start.error.message);
 * const edited = editPosition(start.position, { joan: { hp: 3 } });
 * edited.ok && edited.fighters[0].map(({ hp }) => hp); // => [3, 25]
 * ```
 */
export function editPosition(position: Position, edits: Readonly<Record<FighterId, FighterEdit>>): Outcome {
  return attempt(() => {
    const saved = openPosition(position);
    refuseIfOver(saved);
    const sitting = sitDown(saved, tableOf(saved));
    editById(sitting.table, readSetup(editsSchema(), edits), '');
    return standUp(sitting, null);
  });
}

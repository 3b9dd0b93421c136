import type { WdfAction } from '../actions/all.js';
import type { OffenseNote, RulingNote } from '../model/book.js';
import type { VisibleDuel } from '../model/view.js';

/** All that one viewer may know of a duel, and all that a UI needs. */
export interface WdfView extends VisibleDuel {
  /** Every offense, rewind and ruling, oldest first. */
  readonly refereeLog: readonly (OffenseNote | RulingNote)[];
  /** The kinds of free-form report that this viewer may make now. `legalActions` lists everything else. */
  readonly reports: readonly WdfAction['type'][];
}

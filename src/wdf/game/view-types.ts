import type { WdfAction } from '../actions/all.js';
import type { VisibleDuel } from '../model/view.js';

/** All that one viewer may know of a duel, and all that a UI needs. */
export interface WdfView extends VisibleDuel {
  /** The kinds of free-form report that this viewer may make now. `legalActions` lists everything else. */
  readonly reports: readonly WdfAction['type'][];
}

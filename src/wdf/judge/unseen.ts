// A card that is picked unseen takes the zone that it would have taken by its id. Judging cannot know which card it
// is, so an accepted play is judged once more with the card's real face, only to choose its zone.
import { overridable } from '../../core/overrides.js';
import { definitionOf, type WdfAction } from '../actions/all.js';
import type { CardPlay } from '../actions/card-plays.js';
import { attempt } from '../checks/refusals.js';
import { namedCard } from '../field/named-card.js';
import type { Table } from '../model/duel.js';
import { isBlindPick } from '../model/naming.js';
import type { WdfViewer } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import { withDecisions, type ActionEntry } from './judge.js';

/** Returns the entry with the zone that suits the real card, or as it is if no zone does. */
export const placeUnseenCard = /* @__PURE__ */ overridable(
  (table: Table, viewOf: (viewer: WdfViewer) => ActorView, entry: ActionEntry): ActionEntry => {
    const play = entry.type === 'correction' ? entry.play : entry;
    if (!('card' in play) || !isBlindPick(play.card)) return entry;
    const { decided: _, ...sent } = entry;
    const picked = namedCard(table, play.player, play.card).face;
    const view = { ...viewOf(sent.type === 'correction' ? 'referee' : play.player), picked };

    // A zone that was named may not suit the real card, as when it turns out to be a Field Spell.
    for (const action of [sent, withoutSlot(sent)]) {
      const judged = attempt(() => definitionOf(view, action.type).judge(view, action));
      if (judged.ok) return withDecisions(sent, judged.value);
    }
    return entry;
  },
);

function withoutSlot(action: WdfAction): WdfAction {
  if (action.type === 'correction') return { ...action, play: withoutSlot(action.play) as CardPlay };
  return 'slot' in action ? { ...action, slot: undefined } : action;
}

// The table of Illegal Tags, and the refusals that come just before it.
import { overridable } from '../../core/overrides.js';
import type { ActionType, WdfAction } from '../actions/all.js';
import { refuse } from '../checks/refusals.js';
import type { Offense } from '../model/book.js';
import { partnerOf, teamOf, type Seat } from '../model/seats.js';
import type { ActorView, VisibleDuel } from '../model/view.js';

const isTag = (type: ActionType): boolean => type === 'tag' || type === 'hot-tag';
const isNeverOffense = (type: ActionType): boolean => type === 'concede' || type === 'roll' || type === 'choose-start';

export function needPartnerForTag({ players }: VisibleDuel, player: Seat, type: ActionType): void {
  if (isTag(type) && players[partnerOf(player)].eliminated) {
    refuse('partner-eliminated', { player, partner: partnerOf(player) });
  }
}

/** Refuses the plays that nobody may make in the tag window, or between turns 4 and 5. */
export function needPlayUnderWay({ phase }: VisibleDuel, type: ActionType): void {
  if (isTag(type) || isNeverOffense(type)) return;
  if (phase === null) refuse('between-stages');
  if (phase === 'tag-window' && type !== 'enter-phase' && type !== 'end-turn') refuse('in-tag-window');
}

/** Teams tag "at the end of each turn", so a tag while the other team is still in its End Phase is only early. */
export const needTagNotEarly = /* @__PURE__ */ overridable(
  ({ stage, phase, turnTeam }: ActorView, player: Seat, type: ActionType): void => {
    if (type === 'tag' && stage === 'tag' && phase === 'end' && turnTeam !== teamOf(player)) refuse('tag-too-early');
  },
);

/**
 * Returns the first Illegal Tag that a player's action commits, if any. There is no tagging in the first four turns
 * (the opening setup rounds), and by default a team may not use more than 1 Hot Tag.
 */
export function findOffense(view: VisibleDuel, player: Seat, action: WdfAction): Offense | undefined {
  const { stage, phase, turnTeam, rules } = view;
  const { type } = action;
  if (isNeverOffense(type)) return undefined;
  const team = view.teams[teamOf(player)];
  const isOwnTurn = turnTeam === teamOf(player);
  const isOwnWindow = isOwnTurn && phase === 'tag-window';
  const isBenched = turnTeam !== null && team.active !== player;
  const declinesTag = isOwnWindow && type === 'enter-phase' && action.phase === 'draw';

  if (isTag(type) && stage === 'opening') return 'tag-in-opening';
  if (type === 'hot-tag' && team.hotTags === 0) return 'extra-hot-tag';
  if (isBenched && (type === 'attack' || type === 'battle')) return 'benched-attack';
  if (isBenched && type !== 'tag' && !declinesTag) return 'benched-action';
  if (type === 'tag' && !isOwnWindow) return 'mistimed-tag';
  if (type === 'hot-tag' && !(phase === 'battle' && (isOwnTurn || rules.hotTagWindow === 'either-turn')))
    return 'mistimed-tag';
  return undefined;
}

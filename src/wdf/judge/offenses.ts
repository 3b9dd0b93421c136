import { fail } from '../../core/result.js';
import type { Offense, WdfAction } from '../actions/actions.js';
import { isSeat, partnerOf, teamOf, type Seat } from '../duel/seats.js';
import type { WdfView } from '../game/view-types.js';
import type { Refused } from './refused.js';

type ActionType = WdfAction['type'];

export const OFFENSES: Readonly<Record<Offense, string>> = {
  'tag-in-opening': 'There is no tagging of any kind in turns 1 to 4.',
  'extra-hot-tag': 'The team has no Hot Tag left.',
  'benched-attack': 'Only the tagged-in player may attack.',
  'benched-action': 'Only the tagged-in player may make plays.',
  'mistimed-tag': "A tag belongs in the team's own tag window, and a Hot Tag in the Battle Phase that allows it.",
};

const isTag = (type: ActionType): boolean => type === 'tag' || type === 'hot-tag';
const isNeverOffense = (type: ActionType): boolean => type === 'concede' || type === 'roll' || type === 'choose-start';

export function judgePartner({ players }: WdfView, player: Seat, type: ActionType): Refused | undefined {
  if (!isTag(type) || !players[partnerOf(player)].eliminated) return undefined;
  return fail('no-partner', `${partnerOf(player)} has been eliminated, so there is nobody to tag.`);
}

/** The plays that the tag window, and the time between turns 4 and 5, refuse to everyone. */
export function judgePause({ phase }: WdfView, type: ActionType): Refused | undefined {
  if (isTag(type) || isNeverOffense(type)) return undefined;
  if (phase === null)
    return fail('wrong-stage', 'There are no plays between turns 4 and 5; roll and choose starters first.');
  if (phase !== 'tag-window' || type === 'enter-phase' || type === 'end-turn') return undefined;
  return fail(
    'wrong-phase',
    'There are no plays in the tag window; the turn team must tag or enter the Draw Phase first.',
  );
}

/** The first row of the table of Illegal Tags that fits an act of the view's owner. */
export function findOffense(view: WdfView, action: WdfAction): Offense | undefined {
  const { viewer: player, stage, phase, turnTeam, rules } = view;
  const { type } = action;
  if (!isSeat(player) || isNeverOffense(type)) return undefined;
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

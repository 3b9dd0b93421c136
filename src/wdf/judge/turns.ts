import { fail } from '../../core/result.js';
import type { ChooseStartAction, EnterPhaseAction } from '../actions/actions.js';
import { PHASES, type Phase } from '../duel/duel.js';
import { choosingTeam } from '../duel/roll.js';
import { HAND_LIMIT } from '../duel/rules.js';
import { partnerOf, teamOf, type Seat } from '../duel/seats.js';
import type { WdfView } from '../game/view-types.js';
import { needOwnTurn, type Refused } from './refused.js';

export function judgePhase(view: WdfView, { player, phase }: EnterPhaseAction): Refused | undefined {
  const notOwnTurn = needOwnTurn(view, player, 'change the phase');
  if (notOwnTurn) return notOwnTurn;
  // The tag window is not in the list, and so comes before every phase.
  if (PHASES.indexOf(phase) <= PHASES.indexOf(view.phase as Phase)) {
    return fail(
      'wrong-phase',
      `Phases only go forwards, and the turn is in "${String(view.phase)}"; enter a later one or end the turn.`,
    );
  }
  if (phase === 'main2' && view.phase !== 'battle') {
    return fail('wrong-phase', 'Main Phase 2 is reached only from the Battle Phase.');
  }
  if (phase === 'battle' && !view.battleAllowed) {
    const { firstBattleTurn } = view.rules;
    const why = view.turn < firstBattleTurn ? `the first is in turn ${firstBattleTurn}` : 'a penalty skips it';
    return fail('no-battle-phase', `This turn has no Battle Phase: ${why}.`);
  }
  return undefined;
}

export function judgeEndTurn(view: WdfView, player: Seat): Refused | undefined {
  const notOwnTurn = needOwnTurn(view, player, 'end the turn');
  if (notOwnTurn) return notOwnTurn;
  const { hand, deck } = view.players[player];
  if (view.phase !== 'tag-window' || !view.hasDecks) return overHandLimit(`${player} holds`, hand.count);
  // The draw is still to come. If it fails, the partner comes in and ends the turn with their own hand.
  const held = deck.count > 0 ? hand.count + 1 : view.players[partnerOf(player)].hand.count;
  return overHandLimit('After the draw, the turn player would hold', held);
}

function overHandLimit(who: string, count: number): Refused | undefined {
  if (count <= HAND_LIMIT) return undefined;
  return fail(
    'hand-limit',
    `${who} ${count} cards, and must play or discard down to ${HAND_LIMIT} before the turn can end.`,
  );
}

export function judgeTag({ teams }: WdfView, player: Seat): Refused | undefined {
  if (!teams[teamOf(player)].tagBarred) return undefined;
  return fail('tag-barred', 'After a forced tag the team may not tag in this window; enter the Draw Phase.');
}

export function judgeRoll({ stage }: WdfView): Refused | undefined {
  return stage === 'roll' ? undefined : fail('wrong-stage', 'The dice are rolled once, after turn 4.');
}

export function judgeStart(view: WdfView, { player, starter, first }: ChooseStartAction): Refused | undefined {
  const { stage, roll, teams, players } = view;
  if (stage !== 'choose-start' || !roll)
    return fail('wrong-stage', 'Starters are chosen after the roll, before turn 5.');
  const team = choosingTeam(roll);
  if (teamOf(player) !== team) return fail('not-your-turn', `It is team ${team}'s turn to choose.`);
  if (team === roll.winner && !first) {
    return fail(
      'invalid-option',
      'The winner of the roll also chooses which team goes first: give "A" or "B" as first.',
    );
  }
  if (team !== roll.winner && first) {
    return fail('invalid-option', 'Only the winner of the roll chooses which team goes first; leave first out.');
  }
  if (teamOf(starter) !== team || players[starter].eliminated) {
    return fail('invalid-option', `The starter must be a living member of team ${team}, not ${starter}.`);
  }
  const { forcedIn } = teams[team];
  if (forcedIn && forcedIn !== starter && !players[forcedIn].eliminated) {
    return fail('invalid-option', `After the team's third offense, ${forcedIn} must start.`);
  }
  return undefined;
}

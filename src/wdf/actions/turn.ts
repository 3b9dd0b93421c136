// Moving the turn on, and the hand limit at its end.
import { findCard, needInHand } from '../checks/cards.js';
import { refuse } from '../checks/refusals.js';
import { isRefereeView, needOwnTurn } from '../checks/timing.js';
import { setPhase } from '../duel/phases.js';
import { advanceTo, finishTurn, skipDrawPhase } from '../duel/turns.js';
import { pieceOf, toGraveyard } from '../field/zones.js';
import { PHASES, type Duel, type Phase } from '../model/duel.js';
import { HAND_LIMIT } from '../model/rules.js';
import { partnerOf, teamOf, type Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import { forPlayer, type BaseAction, type Definition } from './definition.js';

/**
 * Moves the turn to a later phase. In the tag window, either member of the team may decline to tag by entering `draw`.
 *
 * @interface
 */
export type EnterPhaseAction = BaseAction<'enter-phase'> & {
  /** The player who changes the phase. */
  readonly player: Seat;
  /** The phase to enter, which must be later than the current one. `main2` can be entered only from `battle`. */
  readonly phase: Phase;
  /**
   * Set this if a card effect skips the draw (by going from the tag window to `standby`), or begins another Battle
   * Phase (from `battle` or `main2`).
   */
  readonly byEffect?: boolean;
};

export const enterPhase: Definition<EnterPhaseAction> = {
  fields: ({ byPlayer, phase, flag }) => ({ ...byPlayer, phase, byEffect: flag }),
  candidates: (view) => forPlayer(view, (player) => PHASES.map((phase) => ({ type: 'enter-phase', player, phase }))),
  judge(view, { player, phase, byEffect }) {
    needOwnTurn(view, player);
    const battlesAgain = byEffect && phase === 'battle' && isPastMain1(view);
    // The tag window is not in the list, and so comes before every phase.
    if (!battlesAgain && PHASES.indexOf(phase) <= PHASES.indexOf(view.phase as Phase))
      refuse('earlier-phase', { phase, current: view.phase });
    if (phase === 'main2' && view.phase !== 'battle') refuse('main2-needs-battle');
    if (phase === 'battle' && !view.battleAllowed) {
      const { firstBattleTurn } = view.rules;
      if (view.turn < firstBattleTurn) refuse('battle-too-early', { firstBattleTurn });
      refuse('battle-skipped', { team: teamOf(player) });
    }
    if (battlesAgain && view.hotTagged) refuse('battle-hot-tagged');
  },
  perform(table, { phase, byEffect }) {
    if (byEffect && phase === 'standby' && table.duel.phase === 'tag-window') skipDrawPhase(table);
    else if (phase === 'battle' && isPastMain1(table.duel)) setPhase(table, 'battle');
    else advanceTo(table, phase);
  },
};

const isPastMain1 = ({ phase }: Pick<Duel, 'phase'>): boolean => phase === 'battle' || phase === 'main2';

/** Ends the turn, from any phase. @interface */
export type EndTurnAction = BaseAction<'end-turn'> & {
  /** The player whose turn ends. */
  readonly player: Seat;
  /** Set this if a card effect lets the player end the turn with more cards than the hand limit. */
  readonly byEffect?: boolean;
};

export const endTurn: Definition<EndTurnAction> = {
  fields: ({ byPlayer, flag }) => ({ ...byPlayer, byEffect: flag }),
  candidates: (view) => forPlayer(view, (player) => [{ type: 'end-turn', player }]),
  judge(view, { player, byEffect }) {
    needOwnTurn(view, player);
    if (byEffect) return;
    const { hand, deck } = view.players[player];
    if (view.phase === 'tag-window' && view.hasDecks) {
      // The draw is still to come. If it fails, the partner comes in and ends the turn with their own hand.
      const holder = deck.count > 0 ? player : partnerOf(player);
      const count = view.players[holder].hand.count + Number(deck.count > 0);
      needHandLimit(holder, count, true);
    } else {
      needHandLimit(player, hand.count, false);
    }
  },
  perform: finishTurn,
};

function needHandLimit(player: Seat, count: number, afterDraw: boolean): void {
  if (count > HAND_LIMIT) refuse('over-hand-limit', { player, count, afterDraw, limit: HAND_LIMIT });
}

/**
 * Discards a card for the hand limit, and moves the turn to its End Phase. To discard for an effect, use `move`.
 *
 * @interface
 */
export type DiscardAction = BaseAction<'discard'> & {
  /** The turn player, who must hold more than six cards. */
  readonly player: Seat;
  /** The id of a card in the hand. */
  readonly card: string;
};

export const discard: Definition<DiscardAction> = {
  fields: ({ byPlayer, id }) => ({ ...byPlayer, card: id }),
  candidates: (view) =>
    forPlayer(view, (player) => {
      const { count, cards } = view.players[player].hand;
      return count > HAND_LIMIT ? cards.map(({ id }) => ({ type: 'discard', player, card: id })) : [];
    }),
  judge(view, { player, card }) {
    if (!isRefereeView(view)) needDiscardDue(view, player);
    needInHand(findCard(view, player, card), player);
  },
  perform(table, { card }) {
    advanceTo(table, 'end');
    toGraveyard(table, pieceOf(table.duel, card), 'hand-limit');
  },
  correct(table, { card }) {
    toGraveyard(table, pieceOf(table.duel, card), 'hand-limit');
  },
};

function needDiscardDue(view: ActorView, player: Seat): void {
  needOwnTurn(view, player);
  if (view.players[player].hand.count <= HAND_LIMIT) refuse('within-hand-limit', { player, limit: HAND_LIMIT });
}

import * as v from 'valibot';
import { isSameJson } from '../../core/frozen.js';
import { overridable } from '../../core/overrides.js';
import { kind, variant, type Schema } from '../../core/schema.js';
import { refuse } from '../checks/refusals.js';
import { isRefereeView, needLiving } from '../checks/timing.js';
import { isMainDeckCard } from '../field/zones.js';
import { teamOf } from '../model/seats.js';
import { visibleCards, type ActorView, type CardView } from '../model/view.js';
import { CARD_PLAYS, cardPlayOf, type CardPlay } from './card-plays.js';
import type { BaseAction, Definition } from './definition.js';
import type { MoveAction } from './move.js';

/**
 * Lets the referee fix a mistake by making a card play on behalf of a player who is still in the duel. The player may
 * be tagged in or benched, and the play may be made at any time before the duel ends, as if by an effect. A correction
 * is never an offense. A correction that would change nothing is refused.
 *
 * @interface
 */
export type CorrectionAction = BaseAction<'correction'> & {
  /**
   * The play, with card ids from the referee's view. The play itself appears in no event or log, and any `step` in it
   * is ignored.
   */
  readonly play: CardPlay;
  /** The referee's reason, which everyone can read. */
  readonly reason?: string;
};

export const correction: Definition<CorrectionAction> = {
  fields(parts) {
    const plays = Object.entries(CARD_PLAYS).map(([type, { fields }]) => kind(type, fields(parts)));
    return { step: parts.step, play: variant('type', plays) as Schema<CardPlay>, reason: v.optional(parts.reason) };
  },
  reportable: (view) => isRefereeView(view) && !view.result,
  judge(view, { play }) {
    needLiving(view, play.player);
    const decided = cardPlayOf(view, play.type).judge(view, byEffect(play));
    const whole = { ...play, ...decided } as CardPlay;
    needChange(view, whole);
    return { play: whole };
  },
  perform(table, { play, reason = null }, recall) {
    table.log?.push({ type: 'corrected', player: play.player, reason });
    const { perform, correct = perform } = cardPlayOf(table, play.type);
    correct(table, byEffect(play), recall);
  },
};

/** A play that has no `byEffect` of its own ignores the field. */
const byEffect = (play: CardPlay): CardPlay & { byEffect: true } => ({ ...play, byEffect: true });

/** Otherwise the log would announce a correction although the table is as it was. */
export const needChange = /* @__PURE__ */ overridable((view: ActorView, play: CardPlay): void => {
  if (changesNothing(view, play)) refuse('changes-nothing');
});

/** The plays that are not listed here always change something, or are refused when they would not. */
function changesNothing(view: ActorView, play: CardPlay): boolean {
  const card = 'card' in play ? visibleCards(view).find(({ id }) => id === play.card) : undefined;
  switch (play.type) {
    case 'describe': {
      const { face, listed = {} } = card!;
      const { kind: _, ...fixed } = listed;
      return isSameJson(face, { ...face, ...play.details, ...fixed });
    }
    case 'change-stats':
      return (['atk', 'def', 'level'] as const).every((stat) => {
        const printed = typeof card!.face?.[stat] === 'number' ? card!.face[stat] : null;
        return play[stat] === undefined || (play[stat] ?? printed) === card!.monster![stat];
      });
    case 'counters':
      return play.change === 0;
    case 'equip':
      return card!.equippedTo === play.to;
    case 'show':
      return view.players[play.seat ?? play.player].shown.includes(play.zone);
    case 'move':
      return card !== undefined && !play.details && staysInPlace(view, card, play);
    default:
      return false;
  }
}

function staysInPlace(view: ActorView, { zone, seat, slot, owner, face, faceUp }: CardView, play: MoveAction): boolean {
  if (zone === 'extra-deck') {
    const isMain = isMainDeckCard(face ?? {}, view.hasDecks);
    if (play.to === 'extra-deck') return faceUp === (isMain || (play.faceUp ?? false));
    // An Extra Deck monster that is sent to the hand or the Deck comes back face-down.
    return !faceUp && !isMain && (play.to === 'hand' || play.to === 'deck');
  }
  if (zone !== play.to || zone === 'deck' || play.bottom) return false;
  if (zone === 'hand') return seat === (play.seat ?? owner);
  if (zone === 'monster') return seat === play.seat && slot === play.slot;
  const isSameZone = zone !== 'spell-trap' || (teamOf(seat) === teamOf(play.seat ?? play.player) && slot === play.slot);
  return isSameZone && faceUp === (play.faceUp ?? true);
}

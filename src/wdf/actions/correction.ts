import * as v from 'valibot';
import { kind, variant, type Schema } from '../../core/schema.js';
import { isRefereeView, needLiving } from '../checks/timing.js';
import { CARD_PLAYS, cardPlayOf, type CardPlay } from './card-plays.js';
import type { BaseAction, Definition } from './definition.js';

/**
 * The referee corrects the table by making a card play in a living seat's name: benched or not, at any time before the
 * end, and as if by an effect. It is never an offense.
 * @interface
 */
export type CorrectionAction = BaseAction<'correction'> & {
  /** The play, with ids from the referee's view. It is in no event or log, and any `step` in it is ignored. */
  readonly play: CardPlay;
  /** Why, for everyone to read. */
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
    return { play: { ...play, ...decided } as CardPlay };
  },
  perform(table, { play, reason = null }, recall) {
    table.log?.push({ type: 'corrected', player: play.player, reason });
    const { perform, correct = perform } = cardPlayOf(table, play.type);
    correct(table, byEffect(play), recall);
  },
};

/** A play that has no `byEffect` of its own ignores the field. */
const byEffect = (play: CardPlay): CardPlay & { byEffect: true } => ({ ...play, byEffect: true });

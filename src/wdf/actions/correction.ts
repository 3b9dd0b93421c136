import * as v from 'valibot';
import { seal } from '../../core/frozen.js';
import { kind, variant, type Schema } from '../../core/schema.js';
import { needLiving } from '../checks/players.js';
import { asReferee } from '../checks/timing.js';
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
  reportable: (view) => asReferee(view) && !view.result,
  judge(view, { play }) {
    needLiving(view, play.player);
    const choices = cardPlayOf(play.type).judge(view, byEffect(play));
    return { play: seal({ ...play, ...choices, step: undefined } as CardPlay) };
  },
  perform(table, { play, reason = null }, recall) {
    table.log?.push({ type: 'corrected', player: play.player, reason });
    const { perform, correct = perform } = cardPlayOf(play.type);
    correct(table, byEffect(play), recall);
  },
};

/** A play that has no limits to lift ignores it. */
const byEffect = (play: CardPlay): CardPlay & { byEffect: true } => ({ ...play, byEffect: true });

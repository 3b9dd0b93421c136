import { teamOf, type CardPlay, type Seat, type WdfAction } from 'tag-team-rules/wdf';
import { faceOf } from './faces';
import { flag, only, seatOptions, select, text, type Answers, type Field, type Form } from './form';
import { playerOf, type Origin } from './origin';

const isCorrection = (answers: Answers) => answers.flag('correction') === true;
const CORRECTION = [
  flag('correction', 'Referee’s correction'),
  ...only(isCorrection, { ...text('reason', 'Reason'), wide: true }),
];

const asReported = (play: CardPlay, answers: Answers): WdfAction =>
  isCorrection(answers) ? { type: 'correction', play, reason: answers.text('reason') } : play;

/**
 * A form for a card play. The referee can always say that someone else made it, which is how offenses come up, or make
 * it in that player's name as a correction.
 */
export function playForm(
  origin: Origin,
  title: string,
  fields: readonly Field[],
  build: (player: Seat, answers: Answers) => CardPlay | string,
): Form {
  const player = { ...select('player', 'Played by', seatOptions(origin.view)), initial: origin.actor };
  return {
    title,
    fields: [...fields, player, ...CORRECTION],
    build(answers) {
      const play = build(playerOf(origin, answers), answers);
      return typeof play === 'string' ? play : asReported(play, answers);
    },
  };
}

/** For a play that takes no `details`: whatever is entered about the card is reported first, by the card's own team. */
export function describedFirst({ view, actor, card }: Origin, form: Form): Form {
  const player = view.teams[teamOf(actor)].active;
  return {
    ...form,
    prelude(answers) {
      const details = faceOf(answers);
      if (typeof card !== 'string' || !details) return undefined;
      return asReported({ type: 'describe', player, card, details }, answers);
    },
  };
}

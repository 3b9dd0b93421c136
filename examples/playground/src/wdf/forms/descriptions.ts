// Saying what a card is after it came into play.
import type { CardView } from 'tag-team-rules/wdf';
import { faceOf, WHOLE_FACE } from './faces';
import { text, type Form } from './form';
import { describing, type Origin } from './origin';
import { playForm } from './play-form';

/** Fills in what is unknown. No form once all is known. */
export function describe(origin: Origin, { id }: CardView): Form[] {
  const fields = describing(origin, WHOLE_FACE);
  const form = playForm(origin, 'Name or describe', fields, (player, answers) => {
    const details = faceOf(answers);
    return details ? { type: 'describe', player, card: id, details } : 'Enter something about the card.';
  });
  return fields.length > 0 ? [form] : [];
}

/** Changes what was stated, which only the referee may do. */
export function fixTypo({ actor }: Origin, { id }: CardView): Form {
  return {
    title: 'Fix a typo',
    fields: [...WHOLE_FACE, { ...text('reason', 'Reason'), wide: true }],
    build(answers) {
      const details = faceOf(answers);
      if (!details) return 'Enter only what was wrong.';
      const play = { type: 'describe', player: actor, card: id, details } as const;
      return { type: 'correction', play, reason: answers.text('reason') };
    },
  };
}

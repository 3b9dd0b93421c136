// Which card a play is about, and what has to be asked to name it.
import type { CardFace, CardRef, Place, Seat, WdfView, Zone } from 'tag-team-rules/wdf';
import { faceOf, unanswered } from './faces';
import { rare, select, type Answers, type Field } from './form';

/** Where a play starts from. */
export interface Origin {
  readonly view: WdfView;
  readonly actor: Seat;
  /** The card. Without one, the referee describes a card from the table. */
  readonly card?: CardRef;
  /** What the engine knows of a card that has an id, whether or not that is on screen. */
  readonly known?: CardFace;
  /** The empty zone that was tapped. */
  readonly tapped?: Place;
}

const FROM = select('from', 'From', {
  '': 'As usual',
  hand: 'Hand',
  deck: 'Deck',
  'extra-deck': 'Extra Deck',
  graveyard: 'Graveyard',
  banished: 'Banished',
});

/** Those of `fields` that are worth asking. Nobody can describe a card that is picked unseen. */
export function describing({ card, known }: Origin, fields: readonly Field[]): Field[] {
  if (!card) return [...fields, ...rare(FROM)];
  return known ? unanswered(known, fields) : [];
}

export const cardOf = ({ card }: Origin, answers: Answers): CardRef =>
  card ?? { ...faceOf(answers), from: answers.text<Zone>('from') };

/** The `card` and `details` of a play that has both. */
export const naming = (origin: Origin, answers: Answers) => ({
  card: cardOf(origin, answers),
  details: origin.card ? faceOf(answers) : undefined,
});

// Which card a play is about, and what has to be asked to name it.
import type { CardFace, CardRef, Place, Seat, WdfView, Zone } from 'tag-team-rules/wdf';
import { completionsOf, findListed, hasCardData, type DeckList } from './deck-lists';
import { faceOf, NAME, unanswered } from './faces';
import { select, type Answers, type Field } from './form';

/** Where a play starts from. */
export interface Origin {
  readonly view: WdfView;
  readonly actor: Seat;
  /** The card. Without one, the referee describes a card from the table. */
  readonly card?: CardRef;
  /** What the engine knows of a card that has an id, whether or not that is on screen. */
  readonly known?: CardFace;
  /** The owner of a card that has an id. Any other card belongs to whoever plays it. */
  readonly owner?: Seat;
  /** Where a card that has an id lies, or where a described card comes from unless the referee says otherwise. */
  readonly from?: Zone;
  /** The empty zone that was tapped. */
  readonly tapped?: Place;
  /** A view that holds the deck lists. It is used to look up what is typed, and is never shown. */
  readonly secrets?: WdfView;
}

const FROM = select('from', 'From', {
  '': 'As usual',
  hand: 'Hand',
  deck: 'Deck',
  'extra-deck': 'Extra Deck',
  graveyard: 'Graveyard',
  banished: 'Banished',
});

export const playerOf = ({ actor }: Origin, answers: Answers) => answers.text<Seat>('player') ?? actor;

/** The owner's list in a paper duel. It is empty in any other duel. */
const listOf = ({ view, secrets, owner }: Origin, player: Seat): DeckList =>
  (view.hasDecks ? null : secrets?.players[owner ?? player].deckList) ?? [];

/** Whether a card's name is enough, because the card data says the rest. */
export const nameIsEnough = (origin: Origin) => hasCardData(listOf(origin, origin.actor));

/** Those of `fields` that are worth asking. Nobody can describe a card that is picked unseen. */
export function describing(origin: Origin, fields: readonly Field[]): Field[] {
  const { card, known, from } = origin;
  const complete = (answers: Answers) =>
    completionsOf(listOf(origin, playerOf(origin, answers)), answers.text(NAME.name) ?? '');
  const asked = fields.flatMap((field) => {
    if (field.name === NAME.name) return [{ ...field, complete }];
    return nameIsEnough(origin) ? [] : [field];
  });
  if (!card) return [...asked, { ...FROM, initial: from, rare: !from }];
  return known ? unanswered(known, asked) : [];
}

/** All that is known of the card so far: from the duel, from the answers, and from its owner's list. */
export function faceSoFar(origin: Origin, answers: Answers): CardFace {
  const typed = faceOf(answers) ?? {};
  return { ...findListed(listOf(origin, playerOf(origin, answers)), typed), ...origin.known, ...typed };
}

export const cardOf = ({ card }: Origin, answers: Answers): CardRef =>
  card ?? { ...faceOf(answers), from: answers.text<Zone>('from') };

/** The `card` and `details` of a play that has both. */
export const naming = (origin: Origin, answers: Answers) => ({
  card: cardOf(origin, answers),
  details: origin.card ? faceOf(answers) : undefined,
});

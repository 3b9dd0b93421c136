import type { CardView, Seat } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from './CardTile';

/** The cards of a player's Deck and Extra Deck that lie face-up for everyone to see. */
export function OpenCards({ seat }: { seat: Seat }) {
  const { name, deck, extraDeck } = useDuel().table.players[seat];
  return (
    <>
      <FaceUp label={`Excavated from ${name}’s Deck`} note=", top first" cards={deck.cards} />
      <FaceUp label={`Face-up in ${name}’s Extra Deck`} cards={extraDeck.cards} />
    </>
  );
}

function FaceUp({ label, note, cards }: { label: string; note?: string; cards: readonly CardView[] }) {
  // With the secrets shown, a pile also lists its face-down cards.
  const faceUp = cards.filter((card) => card.faceUp);
  return (
    faceUp.length > 0 && (
      <div className="wdf-open-cards" role="group" aria-label={label}>
        <span className="wdf-zones-name">
          {label}
          {note}
        </span>
        <CardList cards={faceUp} />
      </div>
    )
  );
}

import { view, type Seat } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from './CardTile';

export function Excavated({ seat }: { seat: Seat }) {
  const { state } = useDuel();
  // A spectator sees only the excavated cards of a Deck, where the referee would see a search as well.
  const { name, deck } = view(state, 'spectator').players[seat];
  const label = `Excavated from ${name}’s Deck`;
  return (
    deck.cards.length > 0 && (
      <div className="wdf-excavated" role="group" aria-label={label}>
        <span className="wdf-zones-name">{label}, top first</span>
        <CardList cards={deck.cards} />
      </div>
    )
  );
}

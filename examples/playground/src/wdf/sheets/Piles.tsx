import type { CardView, Place, PlayerView } from 'tag-team-rules/wdf';
import { CardList } from '../field/CardTile';

export const PILES = [
  ['hand', 'Hand'],
  ['deck', 'Deck'],
  ['extraDeck', 'Extra Deck'],
] as const;

export function Pile({ label, cards, tapped }: { label: string; cards: readonly CardView[]; tapped?: Place }) {
  return (
    cards.length > 0 && (
      <div role="group" aria-label={label}>
        <h3>{label}</h3>
        <CardList cards={cards} tapped={tapped} />
      </div>
    )
  );
}

export function PlayerPiles({ player, tapped }: { player: PlayerView; tapped?: Place }) {
  return PILES.map(([pile, label]) => <Pile key={pile} label={label} cards={player[pile].cards} tapped={tapped} />);
}

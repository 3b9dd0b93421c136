import { teamOf, view, type CardView, type Place } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from '../field/CardTile';
import { zonePlays } from '../forms/card-plays';
import { Menu } from './Menu';
import { Pile, PlayerPiles } from './Piles';
import { Sheet } from './Sheet';
import { usePeek } from './usePeek';

export function PileSheet({ title, cards }: { title: string; cards: readonly CardView[] }) {
  return (
    <Sheet title={title} note={cards.length > 0 ? 'The top card comes first.' : 'No cards.'}>
      <CardList cards={[...cards].reverse()} />
    </Sheet>
  );
}

/** What can go in an empty zone: a card that the duel holds or, without decks, one that is described. */
export function ZoneSheet(tapped: Place) {
  const { state, table } = useDuel();
  const { player, peekButton } = usePeek(tapped.seat);
  const { graveyard, banished } = table.teams[teamOf(tapped.seat)];
  return (
    <Sheet title={`${player.name} plays a card`}>
      {table.hasDecks && peekButton}
      <Menu forms={zonePlays(table, tapped, view(state, 'referee'))} />
      {tapped.slot === 'extra' ? (
        <Pile label="Extra Deck" cards={player.extraDeck.cards} tapped={tapped} />
      ) : (
        <>
          <PlayerPiles player={player} tapped={tapped} />
          <Pile label="Graveyard" cards={graveyard} tapped={tapped} />
          <Pile label="Banished" cards={banished} tapped={tapped} />
        </>
      )}
    </Sheet>
  );
}

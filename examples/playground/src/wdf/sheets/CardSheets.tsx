import { teamOf, type CardView, type Place } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from '../field/CardTile';
import { spellOrTrap } from '../forms/moves';
import { makeToken, normalSummon, specialSummon, xyzSummon } from '../forms/summons';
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
  const { table } = useDuel();
  const { zone, seat } = tapped;
  const { player, peekButton } = usePeek(seat);
  const { graveyard, banished } = table.teams[teamOf(seat)];
  const origin = { view: table, actor: seat, tapped };
  const described =
    zone === 'monster'
      ? [normalSummon(origin), specialSummon(origin), xyzSummon(origin)]
      : [spellOrTrap('set-card', origin), spellOrTrap('activate', origin)];
  return (
    <Sheet title={`${player.name} plays a card`}>
      {table.hasDecks && peekButton}
      <Menu forms={[...(table.hasDecks ? [] : described), ...(zone === 'monster' ? [makeToken(origin)] : [])]} />
      <PlayerPiles player={player} tapped={tapped} />
      <Pile label="Graveyard" cards={graveyard} tapped={tapped} />
      <Pile label="Banished" cards={banished} tapped={tapped} />
    </Sheet>
  );
}

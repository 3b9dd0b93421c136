import type { CardView, Place } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from '../field/CardTile';
import { makeToken, normalSummon, specialSummon, spellOrTrap } from '../forms/entries';
import { MenuSheet } from './Menu';
import { PlayerSheet } from './PlayerSheet';
import { Sheet } from './Sheet';

export function PileSheet({ title, cards }: { title: string; cards: readonly CardView[] }) {
  return (
    <Sheet title={title} note={cards.length > 0 ? 'The top card comes first.' : 'No cards.'}>
      <CardList cards={[...cards].reverse()} />
    </Sheet>
  );
}

/** What can go in an empty zone. In a dealt duel that is a card of the player's, so their sheet opens. */
export function ZoneSheet({ zone, seat, slot }: Place) {
  const { table } = useDuel();
  if (table.hasDecks) return <PlayerSheet seat={seat} />;
  const origin = { view: table, actor: seat, slot: slot ?? undefined };
  const forms =
    zone === 'monster'
      ? [normalSummon(origin), specialSummon(origin), makeToken(origin)]
      : [spellOrTrap('set-card', origin), spellOrTrap('activate', origin)];
  return <MenuSheet title={`${table.players[seat].name} plays a card`} forms={forms} />;
}

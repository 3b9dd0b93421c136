import { useState } from 'react';
import { view, type Seat } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardList } from '../field/CardTile';
import { confirmation } from '../forms/form';
import { deckPlays, playerPlays } from '../forms/player-plays';
import { FormSheet } from './FormSheet';
import { Menu } from './Menu';
import { Sheet } from './Sheet';

const PILES = [
  ['hand', 'Hand'],
  ['deck', 'Deck'],
  ['extraDeck', 'Extra Deck'],
] as const;

/** All that one player can do. A look at their secrets ends when the sheet closes. */
export function PlayerSheet({ seat }: { seat: Seat }) {
  const { state, table, open } = useDuel();
  const [peeking, setPeeking] = useState(false);
  const player = (peeking ? view(state, seat) : table).players[seat];

  function pickActionCard(card: string) {
    const form = confirmation('Use an Action Card', { type: 'action-card', player: seat, card });
    open(<FormSheet form={{ ...form, note: `${player.name}: ${card}` }} />);
  }

  return (
    <Sheet title={`${player.name}’s plays`}>
      {table.viewer === 'spectator' && (
        <button className="button" aria-pressed={peeking} onClick={() => setPeeking(!peeking)}>
          Show their secrets
        </button>
      )}
      <div className="wdf-two">
        {player.actionCards.map(({ name, used }, index) => (
          <button key={index} className="button" disabled={used || !name} onClick={() => name && pickActionCard(name)}>
            {name ? `${used ? 'Used' : 'Use'}: ${name}` : 'Hidden Action Card'}
          </button>
        ))}
      </div>
      {PILES.filter(([pile]) => player[pile].cards.length > 0).map(([pile, label]) => (
        <div key={pile} role="group" aria-label={label}>
          <h3>{label}</h3>
          <CardList cards={player[pile].cards} />
        </div>
      ))}
      <Menu forms={playerPlays(table, seat)} note={player.name} />
      {table.hasDecks && (
        <>
          <h3>{PILES.map(([pile, label]) => `${label} ${player[pile].count}`).join(' · ')}</h3>
          <Menu forms={deckPlays(table, seat)} note={`${player.name}’s cards`} />
        </>
      )}
    </Sheet>
  );
}

import { view, type Seat } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { deckPlays, unseenCards } from '../forms/deck-plays';
import { confirmation } from '../forms/form';
import { playerPlays } from '../forms/player-plays';
import { FormSheet } from './FormSheet';
import { Menu, MenuSheet } from './Menu';
import { PILES, PlayerPiles } from './Piles';
import { RegisteredList } from './RegisteredList';
import { Sheet } from './Sheet';
import { usePeek } from './usePeek';

/** All that one player can do. */
export function PlayerSheet({ seat }: { seat: Seat }) {
  const { state, table, open } = useDuel();
  const { player, peekButton } = usePeek(seat);

  function pickActionCard(card: string) {
    const form = confirmation('Use an Action Card', { type: 'action-card', player: seat, card });
    open(<FormSheet form={{ ...form, note: `${player.name}: ${card}` }} />);
  }

  return (
    <Sheet title={`${player.name}’s plays`}>
      {peekButton}
      <div className="wdf-two">
        {player.actionCards.map(({ name, used }, index) => (
          <button key={index} className="button" disabled={used || !name} onClick={() => name && pickActionCard(name)}>
            {name ? `${used ? 'Used' : 'Use'}: ${name}` : 'Hidden Action Card'}
          </button>
        ))}
      </div>
      <PlayerPiles player={player} />
      {!table.hasDecks && player.deckList && <RegisteredList list={player.deckList} />}
      <Menu forms={playerPlays(table, seat, view(state, 'referee'))} note={player.name} />
      {table.hasDecks && (
        <>
          <h3>{PILES.map(([pile, label]) => `${label} ${player[pile].count}`).join(' · ')}</h3>
          <Menu forms={deckPlays(table, seat)} note={`${player.name}’s cards`} />
          <h3>Play a card unseen</h3>
          <div className="wdf-menu">
            {unseenCards(table, seat).map((menu) => (
              <button
                key={menu.title}
                className="button"
                onClick={() => open(<MenuSheet {...menu} note={`${player.name}’s cards`} />)}
              >
                {menu.title}
              </button>
            ))}
          </div>
        </>
      )}
    </Sheet>
  );
}

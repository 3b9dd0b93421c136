import { teamOf, type Team } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { cardName } from '../words';
import { fieldCards, findOnTable } from './cards';

/** Which monster each of a team's equip cards is on, which a tile has no room to say. */
export function Equips({ team }: { team: Team }) {
  const { table } = useDuel();
  const links = fieldCards(table).flatMap((card) => {
    const wearer = teamOf(card.seat) === team && findOnTable(table, card.equippedTo);
    return wearer ? [{ card, wearer }] : [];
  });
  return (
    links.length > 0 && (
      <ul className="wdf-links">
        {links.map(({ card, wearer }) => (
          <li key={card.id}>
            {cardName(card)} is equipped to {cardName(wearer)}
          </li>
        ))}
      </ul>
    )
  );
}

import { view, type CardView } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { playsOf } from '../forms/card-plays';
import { POSITIONS } from '../forms/parts';
import { Menu } from '../sheets/Menu';
import { Sheet } from '../sheets/Sheet';
import { cardName } from '../words';

export function CardTile({ card }: { card: CardView }) {
  const { open } = useDuel();
  const { face, faceUp, monster, zone } = card;
  const stat = monster?.position === 'attack' ? 'atk' : 'def';
  const kind = face?.kind ?? (monster ? 'monster' : 'unknown');
  return (
    <button
      className="wdf-card"
      data-kind={face ? kind : 'hidden'}
      data-set={!faceUp && (zone === 'monster' || zone === 'spell-trap')}
      data-position={monster?.position}
      onClick={() => open(<CardSheet card={card} />)}
    >
      <span className={face ? 'wdf-card-name' : 'visually-hidden'}>{cardName(card)}</span>{' '}
      {face && monster && (
        <span className="wdf-card-stat">
          <small>{stat.toUpperCase()}</small> {monster[stat] ?? '?'}
        </span>
      )}
      {!monster && face?.atk !== undefined && (
        <span className="wdf-card-stat">
          {face.atk}/{face.def ?? '–'}
        </span>
      )}
      {monster && monster.materials.length > 0 && (
        <span className="wdf-card-materials">
          {monster.materials.length}
          <span className="visually-hidden"> materials</span>
        </span>
      )}
    </button>
  );
}

export function CardList({ cards }: { cards: readonly CardView[] }) {
  return (
    <div className="wdf-cards">
      {cards.map((card) => (
        <CardTile key={card.id} card={card} />
      ))}
    </div>
  );
}

/** What a tile opens. It lives here because it shows the card's materials as tiles in turn. */
function CardSheet({ card }: { card: CardView }) {
  const { state, table } = useDuel();
  const { face, monster, owner, seat } = card;
  const facts = [
    `Owner: ${table.players[owner].name}`,
    face?.level !== undefined && `Level ${face.level}`,
    face && monster && `ATK ${monster.atk ?? '?'} / DEF ${monster.def ?? '?'}`,
    monster && `${POSITIONS[monster.position]} Position`,
    monster?.attacked && 'Has attacked',
  ];
  return (
    <Sheet title={cardName(card)} note={facts.filter(Boolean).join(' · ')}>
      <Menu forms={playsOf(table, card, view(state, seat))} note={cardName(card)} />
      {monster && monster.materials.length > 0 && (
        <>
          <h3>Materials</h3>
          <CardList cards={monster.materials} />
        </>
      )}
    </Sheet>
  );
}

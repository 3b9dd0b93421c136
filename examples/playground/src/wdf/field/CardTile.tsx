import type { CardView } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { CardSheet } from '../sheets/CardSheets';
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

import type { CardView, Place } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { namedView } from '../duel/names';
import { playsOf } from '../forms/card-plays';
import { Menu } from '../sheets/Menu';
import { ReadyPlays } from '../sheets/ReadyPlays';
import { Sheet } from '../sheets/Sheet';
import { cardName } from '../words';
import { factsOf, marksOf } from './facts';

interface Props {
  card: CardView;
  /** The empty zone that a card is being picked for. */
  tapped?: Place;
}

export function CardTile({ card, tapped }: Props) {
  const { table, open } = useDuel();
  const { face, faceUp, monster, zone } = card;
  const stat = monster?.position === 'attack' ? 'atk' : 'def';
  const kind = face?.kind ?? (monster ? 'monster' : 'unknown');
  const marks = marksOf(table, card);
  return (
    <button
      className="wdf-card"
      data-kind={face ? kind : 'hidden'}
      data-set={!faceUp && (zone === 'monster' || zone === 'spell-trap')}
      data-position={monster?.position}
      onClick={() => open(<CardSheet card={card} tapped={tapped} />)}
    >
      <span className={face ? 'wdf-card-name' : 'visually-hidden'}>{cardName(card)}</span>{' '}
      {face && monster && (
        <span className="wdf-card-stat">
          {stat.toUpperCase()} {monster[stat] ?? '?'}
        </span>
      )}
      {!monster && face?.atk !== undefined && (
        <span className="wdf-card-stat">
          {face.atk}/{face.def ?? '–'}
        </span>
      )}
      {marks.length > 0 && (
        <span className="wdf-card-marks">
          {marks.map((mark) => (
            <span key={mark}>{mark}</span>
          ))}
        </span>
      )}
    </button>
  );
}

export function CardList({ cards, tapped }: { cards: readonly CardView[]; tapped?: Place }) {
  return (
    <div className="wdf-cards">
      {cards.map((card) => (
        <CardTile key={card.id} card={card} tapped={tapped} />
      ))}
    </div>
  );
}

/** What a tile opens. It lives here because it shows the card's materials as tiles in turn. */
function CardSheet({ card, tapped }: Props) {
  const { state, table } = useDuel();
  const materials = card.monster?.materials ?? [];
  return (
    <Sheet title={cardName(card)} note={factsOf(table, card).join(' · ')}>
      {/* A ready play picks its own zone, and would tell what a hidden card is. */}
      {card.face && !tapped && <ReadyPlays card={card} />}
      <Menu forms={playsOf(table, card, namedView(state, card.seat), tapped)} note={cardName(card)} />
      {materials.length > 0 && (
        <>
          <h3>Materials</h3>
          <CardList cards={materials} />
        </>
      )}
    </Sheet>
  );
}

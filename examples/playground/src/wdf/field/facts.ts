// What there is to say of a card beyond its name.
import type { CardView, WdfView } from 'tag-team-rules/wdf';
import { POSITIONS } from '../forms/parts';
import { cardName } from '../words';
import { fieldCards, findOnTable } from './cards';

const SUBTYPES = {
  ritual: 'Ritual',
  fusion: 'Fusion',
  synchro: 'Synchro',
  xyz: 'Xyz',
  'quick-play': 'Quick-Play',
};

/** A monster's Level, Rank or Link rating. `levelWord` lets a tile shorten "Level". */
function ratingOf({ monster, face }: CardView, levelWord: string): string | undefined {
  if (face?.kind === 'link-monster') return face.linkRating === undefined ? 'Link' : `Link ${face.linkRating}`;
  const level = monster?.level ?? face?.level;
  // A card that was typed in may not say that it is an Xyz Monster, but no other monster has materials.
  const isXyz = face?.subtype === 'xyz' || Boolean(monster?.materials.length);
  return level === undefined ? undefined : `${isXyz ? 'Rank' : levelWord} ${level}`;
}

const equipsOf = (view: WdfView, { id }: CardView) => fieldCards(view).filter(({ equippedTo }) => equippedTo === id);
const countersOf = ({ counters }: CardView) => Object.entries(counters).map(([name, count]) => `${name} ×${count}`);

/** The few letters that fit on a tile. */
export function marksOf(view: WdfView, card: CardView): string[] {
  const materials = card.monster?.materials.length ?? 0;
  const equips = equipsOf(view, card).length;
  return [
    ratingOf(card, 'Lv'),
    materials > 0 && `Xyz ${materials}`,
    equips > 0 && `Equips ${equips}`,
    card.equippedTo !== null && 'Equip',
    ...countersOf(card),
  ].filter((mark) => typeof mark === 'string');
}

/** The full details, for the card's sheet. */
export function factsOf(view: WdfView, card: CardView): string[] {
  const { face, monster, owner } = card;
  const wearer = findOnTable(view, card.equippedTo);
  return [
    `Owner: ${view.players[owner].name}`,
    face?.subtype && SUBTYPES[face.subtype],
    face?.pendulum && 'Pendulum',
    ratingOf(card, 'Level'),
    face && monster && `ATK ${monster.atk ?? '?'}${face.kind === 'link-monster' ? '' : ` / DEF ${monster.def ?? '?'}`}`,
    monster && `${POSITIONS[monster.position]} Position`,
    monster?.attacked && 'Has attacked',
    wearer && `Equipped to ${cardName(wearer)}`,
    ...equipsOf(view, card).map((equip) => `Equipped with ${cardName(equip)}`),
    ...countersOf(card),
  ].filter((fact) => typeof fact === 'string');
}

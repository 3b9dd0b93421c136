// What there is to say of a card beyond its name.
import type { CardView, WdfView } from 'tag-team-rules/wdf';
import { POSITIONS } from '../forms/parts';
import { cardName } from '../words';
import { fieldCards, findOnTable } from './cards';

const levelOf = ({ monster, face }: CardView) => monster?.level ?? face?.level;
const equipsOf = (view: WdfView, { id }: CardView) => fieldCards(view).filter(({ equippedTo }) => equippedTo === id);
const countersOf = ({ counters }: CardView) => Object.entries(counters).map(([name, count]) => `${name} ×${count}`);

/** The few letters that fit on a tile. */
export function marksOf(view: WdfView, card: CardView): string[] {
  const level = levelOf(card);
  const materials = card.monster?.materials.length ?? 0;
  const equips = equipsOf(view, card).length;
  return [
    level !== undefined && `Lv ${level}`,
    materials > 0 && `Xyz ${materials}`,
    equips > 0 && `Equips ${equips}`,
    card.equippedTo !== null && 'Equip',
    ...countersOf(card),
  ].filter((mark) => mark !== false);
}

/** The full details, for the card's sheet. */
export function factsOf(view: WdfView, card: CardView): string[] {
  const { face, monster, owner } = card;
  const level = levelOf(card);
  const wearer = findOnTable(view, card.equippedTo);
  return [
    `Owner: ${view.players[owner].name}`,
    level !== undefined && `Level ${level}`,
    face && monster && `ATK ${monster.atk ?? '?'} / DEF ${monster.def ?? '?'}`,
    monster && `${POSITIONS[monster.position]} Position`,
    monster?.attacked && 'Has attacked',
    wearer && `Equipped to ${cardName(wearer)}`,
    ...equipsOf(view, card).map((equip) => `Equipped with ${cardName(equip)}`),
    ...countersOf(card),
  ].filter((fact) => typeof fact === 'string');
}

// The questions that several card plays share.
import type { CardView, Slot, WdfView, Zone } from 'tag-team-rules/wdf';
import { cardName } from '../words';
import { flag, seatOptions, select, type Answers, type Field } from './form';
import type { Origin } from './origin';

export const BY_EFFECT = flag('byEffect', 'An effect allows it');
export const POSITIONS = { attack: 'Attack', defense: 'Defense', set: 'Face-down Defense' };

/** It starts at the tapped zone, if that is in the row that the play fills. */
export function slotField({ tapped }: Origin, zone: Zone | undefined): Field {
  const row = Object.fromEntries([0, 1, 2, 3, 4].map((index) => [index, `Zone ${index + 1}`]));
  const options = { '': 'First free', ...row, extra: 'Extra Monster Zone', field: 'Field Zone' };
  const initial = tapped && tapped.zone === zone ? String(tapped.slot) : '';
  return { ...select('slot', 'Zone', options), initial, rare: initial === '' };
}

export function slotOf(answers: Answers): Slot | undefined {
  const slot = answers.text('slot');
  return slot === 'extra' || slot === 'field' ? slot : answers.number('slot');
}

export function seatField({ view, actor, tapped }: Origin, label = 'Into the zones of'): Field {
  const initial = tapped && tapped.seat !== actor ? tapped.seat : '';
  return { ...select('seat', label, { '': 'As usual', ...seatOptions(view) }), initial, rare: initial === '' };
}

export function cardOptions({ players }: WdfView, cards: readonly CardView[]) {
  const where = ({ seat, slot, zone }: CardView) => {
    const place = typeof slot === 'number' ? `zone ${slot + 1}` : slot ? `${slot} zone` : zone;
    return `${players[seat].name}, ${place}`;
  };
  return Object.fromEntries(cards.map((card) => [card.id, `${cardName(card)} (${where(card)})`]));
}

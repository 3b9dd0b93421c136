// The questions that several card plays share.
import type { CardFace, CardKind, CardView, Seat, Slot, WdfAction, WdfView } from 'tag-team-rules/wdf';
import { cardName } from '../words';
import { flag, number, rare, seatOptions, select, text, type Answers, type Field, type Form } from './form';

export const BY_EFFECT = flag('byEffect', 'An effect allows it');
export const POSITIONS = { attack: 'Attack', defense: 'Defense', set: 'Face-down Defense' };

const KINDS: Record<CardKind, string> = {
  monster: 'Monster',
  'extra-monster': 'Fusion, Synchro or Xyz',
  'link-monster': 'Link Monster',
  spell: 'Spell',
  'field-spell': 'Field Spell',
  trap: 'Trap',
};

export const NAME = { ...text('name', 'Card name'), wide: true };
export const KIND = select('kind', 'Kind', { '': 'Not given', ...KINDS });
export const STATS = [number('level', 'Level'), number('atk', 'ATK'), number('def', 'DEF')];
export const MONSTER_FACE = [NAME, ...STATS, ...rare(KIND, flag('pendulum', 'Pendulum Monster'))];

export function faceOf(answers: Answers): CardFace {
  const stat = (name: string) => (answers.text(name) === '?' ? '?' : answers.number(name));
  return {
    name: answers.text('name'),
    kind: answers.text<CardKind>('kind'),
    level: answers.number('level'),
    atk: stat('atk'),
    def: stat('def'),
    pendulum: answers.flag('pendulum'),
  };
}

export function slotField(slot?: Slot): Field {
  const row = Object.fromEntries([0, 1, 2, 3, 4].map((index) => [index, `Zone ${index + 1}`]));
  const options = { '': 'First free', ...row, extra: 'Extra Monster Zone', field: 'Field Zone' };
  return { ...select('slot', 'Zone', options), initial: String(slot ?? ''), rare: true };
}

export function slotOf(answers: Answers): Slot | undefined {
  const slot = answers.text('slot');
  return slot === 'extra' || slot === 'field' ? slot : answers.number('slot');
}

export const seatField = (view: WdfView, label: string) =>
  select('seat', label, { '': 'The player', ...seatOptions(view) });

export const monstersOf = ({ players }: WdfView, seats: readonly Seat[]) =>
  seats.flatMap((seat) => [...players[seat].monsters, players[seat].extraMonster]).filter((card) => card !== null);

export function cardOptions({ players }: WdfView, cards: readonly CardView[]) {
  const where = ({ seat, slot }: CardView) =>
    `${players[seat].name}, zone ${typeof slot === 'number' ? slot + 1 : slot}`;
  return Object.fromEntries(cards.map((card) => [card.id, `${cardName(card)} (${where(card)})`]));
}

/** A form for a play. The referee can always say that someone else made it, which is how offenses come up. */
export function playForm(
  view: WdfView,
  actor: Seat,
  title: string,
  fields: readonly Field[],
  build: (player: Seat, answers: Answers) => WdfAction | string,
): Form {
  return {
    title,
    fields: [...fields, { ...select('player', 'Played by', seatOptions(view)), initial: actor }],
    build: (answers) => build(answers.text<Seat>('player') ?? actor, answers),
  };
}

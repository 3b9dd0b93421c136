// The questions that say what a card is.
import type { CardFace, CardKind } from 'tag-team-rules/wdf';
import { flag, number, rare, select, text, type Answers, type Field } from './form';

/** The engine has one kind for Fusion, Synchro and Xyz Monsters, but only an Xyz Monster keeps its materials. */
const KINDS: Record<CardKind | 'xyz', string> = {
  monster: 'Monster',
  'extra-monster': 'Fusion or Synchro',
  xyz: 'Xyz Monster',
  'link-monster': 'Link Monster',
  spell: 'Spell',
  'field-spell': 'Field Spell',
  trap: 'Trap',
};

export const NAME = { ...text('name', 'Card name'), wide: true };
export const KIND = select('kind', 'Kind', { '': 'Not given', ...KINDS });
export const PENDULUM = flag('pendulum', 'Pendulum Monster');
export const STATS: Field[] = [
  number('level', 'Level'),
  { name: 'atk', label: 'ATK', kind: 'stat' },
  { name: 'def', label: 'DEF', kind: 'stat' },
];
export const MONSTER_FACE = [NAME, ...STATS, ...rare(KIND, PENDULUM)];
export const WHOLE_FACE = [NAME, ...STATS, KIND, PENDULUM];

/** The questions that are still open, since the engine keeps what it knows and would drop a second answer. */
export function unanswered(known: CardFace, fields: readonly Field[]): Field[] {
  const settled = Object.entries(known).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (known.kind === 'link-monster') settled.push('level', 'def', 'pendulum');
  if (known.kind && !known.kind.endsWith('monster')) settled.push('level', 'atk', 'def', 'pendulum');
  return fields.filter(({ name }) => !settled.includes(name));
}

export const isXyz = (answers: Answers) => answers.text('kind') === 'xyz';

/** What was entered; `undefined` if nothing was. */
export function faceOf(answers: Answers): CardFace | undefined {
  const stat = (name: string) => (answers.text(name) === '?' ? '?' : answers.number(name));
  const face: CardFace = {
    name: answers.text('name'),
    kind: isXyz(answers) ? 'extra-monster' : answers.text<CardKind>('kind'),
    level: answers.number('level'),
    atk: stat('atk'),
    def: stat('def'),
    pendulum: answers.flag('pendulum'),
  };
  return Object.values(face).some((value) => value !== undefined) ? face : undefined;
}

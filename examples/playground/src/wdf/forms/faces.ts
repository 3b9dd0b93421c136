// The questions that say what a card is.
import type { CardFace } from 'tag-team-rules/wdf';
import { flag, number, only, rare, select, text, type Answers, type Field } from './form';

/** Each choice of kind, with its label and what it tells the engine. */
const KINDS: Record<string, [label: string, face: Pick<CardFace, 'kind' | 'subtype'>]> = {
  monster: ['Monster', { kind: 'monster' }],
  ritual: ['Ritual Monster', { kind: 'monster', subtype: 'ritual' }],
  fusion: ['Fusion Monster', { kind: 'extra-monster', subtype: 'fusion' }],
  synchro: ['Synchro Monster', { kind: 'extra-monster', subtype: 'synchro' }],
  xyz: ['Xyz Monster', { kind: 'extra-monster', subtype: 'xyz' }],
  'link-monster': ['Link Monster', { kind: 'link-monster' }],
  spell: ['Spell', { kind: 'spell' }],
  'field-spell': ['Field Spell', { kind: 'field-spell' }],
  trap: ['Trap', { kind: 'trap' }],
};
const KIND_LABELS = Object.fromEntries(Object.entries(KINDS).map(([id, [label]]) => [id, label]));

/** A passcode may be typed in place of a name. A few cards have a short number as their name. */
const PASSCODE = /^(#\d{1,10}|\d{4,10})$/;

export const NAME = { ...text('name', 'Card name'), wide: true };
export const KIND = select('kind', 'Kind', { '': 'Not given', ...KIND_LABELS });
export const PENDULUM = flag('pendulum', 'Pendulum Monster');
export const STATS: Field[] = [
  number('level', 'Level'),
  { name: 'atk', label: 'ATK', kind: 'stat' },
  { name: 'def', label: 'DEF', kind: 'stat' },
  ...only((answers) => answers.text('kind') === 'link-monster', number('linkRating', 'Link rating')),
];
export const MONSTER_FACE = [NAME, ...STATS, ...rare(KIND, PENDULUM)];
export const WHOLE_FACE = [NAME, ...STATS, KIND, PENDULUM];

/** The questions that are still open, since the engine keeps what it knows and refuses an answer that differs. */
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
  const name = answers.text('name');
  const face: CardFace = {
    ...(name && PASSCODE.test(name) ? { passcode: Number(name.replace('#', '')) } : { name }),
    ...KINDS[answers.text('kind') ?? '']?.[1],
    linkRating: answers.number('linkRating'),
    level: answers.number('level'),
    atk: stat('atk'),
    def: stat('def'),
    pendulum: answers.flag('pendulum'),
  };
  const entered = Object.entries(face).filter(([, value]) => value !== undefined);
  return entered.length > 0 ? Object.fromEntries(entered) : undefined;
}

import type { Seat, WdfAction, WdfView } from 'tag-team-rules/wdf';
import { SEATS } from '../seats';
import { numberQuestion, readNumber } from './numbers';

/** One control. Its value is always a string; the picks of a `many` are joined by spaces. */
export interface Field {
  readonly name: string;
  readonly label: string;
  /** A `stat` is a number or "?". */
  readonly kind: 'text' | 'secret' | 'number' | 'stat' | 'check' | 'select' | 'many';
  readonly options?: Readonly<Record<string, string>>;
  readonly initial?: string;
  readonly hint?: string;
  /** Seldom needed, so folded away. */
  readonly rare?: boolean;
  /** Takes a whole row. */
  readonly wide?: boolean;
  /** Asked only while this holds. Otherwise it counts as blank. */
  readonly when?: (answers: Answers) => boolean;
  /** Texts that could complete what has been typed. */
  readonly complete?: (answers: Answers) => readonly string[];
}

/** What was entered. A blank field is `undefined`, which leaves it out of the action. */
export interface Answers {
  text<Value extends string = string>(name: string): Value | undefined;
  number(name: string): number | undefined;
  flag(name: string): true | undefined;
  list(name: string): string[] | undefined;
}

/** The questions that lead to one action. `build` returns a prompt while an answer is missing. */
export interface Form {
  readonly title: string;
  readonly note?: string;
  readonly fields: readonly Field[];
  build(answers: Answers): WdfAction | string;
  /** An action to send first, such as naming a card when the play itself has no field for the name. */
  prelude?(answers: Answers): WdfAction | undefined;
  /** A warning for the referee about an action that the engine will still accept. */
  warning?(answers: Answers): string | undefined;
}

export const text = (name: string, label: string): Field => ({ name, label, kind: 'text' });
export const number = (name: string, label: string): Field => ({ name, label, kind: 'number' });
export const flag = (name: string, label: string): Field => ({ name, label, kind: 'check' });
export const select = (name: string, label: string, options: Field['options']): Field => ({
  name,
  label,
  kind: 'select',
  options,
});
export const many = (name: string, label: string, options: Field['options']): Field => ({
  name,
  label,
  kind: 'many',
  options,
});
export const rare = (...fields: Field[]): Field[] => fields.map((field) => ({ ...field, rare: true }));
export const only = (when: Field['when'], ...fields: Field[]): Field[] => fields.map((field) => ({ ...field, when }));

export const seatOptions = (view: WdfView, seats: readonly Seat[] = SEATS) =>
  Object.fromEntries(seats.map((seat) => [seat, view.players[seat].name]));

/** A form with nothing to ask but "are you sure?". */
export const confirmation = (title: string, action: WdfAction): Form => ({ title, fields: [], build: () => action });

export const initialOf = ({ initial, kind, options = {} }: Field) =>
  initial ?? (kind === 'select' ? (Object.keys(options)[0] ?? '') : '');

type Entered = Readonly<Record<string, string>>;

/** A form as it stands: the fields that apply, their answers, and a question if a number cannot be read. */
export function fillIn(form: Form, entered: Entered) {
  const all = answersOf(form.fields, entered);
  const fields = form.fields.filter(({ when }) => when?.(all) ?? true);
  return { fields, answers: answersOf(fields, entered), question: firstQuestion(fields, entered) };
}

export const firstQuestion = (fields: readonly Field[], entered: Entered) =>
  fields.map((field) => questionAbout(field, entered[field.name] ?? '')).find(Boolean);

export function questionAbout({ kind, label }: Field, typed: string): string | undefined {
  const isNumeric = kind === 'number' || (kind === 'stat' && typed.trim() !== '?');
  return isNumeric ? numberQuestion(label, typed) : undefined;
}

export function answersOf(fields: readonly Field[], entered: Entered): Answers {
  const values = new Map(fields.map((field) => [field.name, entered[field.name] ?? initialOf(field)]));
  const read = (name: string) => values.get(name)?.trim() || undefined;
  return {
    text: <Value extends string>(name: string) => read(name) as Value | undefined,
    number: (name) => readNumber(read(name) ?? ''),
    flag: (name) => (read(name) ? true : undefined),
    list: (name) => read(name)?.split(' '),
  };
}

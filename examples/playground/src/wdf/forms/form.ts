import type { Seat, WdfAction, WdfView } from 'tag-team-rules/wdf';
import { SEATS } from '../seats';

/** One control. Its value is always a string; the picks of a `many` are joined by spaces. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: 'text' | 'secret' | 'number' | 'check' | 'select' | 'many';
  readonly options?: Readonly<Record<string, string>>;
  readonly initial?: string;
  readonly hint?: string;
  /** Seldom needed, so folded away. */
  readonly rare?: boolean;
  /** Takes a whole row. */
  readonly wide?: boolean;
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

export const seatOptions = (view: WdfView, seats: readonly Seat[] = SEATS) =>
  Object.fromEntries(seats.map((seat) => [seat, view.players[seat].name]));

/** A form with nothing to ask but "are you sure?". */
export const confirmation = (title: string, action: WdfAction): Form => ({ title, fields: [], build: () => action });

export const initialOf = ({ initial, kind, options = {} }: Field) =>
  initial ?? (kind === 'select' ? (Object.keys(options)[0] ?? '') : '');

export function answersOf(fields: readonly Field[], entered: Readonly<Record<string, string>>): Answers {
  const values = { ...Object.fromEntries(fields.map((field) => [field.name, initialOf(field)])), ...entered };
  const read = (name: string) => values[name]?.trim() || undefined;
  return {
    text: <Value extends string>(name: string) => read(name) as Value | undefined,
    number: (name) => (read(name) ? Number(read(name)) : undefined),
    flag: (name) => (read(name) ? true : undefined),
    list: (name) => read(name)?.split(' '),
  };
}

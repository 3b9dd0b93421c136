// What both games' languages share: finding a line or a name in tables that an app may have written.
import { quote } from './text.js';

type Table<Value> = Readonly<Record<string, Value | undefined>>;

/** A language with every line, as the compiler demands of one that ships. */
export type Complete<Language> = {
  readonly [Key in Exclude<keyof Language, 'names'>]-?: NonNullable<Language[Key]> extends (...args: never) => string
    ? NonNullable<Language[Key]>
    : Required<NonNullable<Language[Key]>>;
};

/** Keys come from users, so what every object inherits, such as `constructor`, does not count. */
export const entryOf = <Value>(table: Table<Value> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/**
 * Returns the function that formats items of this type, from the given language or else from English. If neither has
 * one, the text is by default the quoted type.
 */
export function lineFor<Item, Rest extends unknown[]>(
  type: string,
  own: Table<(item: never, ...rest: Rest) => string> | undefined,
  english: Table<(item: never, ...rest: Rest) => string>,
  unknown: (item: Item) => string = () => quote(type),
): (item: Item, ...rest: Rest) => string {
  // The compiler cannot see that the entry under an item's type takes that item.
  const line = (entryOf(own, type) ?? entryOf(english, type)) as ((item: Item, ...rest: Rest) => string) | undefined;
  return line ?? ((...[item]) => unknown(item));
}

/** Returns the translated or custom name stored under any of these keys, or `undefined` if there is none. */
export type Rename = (...keys: string[]) => string | undefined;

/** An earlier table wins over a later one, and within a table so does an earlier key. */
export const renameBy =
  (...tables: (Table<string> | undefined)[]): Rename =>
  (...keys) =>
    tables.flatMap((table) => keys.map((key) => entryOf(table, key))).find((name) => name !== undefined);

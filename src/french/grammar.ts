// The French grammar that both games need. \u00a0 is the no-break space that goes before : and ; and inside « ».

const NUMBERS = /* @__PURE__ */ new Intl.NumberFormat('fr');
const PLURALS = /* @__PURE__ */ new Intl.PluralRules('fr');
const AND = /* @__PURE__ */ new Intl.ListFormat('fr', { type: 'conjunction' });
const OR = /* @__PURE__ */ new Intl.ListFormat('fr', { type: 'disjunction' });

/** « 8 000 ». */
export const figure = (value: number): string => NUMBERS.format(value);

/** « 0 carte », « 1 carte », « 2 cartes », « 1 000 000 de cartes ». */
export function counted(count: number, one: string, several = `${one}s`): string {
  const category = PLURALS.select(count);
  return `${figure(count)} ${category === 'one' ? one : category === 'many' ? de(several) : several}`;
}

/** « a, b et c ». */
export const allOf = (items: readonly string[]): string => AND.format(items);

/** « a, b ou c ». */
export const anyOf = (items: readonly string[]): string => OR.format(items);

// Spelling does not tell whether an H is mute, and « de Hugo » is right either way. Y is a vowel in Yves, not in Yugi.
const startsWithVowel = (text: string): boolean =>
  /^([aeiouæœ]|y\p{M}*[b-df-hj-np-tv-xz])/iu.test(text.normalize('NFD'));

/** The article that merges with « de » or « à », if the text starts with one. */
function contracted(text: string, le: string, les: string): string | undefined {
  if (/^le /i.test(text)) return le + text.slice(2);
  return /^les /i.test(text) ? les + text.slice(3) : undefined;
}

/** « de Joan », « d’Excalibur », « du Golem », « des Fées ». */
export const de = (text: string): string =>
  contracted(text, 'du', 'des') ?? (startsWithVowel(text) ? `d’${text}` : `de ${text}`);

/** « à Joan », « au Golem », « aux Fées ». */
export const à = (text: string): string => contracted(text, 'au', 'aux') ?? `à ${text}`;

/** « que Bea », « qu’Ann ». */
export const que = (text: string): string => (startsWithVowel(text) ? `qu’${text}` : `que ${text}`);

export const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Only a leading article or pronoun is capitalized, because a name at the start of a line must keep its spelling. */
export function sentence(text: string): string {
  const line = text.trim().replace(/^(l[ae] |les |l[’']|une? |vous |tu )/, capitalize);
  return /[.!?…]$/.test(line) ? line : `${line}.`;
}

/** Looks up a key that may be missing from the table, because a later release can send new keys. */
export const wordFor = <Key extends string, Word>(key: Key, table: Readonly<Record<Key, Word>>): Word | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

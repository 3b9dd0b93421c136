import { listOf } from '../../../core/text.js';

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 token", "2 tokens". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A command begins with its verb, and any other clause with a pronoun or a determiner. */
const hasSubject = (clause: string): boolean =>
  /^(you|your|whoever|the|this|an?|any|each|every|all|both|either|neither|no) /.test(clause);

/** Clauses as one. After a clause with a subject of its own, a bare command would seem to share that subject. */
export function joinClauses(clauses: readonly string[]): string {
  const first = clauses.findIndex(hasSubject);
  if (first === -1 || clauses.length === 1) return listOf(clauses, 'and');
  const texts = clauses.map((clause, i) => (i > first && !hasSubject(clause) ? `you ${clause}` : clause));
  return `${texts.slice(0, -1).join(', ')}, and ${texts.at(-1)!}`;
}

/** What each field of a thing has to say, if anything. A field that is left out is a compile error. */
export type Wording<Thing> = Record<Exclude<keyof Thing, 'id' | 'name' | 'meta'>, string | false | undefined>;

/** The sentences of a {@link Wording}, in the order in which they are written. */
export const sentencesOf = <Thing>(wording: Wording<Thing>): string => Object.values(wording).filter(Boolean).join(' ');

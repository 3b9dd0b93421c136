// Small helpers that the English tables share.

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 token", "2 tokens". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A sentence, or none, for each field of a type. Leaving a field out is a compile error. */
export type Wording<Thing> = Record<Exclude<keyof Thing, 'id' | 'name' | 'meta'>, string | false | undefined>;

/** The sentences of a {@link Wording}, in the order in which they are written. */
export const sentencesOf = <Thing>(wording: Wording<Thing>): string => Object.values(wording).filter(Boolean).join(' ');

/** Whether an app calls a player "you", which takes other verbs and no "'s". */
export const isYou = (name: string): boolean => /^\s*you\s*$/i.test(name);

/** A player's name inside a line. `sentence` restores the capital of a "you" that begins the line. */
export const inLine = (name: string): string => (isYou(name) ? 'you' : name);

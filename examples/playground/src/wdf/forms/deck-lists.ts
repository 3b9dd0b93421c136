// Looks up what the referee types in a deck list that was registered for a paper duel.
import type { CardFace, PlayerView } from 'tag-team-rules/wdf';

export type DeckList = NonNullable<PlayerView['deckList']>;

/** These limits stop the completions from putting a whole secret list on the screen. */
const MIN_LETTERS = 2;
const MAX_COMPLETIONS = 4;

const simplify = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const listedName = ({ name, passcode }: CardFace) => name ?? `#${passcode}`;

/** Whether card data came with the list, so that no value of its cards needs typing. */
export const hasCardData = (list: DeckList) => list.length > 0 && list.every(({ face }) => face.kind !== undefined);

export function findListed(list: DeckList, { name, passcode }: CardFace): CardFace | undefined {
  return list.find(({ face, aliases = [] }) =>
    passcode === undefined
      ? name !== undefined && simplify(listedName(face)) === simplify(name)
      : [face.passcode, ...aliases].includes(passcode),
  )?.face;
}

/** The listed names that contain what was typed, shortest first. A name that is typed in full is left out. */
export function completionsOf(list: DeckList, typed: string): string[] {
  const letters = simplify(typed);
  if (letters.length < MIN_LETTERS) return [];
  return list
    .map(({ face }) => listedName(face))
    .filter((name) => name !== typed && simplify(name).includes(letters))
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_COMPLETIONS);
}

import type { CardFace, CardKind } from '../../model/card.js';
import type { WdfEvent } from '../../model/events.js';
import type { WdfWords } from '../language.js';

export type EventOf<Type extends WdfEvent['type']> = Extract<WdfEvent, { type: Type }>;

/** "Ann's", "Heels'". */
export const possessive = (name: string): string => (name.endsWith('s') ? `${name}'` : `${name}'s`);

const FIGURES = /* @__PURE__ */ new Intl.NumberFormat('en-US');

/** "8,000", whatever the locale. */
export const figure = (value: number): string => FIGURES.format(value);

/** "Spell Counters", whether or not the name has the word already. */
export const counterName = (name: string, count: number): string =>
  `${name.replace(/ counters?$/i, '')} Counter${count === 1 ? '' : 's'}`;

const KINDS: Readonly<Record<CardKind, string>> = {
  monster: 'monster',
  'extra-monster': 'monster',
  'link-monster': 'Link Monster',
  spell: 'Spell',
  'field-spell': 'Field Spell',
  trap: 'Trap',
};

/** A card by its name, or by as much as is known of it. `sort` is what the event itself says that it is. */
export function cardName(face: CardFace | null, words: WdfWords, sort = 'card', whose?: string): string {
  const noun = face?.kind && sort !== 'Token' ? KINDS[face.kind] : sort;
  const known = words.card(face) ?? (face?.passcode === undefined ? undefined : `${noun} #${face.passcode}`);
  return whose === undefined ? (known ?? `a ${noun}`) : `${possessive(whose)} ${known ?? noun}`;
}

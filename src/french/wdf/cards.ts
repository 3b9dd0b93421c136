// The ways to name a card. Its name has no known gender, so whatever must agree does so with a noun put before it.
import type { CardFace, CardKind, WdfWords } from '../../wdf/index.js';
import { quoted } from '../grammar.js';

/** What a line itself knows a card to be. */
export type Sort = 'card' | 'monster' | 'token';

/** `e` is the ending of a participle that agrees with it. */
interface Noun {
  readonly text: string;
  readonly e: '' | 'e';
}

const NOUNS: Readonly<Record<Sort | CardKind, Noun>> = {
  card: { text: 'carte', e: 'e' },
  token: { text: 'Jeton', e: '' },
  monster: { text: 'monstre', e: '' },
  'extra-monster': { text: 'monstre', e: '' },
  'link-monster': { text: 'Monstre Lien', e: '' },
  spell: { text: 'Magie', e: 'e' },
  'field-spell': { text: 'Magie de Terrain', e: 'e' },
  trap: { text: 'Piège', e: '' },
};

/** « la Magie « Raigeki » », « le monstre n° 123 » or « une carte »: as much as is known, for a verb's subject. */
export function cardNoun(face: CardFace | null, words: WdfWords, sort: Sort = 'card'): Noun {
  const { text, e } = NOUNS[face?.kind && sort !== 'token' ? face.kind : sort];
  const name = words.card(face);
  const label = name === undefined ? face?.passcode !== undefined && `n°\u00a0${face.passcode}` : quoted(name);
  return { text: label ? `${e ? 'la' : 'le'} ${text} ${label}` : `un${e} ${text}`, e };
}

/** A card by its name alone if it has one, for a place where nothing agrees with it. */
export function cardName(face: CardFace | null, words: WdfWords, sort?: Sort): string {
  const name = words.card(face);
  return name === undefined ? cardNoun(face, words, sort).text : quoted(name);
}

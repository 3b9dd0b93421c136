import * as v from 'valibot';
import { either, integer, list, once, text, type Schema } from '../core/schema.js';
import { nameSchema, passcodeSchema } from './deck.js';
import { unlessParsed } from './parsed.js';

/** One Yu-Gi-Oh! card, as a card database describes it. */
export interface Card {
  /** One of the card's passcodes. A passcode is the number that is printed in a card's lower left corner. */
  readonly id: number;
  /** The card's name. */
  readonly name: string;
  /**
   * The card's type in YGOPRODeck's words, such as `Spell Card` or `XYZ Monster`. The type decides which Deck the card
   * belongs in.
   */
  readonly type: string;
  /** The passcodes of the card's other artworks, and any temporary passcode that the card had before its release. */
  readonly aliases?: readonly number[];
  /** The name that the card had before it was renamed or officially translated. */
  readonly formerName?: string;
  /**
   * The name that the card's text says it is always treated as having. A deck may hold three copies in total of the
   * cards that share such a name.
   */
  readonly alwaysTreatedAs?: string;
  /**
   * A name that the card is treated as having, according to the database. Unlike `alwaysTreatedAs`, this name may apply
   * only on the field.
   */
  readonly treatedAs?: string;
  /** A monster's Type, or the kind of a Spell or Trap, such as `Field`. */
  readonly race?: string;
  /** A monster's Attribute. */
  readonly attribute?: string;
  /** A monster's Level or Rank. */
  readonly level?: number;
  /** A Link Monster's rating. */
  readonly linkRating?: number;
  /** A Pendulum Monster's Scale. */
  readonly scale?: number;
  /** A monster's ATK. */
  readonly atk?: number | '?';
  /** A monster's DEF. */
  readonly def?: number | '?';
  /**
   * The copies that the official banlists allowed when the data was made. These limits are not enforced: only a banlist
   * that you pass in is.
   */
  readonly limits?: { readonly tcg?: number; readonly ocg?: number; readonly goat?: number };
}

export const MAX_DATABASE_CARDS = 200_000;
export const MAX_ARTWORKS = 100;

export const isExtraDeckCard = ({ type }: Card): boolean => /fusion|synchro|xyz|link/i.test(type);

/** Databases also list Tokens and Speed Duel Skills, which go in no Deck. */
export const isDeckCard = ({ type }: Card): boolean => !/token|skill/i.test(type);

/** Parsing drops an app's own fields, such as images. */
export const cardsSchema = /* @__PURE__ */ once((): Schema<Card[]> => {
  const word = v.optional(text(0, 100));
  const small = v.optional(integer(0, 99));
  const stat = v.optional(either([integer(0, 1_000_000_000), v.literal('?')]));
  const card = v.object({
    id: passcodeSchema(),
    name: nameSchema(),
    type: text(1, 100),
    aliases: v.optional(list(passcodeSchema(), 0, MAX_ARTWORKS)),
    formerName: v.optional(nameSchema()),
    alwaysTreatedAs: v.optional(nameSchema()),
    treatedAs: v.optional(nameSchema()),
    race: word,
    attribute: word,
    level: small,
    linkRating: small,
    scale: small,
    atk: stat,
    def: stat,
    limits: v.optional(v.object({ tcg: small, ocg: small, goat: small })),
  });
  return unlessParsed('cards', list(card, 0, MAX_DATABASE_CARDS));
});

/** A name as it would be typed on a plain keyboard: straight quotes, hyphens and single spaces. */
export function plainName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u2018-\u201b\u2032`\u00b4]/g, "'")
    .replace(/[\u201c-\u201f\u2033]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Names with the same key are the same card, however they were typed. */
export const nameKey = (name: string): string => plainName(name).normalize('NFKC').toLowerCase();

/** A name's letters and digits alone, since its quotes, stars and accents are often not typed. */
export const looseKey = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}\u3099\u309a]/gu, '');

import type { Seat } from './seats.js';

/** The kind of a card. An `extra-monster` is a Fusion, Synchro or Xyz Monster. */
export type CardKind = 'monster' | 'extra-monster' | 'link-monster' | 'spell' | 'field-spell' | 'trap';

/**
 * The printed values of a card, as far as they are known. Every field is optional, and the engine checks only the
 * values that it has been given.
 */
export interface CardFace {
  /** The card's name. */
  readonly name?: string;
  /** The card's passcode: the number that is printed in its lower left corner. */
  readonly passcode?: number;
  /** The kind of card. */
  readonly kind?: CardKind;
  /** A more specific kind, where the rules or a display need one. The `level` of an `xyz` monster is its Rank. */
  readonly subtype?: 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'quick-play';
  /** Whether the card is a Pendulum Monster. */
  readonly pendulum?: boolean;
  /** The monster's Level or Rank. */
  readonly level?: number;
  /** A Link Monster's rating. */
  readonly linkRating?: number;
  /** The monster's printed ATK. If the ATK is `?`, a `battle` action must give the actual value. */
  readonly atk?: number | '?';
  /** The monster's printed DEF. If the DEF is `?`, a `battle` action must give the actual value. */
  readonly def?: number | '?';
}

/**
 * A card that a player names or describes, in a duel where the players hold their own hands and Decks. If decks were
 * registered with `deal: false`, the name or passcode is looked up in the owner's deck list. If `from` is a zone where
 * the card can be seen, such as the Graveyard, and a card of that name is there, the action uses that card and does not
 * create a new one.
 */
export interface NewCard extends CardFace {
  /** The card's owner. Default: the acting player. */
  readonly owner?: Seat;
  /**
   * Where the card comes from. Default: the Extra Deck for a monster that belongs there or is Xyz Summoned, the Deck
   * for a card that is moved to the hand, and otherwise the hand.
   */
  readonly from?: Zone;
}

/**
 * Identifies the card that an action is about, in one of these forms:
 *
 * - The `id` that the player's view shows.
 * - A {@link NewCard} that describes the card, if the engine does not hold the decks.
 * - `{ top }` or `{ bottom }` for the top or bottom card of a Deck, if the engine holds the decks.
 * - `{ random }` for a random card from a hand or from an Extra Deck's face-down cards, if the engine holds the decks.
 */
export type CardRef =
  | string
  | NewCard
  | {
      /** The player from whose Deck the top card is taken. */
      readonly top: Seat;
    }
  | {
      /** The player from whose Deck the bottom card is taken. */
      readonly bottom: Seat;
    }
  | {
      /** The player whose card is picked at random. */
      readonly random: Seat;
      /** The pile to pick from. Default: `hand`. */
      readonly from?: 'hand' | 'extra-deck';
    };

/**
 * A kind of place where a card can be. `material` is under an Xyz Monster. `out` is out of play, because a player was
 * eliminated.
 */
export type Zone =
  'monster' | 'spell-trap' | 'graveyard' | 'banished' | 'hand' | 'deck' | 'extra-deck' | 'material' | 'out';

/**
 * A zone on the field: 0 to 4 for the five zones of a row, `extra` for a player's Extra Monster Zone, or `field` for a
 * team's Field Zone.
 */
export type Slot = number | 'extra' | 'field';

/** A monster's battle position; `set` is face-down Defense Position. */
export type BattlePosition = 'attack' | 'defense' | 'set';

/** Where a card is. */
export interface Place {
  /** The kind of place. */
  readonly zone: Zone;
  /**
   * The player whose place it is: a monster's controller, or for another card, the player who put it there or owns it.
   * For a zone that teammates share, the zone is that of this seat's team.
   */
  readonly seat: Seat;
  /** The exact zone, for a card on the field; otherwise `null`. */
  readonly slot: Slot | null;
}

/** A card in a duel. A change makes a new piece. */
export interface Piece extends Place {
  /** A card gets a new id in every zone that it enters, so that nobody can track a hidden card by its id. */
  readonly id: string;
  readonly owner: Seat;
  readonly face: CardFace;
  /** In a Deck: whether it has been excavated. */
  readonly faceUp: boolean;
  /** What the deck list and the card data say of it, which nobody can change. */
  readonly listed?: CardFace;
  /** Pairs and not an object, because the names are users' text. */
  readonly counters?: readonly (readonly [name: string, count: number])[];
  /** For a card in a Spell and Trap Zone: the id of the monster that it is equipped to. */
  readonly equippedTo?: string;
  /** For a face-down card in a Spell and Trap Zone: the turn in which it was Set. */
  readonly setOn?: number;
  readonly token?: true;
  /** For a material: the id of the monster above it. */
  readonly host?: string;
  readonly monster?: MonsterState;
}

export interface MonsterState {
  readonly defending: boolean;
  /** As changed by effects; `null` for the printed value. */
  readonly atk: number | null;
  readonly def: number | null;
  readonly level: number | null;
  /**
   * `movedOn` is the last turn in which it entered the field or changed position. `attackedOn` is the last in which it
   * attacked.
   */
  readonly movedOn: number;
  readonly attackedOn: number;
  /** The id of the defender whose DEF its last attack is waiting for. */
  readonly pausedAgainst: string | null;
}

export const ZONES_IN_A_ROW = 5;

export const isOnField = ({ zone }: Pick<Place, 'zone'>): boolean => zone === 'monster' || zone === 'spell-trap';

/** Teammates share their Spell and Trap Zones, their Graveyard and their banished cards. */
export const isShared = ({ zone }: Pick<Place, 'zone'>): boolean =>
  zone === 'spell-trap' || zone === 'graveyard' || zone === 'banished';

/** Whether everyone can see that this card is there, face-up or not. */
export const isInPlainSight = ({ zone, faceUp }: Piece): boolean =>
  faceUp || isOnField({ zone }) || zone === 'banished';

/** A card with no `kind` counts as a monster if it has a value that only monsters have. */
export const isMonster = ({ kind, pendulum = false, level, atk, def }: CardFace): boolean =>
  kind ? kind.endsWith('monster') : pendulum || (level ?? atk ?? def) !== undefined;

export const livesInExtraDeck = ({ kind }: CardFace): boolean => kind === 'extra-monster' || kind === 'link-monster';

/** A card of unknown kind belongs in the Main Deck only if it is known to be a Pendulum Monster. */
export const livesInMainDeck = (face: CardFace): boolean =>
  face.kind ? !livesInExtraDeck(face) : face.pendulum === true;

export const placeOf = ({ zone, seat, slot }: Place): Place => ({ zone, seat, slot });

export function positionOf({ monster, faceUp }: Piece): BattlePosition | null {
  if (!monster) return null;
  if (!faceUp) return 'set';
  return monster.defending ? 'defense' : 'attack';
}

/** `null` for a value that is "?" or was never given. */
export function statOf({ monster, face }: Piece, stat: 'atk' | 'def' | 'level'): number | null {
  const value = monster?.[stat] ?? face[stat];
  return typeof value === 'number' ? value : null;
}

import type { Seat } from './seats.js';

/** What sort of card it is. An `extra-monster` is a Fusion, Synchro or Xyz Monster. */
export type CardKind = 'monster' | 'extra-monster' | 'link-monster' | 'spell' | 'field-spell' | 'trap';

/** What is known of a card. Everything is optional: the engine checks what it has been told, and nothing else. */
export interface CardFace {
  /** Its name. */
  readonly name?: string;
  /** Its passcode. */
  readonly passcode?: number;
  /** What sort of card it is. */
  readonly kind?: CardKind;
  /** Narrows its kind, where the rules or a display need that. The `level` of an `xyz` monster is its Rank. */
  readonly subtype?: 'ritual' | 'fusion' | 'synchro' | 'xyz' | 'quick-play';
  /** Whether it is a Pendulum Monster. */
  readonly pendulum?: boolean;
  /** Its Level or Rank. */
  readonly level?: number;
  /** A Link Monster's rating. */
  readonly linkRating?: number;
  /** Its printed ATK. A battle must be told the value of a `?`. */
  readonly atk?: number | '?';
  /** Its printed DEF. A battle must be told the value of a `?`. */
  readonly def?: number | '?';
}

/**
 * A card that is named or described in a duel where the players keep their own hands and Decks. On paper, a name or
 * passcode finds it in its owner's list. If a card of that name lies in the open zone that it comes `from`, it is that card.
 */
export interface NewCard extends CardFace {
  /** Whose card it is. Default: the player's. */
  readonly owner?: Seat;
  /**
   * Where it was. Default: the Extra Deck for a monster that lives there or is Xyz Summoned, the Deck for a card that
   * is moved to the hand, and otherwise the hand.
   */
  readonly from?: Zone;
}

/**
 * Names a card: by the `id` that the player's view shows, or without decks by describing it. With decks, also the top
 * or bottom card of a Deck, or one at random from a hand (the default) or from an Extra Deck's face-down cards.
 */
export type CardRef =
  | string
  | NewCard
  | {
      /** Whose Deck to take the top card of. */
      readonly top: Seat;
    }
  | {
      /** Whose Deck to take the bottom card of. */
      readonly bottom: Seat;
    }
  | {
      /** Whose card to pick at random. */
      readonly random: Seat;
      /** Where from. Default: `hand`. */
      readonly from?: 'hand' | 'extra-deck';
    };

/** A kind of place. `material` is under an Xyz Monster; `out` is out of play, with an eliminated player. */
export type Zone =
  'monster' | 'spell-trap' | 'graveyard' | 'banished' | 'hand' | 'deck' | 'extra-deck' | 'material' | 'out';

/** One of five zones from 0 to 4, a player's Extra Monster Zone, or a team's Field Zone. */
export type Slot = number | 'extra' | 'field';

/** A monster's battle position; `set` is face-down Defense Position. */
export type BattlePosition = 'attack' | 'defense' | 'set';

/** Where a card is. */
export interface Place {
  /** The kind of place. */
  readonly zone: Zone;
  /** Whose it is: a monster's controller, or else who put the card there or owns it. Shared zones are this seat's team's. */
  readonly seat: Seat;
  /** Which zone, on the field; otherwise `null`. */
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

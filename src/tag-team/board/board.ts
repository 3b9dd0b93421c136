/** A Fighter's id, such as `ching-shih`: lower-case letters, digits and hyphens, starting with a letter. */
export type FighterId = string;

/** A card's id: `<fighter id>/<card id>`, such as `joan/holy-shield`. */
export type CardId = string;

/** One of the two players, in setup order. */
export type Player = 0 | 1;

/** One of each: for the two players, or for a team's two Fighters. */
export type Pair<Item> = readonly [Item, Item];

/** A Fighter as the table sees them. */
export interface FighterStatus {
  /** Which Fighter. During a draft, a place that is still empty has the id `''`. */
  readonly id: FighterId;
  /** Health Points: 0 on KO, and while no form is in play. */
  readonly hp: number;
  /** The most HP that they can now have, which is usually the top of the Health track in use; 0 while no form is in play. */
  readonly maxHp: number;
  /** Power cubes. */
  readonly power: number;
  /** Special tracks, planted tokens and the tokens that this Fighter carries, by id. A missing counter is 0. */
  readonly counters: Readonly<Record<string, number>>;
  /** The form in play; `null` if the Fighter has no forms, or none is in play. */
  readonly form: string | null;
  /** The forms that have left play for good. */
  readonly retired: readonly string[];
  /** Whether they are Knocked Out. */
  readonly ko: boolean;
}

/** All four Fighters, by player and then in setup order. */
export type Board = Pair<Pair<FighterStatus>>;

/** One physical card. */
export interface DeckCard {
  /** Which card it is a copy of. */
  readonly id: CardId;
  /** Whether it is the starred copy: the Starting Card. */
  readonly starred: boolean;
}

/** Why a game ended. More reasons may be added. */
export type ResultReason =
  | 'ko'
  | 'defeat-condition'
  | 'double-defeat'
  | 'reversal'
  | 'empty-build-deck'
  | 'endless-turn'
  | 'concession'
  | 'adjudication';

/** How a game ended. */
export interface Result {
  /** Who won; `null` for a draw. */
  readonly winner: Player | null;
  /** Why. */
  readonly reason: ResultReason;
}

export const PLAYERS: readonly [0, 1] = [0, 1];

export const rivalOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const byPlayer = <Item>(make: (player: Player) => Item): [Item, Item] => [make(0), make(1)];

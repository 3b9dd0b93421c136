/** A Fighter's id, such as `ching-shih`: lower-case letters, digits and hyphens, starting with a letter. */
export type FighterId = string;

/** A card's id: `<fighter id>/<card id>`, such as `joan/holy-shield`. */
export type CardId = string;

/** One of the two players, numbered in the order of the setup. */
export type Player = 0 | 1;

/** A list of exactly two items: one for each player, or one for each of a team's Fighters. */
export type Pair<Item> = readonly [Item, Item];

/** A Fighter's current HP, Power, counters and form, which everyone can see. */
export interface FighterStatus {
  /** The Fighter's id. During a draft, a place that is still empty has the id `''`. */
  readonly id: FighterId;
  /** Health Points. They are 0 when the Fighter is Knocked Out, and while a Fighter with forms has none in play. */
  readonly hp: number;
  /**
   * The most HP that the Fighter can have now, which is usually the top of the Health track in use. It is 0 while a
   * Fighter with forms has none in play.
   */
  readonly maxHp: number;
  /** The Fighter's Power, which is the damage of an ordinary Attack. */
  readonly power: number;
  /** Special tracks, planted tokens and the tokens that this Fighter carries, by id. A missing counter is 0. */
  readonly counters: Readonly<Record<string, number>>;
  /** The form in play; `null` if the Fighter has no forms, or none is in play. */
  readonly form: string | null;
  /** The forms that have left play for good. */
  readonly retired: readonly string[];
  /** Whether the Fighter is Knocked Out. */
  readonly ko: boolean;
}

/**
 * All four Fighters, indexed by player and then by the Fighter's place in the team: `board[1][0]` is player 1's first
 * Fighter.
 */
export type Board = Pair<Pair<FighterStatus>>;

/** One physical card. */
export interface DeckCard {
  /** The card's id, which all of its copies share. */
  readonly id: CardId;
  /** Whether this is the starred copy, which is the Fighter's Starting Card. */
  readonly starred: boolean;
}

/**
 * Why a game ended. More reasons may be added.
 *
 * - `ko`: a Fighter was Knocked Out.
 * - `defeat-condition`: a Fighter carried enough tokens of one kind to be defeated.
 * - `double-defeat`: both players lost at once, which is a draw.
 * - `reversal`: an effect turned a player's loss into a win.
 * - `empty-build-deck`: a Build Deck had fewer than three cards to draw, which is a draw.
 * - `endless-turn`: effects kept triggering each other, which is a draw.
 * - `concession`: a player gave up.
 * - `adjudication`: the host sent `end`.
 */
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
  /** Why the game ended. */
  readonly reason: ResultReason;
}

export const PLAYERS: readonly [0, 1] = [0, 1];

export const rivalOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const byPlayer = <Item>(make: (player: Player) => Item): [Item, Item] => [make(0), make(1)];

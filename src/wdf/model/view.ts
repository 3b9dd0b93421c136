import type { HasOverrides } from '../../core/overrides.js';
import type { Strike } from './book.js';
import type { BattlePosition, CardFace, Place, Zone } from './card.js';
import type { ListedCard } from './deck-list.js';
import type { Phase, Result, Roll, Stage } from './duel.js';
import type { Rules } from './rules.js';
import { SEATS, TEAMS, type Seat, type Team, type WdfViewer } from './seats.js';

/** A card, as far as the viewer can see it. */
export interface CardView extends Place {
  /** The id by which actions refer to the card. The id changes whenever the card enters another kind of zone. */
  readonly id: string;
  /** The card's owner, who need not be its controller. */
  readonly owner: Seat;
  /** What is known about the card; `null` if the card is hidden from the viewer. */
  readonly face: CardFace | null;
  /** Whether the card is face-up. For a card in a Deck, whether the card has been excavated. */
  readonly faceUp: boolean;
  /** Whether the card is a Token. */
  readonly token: boolean;
  /**
   * Present if the card's kind, `extra-monster`, is only an assumption because there is no card data. The card may turn
   * out to be a Link Monster.
   */
  readonly kindAssumed?: true;
  /** Present if the card is a face-down Spell or Trap that was Set in this turn. */
  readonly setThisTurn?: true;
  /**
   * What the deck list and the card data say about the card, which no correction can change. The field is present only
   * in the referee's view of a card that the engine dealt.
   */
  readonly listed?: CardFace;
  /** How many counters the card has, by their name. */
  readonly counters: Readonly<Record<string, number>>;
  /** The id of the monster that the card is equipped to, if any. */
  readonly equippedTo: string | null;
  /** The card's battle position and current values, if it is a monster on the field; otherwise `null`. */
  readonly monster: MonsterView | null;
}

/** The state of a monster on the field. */
export interface MonsterView {
  /** The monster's battle position. */
  readonly position: BattlePosition;
  /** The monster's current ATK; `null` if the value is hidden, unknown or "?". */
  readonly atk: number | null;
  /** The monster's current DEF; `null` if the value is hidden, unknown or "?". */
  readonly def: number | null;
  /** The monster's current Level or Rank; `null` if the value is hidden or unknown. */
  readonly level: number | null;
  /** Whether the monster entered the field in this turn, or its controller changed its position in this turn. */
  readonly moved: boolean;
  /** Whether the monster has attacked in this turn. */
  readonly attacked: boolean;
  /**
   * The id of the defender, if this monster's attack is paused because the defender's DEF is not known. That `battle`
   * can be sent again with the DEF.
   */
  readonly pausedAgainst: string | null;
  /** The Xyz materials that are attached to the monster. */
  readonly materials: readonly CardView[];
}

/**
 * A hand, Deck or Extra Deck. If the engine does not hold the decks, the players hold these cards themselves, and only
 * an Extra Deck's face-up cards are listed.
 */
export interface PileView {
  /** How many cards the pile has. */
  readonly count: number;
  /**
   * The cards that the viewer can see. A Deck lists its excavated cards, top first. During a search it also lists the
   * other cards, but not in their real order.
   */
  readonly cards: readonly CardView[];
}

/** One player, as the viewer sees them. */
export interface PlayerView {
  /** The name to show. */
  readonly name: string;
  /** The player's own Life Points. */
  readonly lp: number;
  /** Whether the player is out of the duel. */
  readonly eliminated: boolean;
  /**
   * The player's two Action Cards. The name of an unused card is `null` for everyone except the player's team and the
   * referee.
   */
  readonly actionCards: readonly { readonly name: string | null; readonly used: boolean }[];
  /** The player's five Main Monster Zones. */
  readonly monsters: readonly (CardView | null)[];
  /** The player's Extra Monster Zone. */
  readonly extraMonster: CardView | null;
  /** The player's hand. */
  readonly hand: PileView;
  /** The player's Deck. */
  readonly deck: PileView;
  /** The player's Extra Deck. */
  readonly extraDeck: PileView;
  /** The player's piles that are being shown to the other team. */
  readonly shown: readonly Zone[];
  /**
   * The player's registered Main and Extra Deck, in a duel with `deal: false`. It is `null` in other duels, and for
   * everyone except the player's team and the referee.
   */
  readonly deckList: readonly ListedCard[] | null;
  /** The Life Points that the player gets back if the penalty for their team's second offense is lifted. */
  readonly refundableLp: number;
  /**
   * How many of the player's cards have left play because of an elimination. Only cards that the engine tracks are
   * counted.
   */
  readonly outOfPlay: number;
}

/** One team, with the zones that its players share. */
export interface TeamView {
  /** The name to show. */
  readonly name: string;
  /**
   * The player who is tagged in. Between turns 4 and 5, this is the player who was last tagged in, until the team
   * chooses its starting player.
   */
  readonly active: Seat;
  /** The sum of both players' Life Points. */
  readonly lp: number;
  /** The team's Hot Tags left: how many more times the team may call a Hot Tag. */
  readonly hotTags: number;
  /** The team's offense count, from 0 to 4. */
  readonly offenses: number;
  /** The offenses and rulings that make up the offense count, oldest first. */
  readonly strikes: readonly Strike[];
  /**
   * The player whom a forced tag will bring in when the other team's Battle Phase ends or turn 5 begins; `null` if no
   * forced tag is waiting.
   */
  readonly forcedIn: Seat | null;
  /** Whether a forced tag forbids the team to tag in its current tag window, or in its next one if none is open. */
  readonly tagBarred: boolean;
  /** How many Battle Phases the team must skip in later turns. */
  readonly battleSkips: number;
  /** The team's five Spell and Trap Zones; the outer two are the Pendulum Zones. */
  readonly spellTraps: readonly (CardView | null)[];
  /** The team's Field Zone. */
  readonly fieldZone: CardView | null;
  /** The team's Graveyard; the last card is on top. */
  readonly graveyard: readonly CardView[];
  /** The team's banished cards. */
  readonly banished: readonly CardView[];
}

/** A duel as one viewer sees it. The engine judges that viewer's actions by this information alone. */
export interface VisibleDuel {
  /** The name of the game. */
  readonly game: 'wdf';
  /** The rules version that the duel follows. */
  readonly rulesVersion: number;
  /** The viewer for whom this view was made. */
  readonly viewer: WdfViewer;
  /** The stage that the duel is in. */
  readonly stage: Stage;
  /** A counter that grows by one with every accepted action, including offenses and rewinds. */
  readonly step: number;
  /** The players whom the duel is waiting for. The other team's tagged-in player may still report effects. */
  readonly waitingFor: readonly Seat[];
  /**
   * The turn number, counted from 1. In a tag window it is the turn that is about to be played, and during the roll and
   * the choice of starting players it is 4.
   */
  readonly turn: number;
  /**
   * Whose turn it is: the team that plays the current turn. It is `null` during the roll and the choice of starting
   * players.
   */
  readonly turnTeam: Team | null;
  /**
   * The current phase, or `tag-window` while a team decides whether to tag at the start of its turn. It is `null`
   * during the roll and the choice of starting players.
   */
  readonly phase: Phase | 'tag-window' | null;
  /** Whether this turn has a Battle Phase. */
  readonly battleAllowed: boolean;
  /**
   * Whether this turn's Battle Phase was ended by a `hot-tag` action, after which no effect can begin another Battle
   * Phase.
   */
  readonly hotTagged: boolean;
  /** Whether this turn's Normal Summon or Set has been made. */
  readonly normalSummoned: boolean;
  /** The dice roll after turn 4; `null` until a team has won it. */
  readonly roll: Roll | null;
  /** The duel's rule settings. */
  readonly rules: Rules;
  /**
   * Whether the engine holds the players' decks and hands. It is `false` if the setup has no decks, or has
   * `deal: false`.
   */
  readonly hasDecks: boolean;
  /** The teams. */
  readonly teams: Readonly<Record<Team, TeamView>>;
  /** The players. */
  readonly players: Readonly<Record<Seat, PlayerView>>;
  /** How the duel ended; `null` while it goes on. */
  readonly result: Result | null;
}

/** What an action is judged by: the view of whoever acts, and the rules of that duel. */
export interface ActorView extends VisibleDuel, HasOverrides {
  /**
   * The real face of a card that is picked unseen. It is given only to choose that card's zone, never to refuse a play.
   */
  readonly picked?: CardFace;
}

export function monstersOf({ players }: VisibleDuel, seat: Seat): CardView[] {
  return [...players[seat].monsters, players[seat].extraMonster].filter((card) => card !== null);
}

export function visibleCards(view: VisibleDuel): CardView[] {
  const cards: (CardView | null)[] = [];
  for (const seat of SEATS) {
    const { hand, deck, extraDeck } = view.players[seat];
    for (const card of monstersOf(view, seat)) cards.push(card, ...card.monster!.materials);
    cards.push(...hand.cards, ...deck.cards, ...extraDeck.cards);
  }
  for (const team of TEAMS) {
    const { spellTraps, fieldZone, graveyard, banished } = view.teams[team];
    cards.push(...spellTraps, fieldZone, ...graveyard, ...banished);
  }
  return cards.filter((card) => card !== null);
}

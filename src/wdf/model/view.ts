import type { HasOverrides } from '../../core/overrides.js';
import type { Strike } from './book.js';
import type { BattlePosition, CardFace, Place, Zone } from './card.js';
import type { ListedCard } from './deck-list.js';
import type { Phase, Result, Roll, Stage } from './duel.js';
import type { Rules } from './rules.js';
import { SEATS, TEAMS, type Seat, type Team, type WdfViewer } from './seats.js';

/** A card, as far as the viewer can see it. */
export interface CardView extends Place {
  /** What plays call it. It changes whenever the card enters another kind of zone. */
  readonly id: string;
  /** Whose card it is, whoever controls it. */
  readonly owner: Seat;
  /** What it is; `null` if that is hidden from the viewer. */
  readonly face: CardFace | null;
  /** Whether it lies face-up; in a Deck, whether it has been excavated. */
  readonly faceUp: boolean;
  /** Whether it is a Token. */
  readonly token: boolean;
  /** Present if its `extra-monster` kind is only assumed, for want of card data, so that it may yet be a Link Monster. */
  readonly kindAssumed?: true;
  /** Present if it is a face-down Spell or Trap that was Set in this turn. */
  readonly setThisTurn?: true;
  /** Only in the referee's view of a dealt card: what the deck list and the card data say, which no correction changes. */
  readonly listed?: CardFace;
  /** How many counters of each name it has. */
  readonly counters: Readonly<Record<string, number>>;
  /** The id of the monster that it is equipped to, if any. */
  readonly equippedTo: string | null;
  /** For a monster on the field; otherwise `null`. */
  readonly monster: MonsterView | null;
}

/** What only a monster on the field has. */
export interface MonsterView {
  /** Its battle position. */
  readonly position: BattlePosition;
  /** Its current ATK; `null` if hidden, unknown or "?". */
  readonly atk: number | null;
  /** Its current DEF; `null` if hidden, unknown or "?". */
  readonly def: number | null;
  /** Its current Level or Rank; `null` if hidden or unknown. */
  readonly level: number | null;
  /** Whether it entered the field in this turn, or its controller changed its position in this turn. */
  readonly moved: boolean;
  /** Whether it has attacked in this turn. */
  readonly attacked: boolean;
  /** The id of the defender whose DEF its attack is waiting for, if any. That battle can still be reported. */
  readonly pausedAgainst: string | null;
  /** Its Xyz material. */
  readonly materials: readonly CardView[];
}

/**
 * A hand or a Deck. In a duel without decks the players keep these themselves, and only an Extra Deck's face-up cards
 * are listed.
 */
export interface PileView {
  /** How many cards it has. */
  readonly count: number;
  /** Those that the viewer can see. A Deck shows its excavated cards, top first, and during a search the rest, not in order. */
  readonly cards: readonly CardView[];
}

/** One player. */
export interface PlayerView {
  /** The name to show. */
  readonly name: string;
  /** Their own Life Points. */
  readonly lp: number;
  /** Whether they are out of the duel. */
  readonly eliminated: boolean;
  /** Their two Action Cards. An unused one has a name only for their team and the referee. */
  readonly actionCards: readonly { readonly name: string | null; readonly used: boolean }[];
  /** Their five Main Monster Zones. */
  readonly monsters: readonly (CardView | null)[];
  /** Their Extra Monster Zone. */
  readonly extraMonster: CardView | null;
  /** Their hand. */
  readonly hand: PileView;
  /** Their Deck. */
  readonly deck: PileView;
  /** Their Extra Deck. */
  readonly extraDeck: PileView;
  /** The piles that the other team is being shown. */
  readonly shown: readonly Zone[];
  /** In a duel on paper: their registered Main and Extra Deck, for their team and the referee. Otherwise `null`. */
  readonly deckList: readonly ListedCard[] | null;
  /** The Life Points that they get back if the penalty for their team's second offense is lifted. */
  readonly refundableLp: number;
  /** How many of the cards that the engine holds for them have left play through an elimination. */
  readonly outOfPlay: number;
}

/** One team, and what its players share. */
export interface TeamView {
  /** The name to show. */
  readonly name: string;
  /** Who is tagged in. Between turns 4 and 5: who was last, or the chosen starter. */
  readonly active: Seat;
  /** The sum of its players' Life Points. */
  readonly lp: number;
  /** How many Hot Tags it has left. */
  readonly hotTags: number;
  /** Its offense count, from 0 to 4. */
  readonly offenses: number;
  /** What makes up that count, oldest first. */
  readonly strikes: readonly Strike[];
  /** Who a forced tag will bring in, when the other team's Battle Phase ends or turn 5 begins. */
  readonly forcedIn: Seat | null;
  /** Whether a forced tag bars it from tagging in its open or next window. */
  readonly tagBarred: boolean;
  /** How many Battle Phases it must skip in later turns. */
  readonly battleSkips: number;
  /** Its five Spell and Trap Zones; the outer two are the Pendulum Zones. */
  readonly spellTraps: readonly (CardView | null)[];
  /** Its Field Zone. */
  readonly fieldZone: CardView | null;
  /** Its Graveyard; the last card is on top. */
  readonly graveyard: readonly CardView[];
  /** Its banished cards. */
  readonly banished: readonly CardView[];
}

/** A duel as one viewer sees it, which is all that their actions are judged by. */
export interface VisibleDuel {
  /** The name of the game. */
  readonly game: 'wdf';
  /** The rules that the duel follows. */
  readonly rulesVersion: number;
  /** The viewer for whom this view was made. */
  readonly viewer: WdfViewer;
  /** The part of the duel. */
  readonly stage: Stage;
  /** Grows by one with every accepted action, offenses and rewinds too. */
  readonly step: number;
  /** The players who can move the duel on. The other tagged-in player may still report effects. */
  readonly waitingFor: readonly Seat[];
  /** The turn, counted from 1: in a tag window the one about to be played, and 4 during the roll and the choices. */
  readonly turn: number;
  /** Whose turn it is; `null` during the roll and the choices. */
  readonly turnTeam: Team | null;
  /** The phase; `null` during the roll and the choices. */
  readonly phase: Phase | 'tag-window' | null;
  /** Whether this turn has a Battle Phase. */
  readonly battleAllowed: boolean;
  /** Whether a Hot Tag has ended this turn's Battle Phase, so that no effect can begin another. */
  readonly hotTagged: boolean;
  /** Whether this turn's Normal Summon or Set has been made. */
  readonly normalSummoned: boolean;
  /** The roll, once a team has won it. */
  readonly roll: Roll | null;
  /** The settings. */
  readonly rules: Rules;
  /** Whether the engine holds the players' decks and hands. In a duel on paper it does not. */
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
  /** The real face of a card that is picked unseen. It is given only to choose that card's zone, never to refuse a play. */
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

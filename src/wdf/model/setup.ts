import type { HasOverrides } from '../../core/overrides.js';
import type { Banlist } from '../../decks/banlist.js';
import type { Card } from '../../decks/card.js';
import type { Deck } from '../../decks/deck.js';
import type { Rules } from './rules.js';
import { teamOf, type Seat, type Team } from './seats.js';

/** One player. */
export interface PlayerSetup {
  /** The name to show. */
  readonly name: string;
  /** The names of their two Action Cards, which are secret from the other team until used. */
  readonly actionCards: readonly [string, string];
  /** Their deck, as `parseDeck` reads it. All four players have one, or none does. */
  readonly deck?: Deck;
}

/** One team. */
export interface TeamSetup {
  /** The name to show. Default: `Team A` or `Team B`. */
  readonly name?: string;
  /** Seats 1 and 2, who take their opening turns in that order. */
  readonly players: readonly [PlayerSetup, PlayerSetup];
}

/** The setup that {@link createGame} takes. */
export interface WdfSetup {
  /** The two teams. */
  readonly teams: Readonly<Record<Team, TeamSetup>>;
  /**
   * Any string. Default: a new `randomSeed()`, which is right for every real duel. Pass one only to get the same duel
   * again, as in a test: a player who knows or guesses it can work out every hidden card.
   */
  readonly seed?: string;
  /** The team that plays turn 1. Default: `A`. */
  readonly first?: Team;
  /** The settings that differ from the defaults. */
  readonly rules?: Partial<Rules>;
  /**
   * Whether the engine shuffles and deals the decks. Default: yes. With `false` the duel is played on paper: the decks
   * are checked and registered, the players draw their real cards, and each card is named when it is first played.
   */
  readonly deal?: boolean;
  /** The list that the decks must follow. It needs decks, and `cards` too if they name cards by name. It is not kept in the state. */
  readonly banlist?: Banlist;
  /** Card data, for checking the decks and for Levels, ATK and DEF. It needs decks, and the state keeps only their cards. */
  readonly cards?: readonly Card[];
  /** Fixes outcomes that would otherwise be random, for a test, a puzzle or a lesson. */
  readonly fixed?: {
    /** Cards of a player's Main Deck, by passcode or name: the first on top, so five make the hand. The rest is shuffled beneath. */
    readonly decks?: Readonly<Partial<Record<Seat, readonly (number | string)[]>>>;
  };
  /** The rules to play under, from 1 to `engine.rulesVersion`. Default: the newest. */
  readonly rulesVersion?: number;
}

/** A setup as a state stores it. Its defaults are filled in, so that changing a default cannot alter a saved duel. */
export interface FullSetup extends Omit<WdfSetup, 'banlist' | 'rulesVersion'> {
  readonly seed: string;
  readonly first: Team;
  readonly rules: Rules;
}

/** All that is fixed when a duel is created. */
export interface DuelConfig extends HasOverrides {
  readonly rulesVersion: number;
  readonly setup: FullSetup;
}

export const playerSetupOf = ({ teams }: WdfSetup, seat: Seat): PlayerSetup =>
  teams[teamOf(seat)].players[seat.endsWith('1') ? 0 : 1];

/** Whether the engine holds the players' decks and hands. */
export const hasDecks = ({ teams, deal }: FullSetup): boolean =>
  teams.A.players[0].deck !== undefined && deal !== false;

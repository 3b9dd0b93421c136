import type { HasOverrides } from '../../core/overrides.js';
import type { Banlist } from '../../decks/banlist.js';
import type { Card } from '../../decks/card.js';
import type { Deck } from '../../decks/deck.js';
import type { Rules } from './rules.js';
import { teamOf, type Seat, type Team } from './seats.js';

/** The setup of one player. */
export interface PlayerSetup {
  /** The name to show. */
  readonly name: string;
  /** The names of the player's two Action Cards, which are secret from the other team until they are used. */
  readonly actionCards: readonly [string, string];
  /** The player's deck, as `parseDeck` returns it. Either all four players have a deck, or none does. */
  readonly deck?: Deck;
}

/** The setup of one team. */
export interface TeamSetup {
  /** The name to show. Default: `Team A` or `Team B`. */
  readonly name?: string;
  /** The players in seats 1 and 2, who take their opening turns in that order. */
  readonly players: readonly [PlayerSetup, PlayerSetup];
}

/** The setup that {@link createGame} takes. */
export interface WdfSetup {
  /** The two teams. */
  readonly teams: Readonly<Record<Team, TeamSetup>>;
  /**
   * Any string. Default: a new `randomSeed()`, which is right for every real duel. Pass a seed only to get the same
   * duel again, as in a test, because a player who knows or guesses the seed can work out every hidden card.
   */
  readonly seed?: string;
  /** The team that plays turn 1. Default: `A`. */
  readonly first?: Team;
  /** The settings that differ from the defaults. */
  readonly rules?: Partial<Rules>;
  /**
   * Whether the engine shuffles and deals the decks. Default: `true`. With `false`, the duel is played with real cards:
   * the engine checks and registers the decks, the players draw their own cards, and each card is named when it is
   * first played.
   */
  readonly deal?: boolean;
  /**
   * The banlist that the decks must follow. A banlist needs decks, and also needs `cards` if the decks list cards by
   * name. The state does not store the banlist.
   */
  readonly banlist?: Banlist;
  /**
   * Card data, for checking the decks and for looking up Levels, ATK and DEF. Card data needs decks, and the state
   * stores only the data of the cards in those decks.
   */
  readonly cards?: readonly Card[];
  /** Fixes outcomes that would otherwise be random, for a test, a puzzle or a lesson. */
  readonly fixed?: {
    /**
     * The top cards of a player's Main Deck, by passcode or name. The first card is on top, so the first five are the
     * opening hand. The other cards are shuffled and put underneath.
     */
    readonly decks?: Readonly<Partial<Record<Seat, readonly (number | string)[]>>>;
  };
  /** The rules version to play under, from 1 to `engine.rulesVersion`. Default: the newest. */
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

import { reject } from '../../core/contract.js';
import { overridable, type HasOverrides } from '../../core/overrides.js';
import { quote } from '../../core/text.js';
import type { Card } from '../../decks/card.js';
import type { Deck } from '../../decks/deck.js';
import { limitsOf, type Limits } from '../../decks/legality/limits.js';
import type { DeckProblem } from '../../decks/legality/report.js';
import { entriesOf, judgeDeck } from '../../decks/legality/validate.js';
import type { Rules } from '../model/rules.js';
import { byTeam, seatsOf, TEAMS, type Team } from '../model/seats.js';
import type { PlayerSetup, TeamSetup, WdfSetup } from '../model/setup.js';

const MAX_LISTED = 10;

/** Refuses illegal decks. It returns the teams with their decks as judged, and the data of just the cards in them. */
export function admitDecks(
  version: HasOverrides,
  { teams, banlist, cards }: WdfSetup,
  { copyLimit }: Rules,
): Pick<WdfSetup, 'teams' | 'cards'> {
  if (TEAMS.every((team) => teams[team].players.every(({ deck }) => !deck))) {
    const unused = banlist ? 'banlist' : cards && 'cards';
    if (unused) reject(unused, 'cannot be used, because no player has a deck; give all four a deck, or leave it out');
    return { teams };
  }
  const limits = limitsOf(banlist, cards);
  const used = new Set<Card>();
  const faults: { path: string; who: string; problems: readonly DeckProblem[] }[] = [];

  const admitPlayer = (team: Team, index: 0 | 1): PlayerSetup => {
    const player = teams[team].players[index];
    const path = `teams.${team}.players[${index}].deck`;
    const who = `${quote(player.name)} (${seatsOf(team)[index]})`;
    if (!player.deck) reject(path, `is missing for ${who}; give all four players a deck, or none`);
    const { deck, problems } = judgeDeck(player.deck, limits);
    const unchecked = problems.find(({ code }) => code === 'names-not-checked');
    if (unchecked) reject('cards', `is missing for the deck of ${who}: ${listProblems([unchecked], 1)}`);
    if (problems.length > 0) faults.push({ path, who, problems });
    for (const card of entriesOf(deck).flatMap((entry) => limits.catalog?.(entry) ?? [])) used.add(card);
    return { ...player, deck };
  };
  const admitted = byTeam((team): TeamSetup => ({
    ...teams[team],
    players: [admitPlayer(team, 0), admitPlayer(team, 1)],
  }));

  for (const team of copyLimit === 'team' && faults.length === 0 ? TEAMS : []) {
    const { players } = admitted[team];
    const problems = teamProblems(version, players[0].deck!, players[1].deck!, limits);
    const who = `${quote(players[0].name)} and ${quote(players[1].name)} together (team ${team})`;
    if (problems.length > 0) faults.push({ path: `teams.${team}.players`, who, problems });
  }
  if (faults[0]) {
    const lines = faults.map(
      ({ who, problems }) => `for ${who}: ${listProblems(problems, Math.floor(MAX_LISTED / faults.length))}`,
    );
    reject(faults[0].path, `is illegal ${lines.join('. Also ')}`);
  }
  return { teams: admitted, cards: cards && [...used] };
}

/** What is wrong with two partners' decks when their copies are counted together. */
export const teamProblems = /* @__PURE__ */ overridable(
  (_: HasOverrides, deck: Deck, partner: Deck, limits: Limits): readonly DeckProblem[] =>
    judgeDeck(deck, limits, partner).problems,
);

function listProblems(problems: readonly DeckProblem[], most: number): string {
  const listed = problems.slice(0, most).map(({ message }) => message.slice(0, -1));
  if (problems.length > most) listed.push(`and ${problems.length - most} more, which validateDeck lists`);
  return listed.join('; ');
}

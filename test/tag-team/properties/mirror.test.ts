import fc from 'fast-check';
import { apply, createGame, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { choices, homebrewRoster, playedGame, ROSTERS, teamsSetup } from '../support/arbitraries.js';
import { accepted } from '../support/play-out.js';
import { holds } from './support/holds.js';
import { copiesOf, startingCardOf } from './support/rules.js';

/** Chance depends on the order of the setup, so both games have all of theirs fixed. */
function withoutChance([setup, keys]) {
  const shuffled = (items) =>
    items
      .map((item, i) => ({ item, key: keys[i] }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  const buildCards = (fighter) => {
    const cards = copiesOf(fighter.cards);
    return cards.toSpliced(cards.indexOf(startingCardOf(fighter)), 1);
  };
  const bags = {};
  for (const { id, bags: own = [], firstForm, forms } of setup.teams.flat()) {
    for (const bag of own) bags[`${id}/${bag.id}`] = shuffled(copiesOf(bag.tokens));
    if (firstForm?.by === 'chance') bags[`${id}/${firstForm.bag}`] = shuffled(forms.map((form) => form.id));
  }
  return { ...setup, fixed: { buildDecks: setup.teams.map((team) => shuffled(team.flatMap(buildCards))), bags } };
}

/** The game as one player sees it, with their own side first. */
function fromSideOf(player, state, events = []) {
  const { stage, round, fighters, players, revealed, own, result } = view(state, player);
  const ownFirst = (pair) => [pair[player], pair[1 - player]];
  return {
    sources: events
      .filter(({ type }) => type === 'marker-moved')
      .sort((a, b) => a.fighter.localeCompare(b.fighter))
      .map(({ sources }) => sources),
    turns: events.filter(({ type }) => type === 'turn-ended').map(({ fighters }) => ownFirst(fighters)),
    fighters: ownFirst(fighters),
    players: ownFirst(players),
    result: result && { reason: result.reason, won: result.winner === player, drawn: result.winner === null },
    prompt: own.prompt,
    stage,
    round,
    revealed,
  };
}

/** Where the order of the players would most easily show. */
const RARE = [
  'attack-revalued',
  'block-failed',
  'transfer-failed',
  'loss-absorbed',
  'max-hp-changed',
  'card-cancelled',
  'heal-stolen',
  'unblockable',
  'an Attack by an Opponent',
];

describe.each(ROSTERS)('swapping the players, over %s', (_, roster) => {
  it('mirrors the game', () => {
    const games = playedGame(fc.tuple(teamsSetup(roster), choices).map(withoutChance));
    const floors = {
      'turn-ended': 500,
      'player 0 wins': 10,
      'player 1 wins': 10,
      ...Object.fromEntries(RARE.map((name) => [name, 1])),
      ...(roster === homebrewRoster && { 'armor-absorbed': 10, 'a passive': 10 }),
    };
    holds(games, { runs: 80, floors }, ({ setup, first, last, frames }, hit) => {
      const { teams, fixed, seed } = setup;
      const buildDecks = fixed.buildDecks.toReversed();
      const isFirstTeam = (fighter) => teams[0].some(({ id }) => id === fighter);
      let mirror = createGame({ teams: teams.toReversed(), fixed: { ...fixed, buildDecks }, seed });
      expect(fromSideOf(1, mirror)).toEqual(fromSideOf(0, first));
      for (const { action, state, events } of frames) {
        const swapped = accepted(apply(mirror, { ...action, player: 1 - action.player }));
        mirror = swapped.state;
        expect(fromSideOf(1, mirror, swapped.events)).toEqual(fromSideOf(0, state, events));
        for (const { type, unblockable, fighter, cause } of events) {
          hit(type);
          hit('a passive', type === 'damaged' && cause.type === 'board');
          hit('unblockable', unblockable === true);
          hit('an Attack by an Opponent', type === 'attacked' && isFirstTeam(fighter) !== isFirstTeam(cause.fighter));
        }
      }
      hit(`player ${view(last, 'spectator').result.winner} wins`);
    });
  });
});

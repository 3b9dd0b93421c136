import { view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, setup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { copiesOf, effectsIn, sum } from './support/rules.js';

/** What `items` has more of than `all`. */
function surplus(items, all) {
  const left = [...all];
  return items.filter((item) => !(left.includes(item) && left.splice(left.indexOf(item), 1)));
}

/** A token's key in `counters`, which names its owner if another Fighter uses the same id. */
function keyOf(owner, { id }, fighters) {
  const shared = fighters.some((other) => other !== owner && other.tokens?.some((token) => token.id === id));
  return shared ? `${owner.id}/${id}` : id;
}

const isOnlyMoved = (owner, { id }) =>
  ['place-token', 'return-tokens'].every((type) => effectsIn(owner, type).every(({ token }) => token !== id));

const afterDraft = ({ frames }) => frames.filter(({ before }) => view(before, 'spectator').stage !== 'draft');

describe.each(ROSTERS)('conservation, over %s', (_, roster) => {
  const games = playedGame(setup(roster));

  it('keeps each of a player’s twenty cards in one place', () => {
    holds(games, { runs: 40, floors: { 'all twenty are known': 10, 'some are removed': 2 } }, (game, hit) => {
      for (const { state } of afterDraft(game)) {
        for (const player of [0, 1]) {
          const { definitions, players, own } = view(state, player);
          const { removed, buildDeckSize } = players[player];
          const printed = definitions.slice(2 * player, 2 * player + 2).flatMap(({ cards }) => copiesOf(cards));
          const known = [...own.fightDeck.map(({ id }) => id), ...removed, ...own.drawn, ...own.underneath];
          // Until both players have chosen a lead, the Starting Cards are in neither deck.
          const waiting = view(state, player).round === 0 ? 2 : 0;
          expect(waiting + own.fightDeck.length + removed.length + buildDeckSize).toBe(20);
          expect(surplus(known, printed)).toEqual([]);
          hit('all twenty are known', known.length === 20);
          hit('some are removed', removed.length > 0);
        }
      }
    });
  });

  it('neither makes nor loses a carried token', () => {
    holds(games, { runs: 40, floors: { 'a token has changed hands': 5, 'a token is placed': 20 } }, (game, hit) => {
      const { definitions } = view(game.last, 'spectator');
      const boards = game.frames.flatMap(({ events }) => events.filter(({ type }) => type === 'turn-ended'));
      for (const [seat, owner] of definitions.entries()) {
        for (const token of owner.tokens ?? []) {
          const { supply, start = 0 } = token;
          const key = keyOf(owner, token, definitions);
          const onlyMoved = isOnlyMoved(owner, token);
          for (const { fighters } of boards) {
            const counts = fighters.flat().map(({ counters }) => counters[key] ?? 0);
            expect(Math.min(...counts)).toBeGreaterThanOrEqual(0);
            expect(sum(counts)).toBeLessThanOrEqual(supply);
            if (onlyMoved) expect(sum(counts)).toBe(start);
            hit('a token has changed hands', onlyMoved && counts[seat] < start);
            hit('a token is placed', sum(counts) > start);
          }
        }
      }
    });
  });

  it('unleashes each token of a bag at most once', () => {
    holds(games, { runs: 60, floors: { unleashed: 2 } }, (game, hit) => {
      for (const { before, events, state } of afterDraft(game)) {
        const { definitions, fighters, revealed } = view(state, 'spectator');
        for (const [seat, { id, bags = [] }] of definitions.entries()) {
          for (const bag of bags) {
            const key = `${id}/${bag.id}`;
            const now = events.filter(({ type, fighter, bag }) => type === 'unleashed' && `${fighter}/${bag}` === key);
            const spent = [...view(before, 'spectator').revealed[key], ...now.map(({ token }) => token)];
            const planted = fighters.flat()[seat].counters[bag.counter] ?? 0;
            expect(revealed[key].toSorted()).toEqual(spent.toSorted());
            expect(spent.length + planted).toBeLessThanOrEqual(copiesOf(bag.tokens).length);
            hit('unleashed', now.length > 0);
          }
        }
      }
    });
  });
});

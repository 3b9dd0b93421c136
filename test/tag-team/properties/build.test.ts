import { view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, setup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';
import { startingCardOf } from './support/rules.js';

/** A Fight Deck after its player's answer. */
function answered(deck, action, { fighters, definitions }) {
  if (action.type === 'build') return deck.toSpliced(action.position, 0, { id: action.card, starred: false });
  if (action.type !== 'lead') return deck;
  const partner = fighters[action.player].find(({ id }) => id !== action.fighter);
  return [action.fighter, partner.id].map((fighter) => ({
    id: startingCardOf(definitions.find(({ id }) => id === fighter)),
    starred: true,
  }));
}

describe.each(ROSTERS)('a Build step, over %s', (_, roster) => {
  it('adds a card without shuffling the Fight Deck or changing the order of the cards already there', () => {
    const floors = { top: 20, middle: 20, bottom: 20, 'cards are removed': 1 };
    holds(playedGame(setup(roster)), { runs: 40, floors }, ({ frames }, hit) => {
      const decks = [[], []];
      let revealed = 0;
      for (const { before, action, events, state } of frames) {
        const { type, player, position } = action;
        if (type === 'build') hit(position === 0 ? 'top' : position < decks[player].length ? 'middle' : 'bottom');
        decks[player] = answered(decks[player], action, view(before, player));

        for (const event of events) {
          if (event.type === 'fight-started') revealed = 0;
          if (event.type === 'turn-started') {
            const shown = event.cards.map((id, player) => ({ id, starred: event.starred[player] }));
            expect(shown).toEqual(decks.map((deck) => deck[revealed]));
            revealed++;
          }
          if (event.type === 'cards-removed') {
            revealed--;
            for (const deck of decks) deck.splice(revealed, 1);
            hit('cards are removed');
          }
        }
        if (view(state, 'spectator').step === action.step) continue;
        expect([0, 1].map((player) => view(state, player).own.fightDeck)).toEqual(decks);
      }
    });
  });
});

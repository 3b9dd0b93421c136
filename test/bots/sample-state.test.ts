import { sampleState } from 'tag-team-rules/bots';
import { baseSet } from 'tag-team-rules/fighters';
import { createGame, parseState, removeCards, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { game, playing, thrownBy } from '../tag-team/game/play.js';
import { holds } from '../tag-team/properties/support/holds.js';
import { playedGame, setup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { fighter, partsOf, questionIn, ROSTERS, startedSetup } from './support.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

function givesEveryViewBack({ frames }, hit) {
  frames.forEach(({ before }, i) => {
    for (const viewer of [0, 1]) {
      const seen = view(before, viewer);
      const sample = sampleState(seen, String(i));
      // Text is far quicker to compare, and the slow way is kept for its diff.
      const back = view(accepted(parseState(sample)).state, viewer);
      const text = (view) => JSON.stringify({ ...view, definitions: view.definitions.map(({ id }) => id) });
      if (text(back) !== text(seen)) expect(back).toEqual(seen);

      hit(questionIn(seen));
      hit('viewer has answered', seen.own.answer !== null);
      hit('rival has answered', view(before, 1 - viewer).own.answer !== null);
      hit('removed cards', seen.players[0].removed.length > 0);
      hit('cards face-down', seen.players[0].played.length < seen.players[0].fightDeckSize);
    }
  });
}

describe.each(ROSTERS)('over %s, a sampled state is a valid save that gives the view back', (_, roster) => {
  it('in games from the beginning', () => {
    const floors = {
      'first pick': 2,
      'pick and discard': 2,
      'second pick': 2,
      'first choice': 5,
      lead: 30,
      build: 50,
      'mid-fight choice': 4,
      'cards face-down': 2,
      'removed cards': 4,
      'rival has answered': 50,
      'viewer has answered': 50,
    };
    holds(playedGame(setup(roster)), { runs: 32, floors }, givesEveryViewBack);
  });

  it('in games with a start', () => {
    const floors = { build: 50, 'mid-fight choice': 4, 'rival has answered': 20, 'viewer has answered': 20 };
    holds(playedGame(startedSetup(roster)), { runs: 24, floors }, givesEveryViewBack);
  });
});

describe('sampleState', () => {
  const draft = createGame({ draft: { roster: baseSet }, seed: 'draft' });
  const building = game().lead();
  const built = building.send({ type: 'build', player: 0, card: building.see(0).own.drawn[0], position: 0 });

  it.each([
    ['a draft', view(draft, 0)],
    ['a player who has answered', built.see(0)],
    ['a player whose rival has answered', built.see(1)],
  ])('is frozen, and neither freezes nor keeps the view of %s', (_, original) => {
    const seen = viaJson(original);
    const sample = sampleState(seen, 'seed');
    const apps = new Set(partsOf(seen));
    expect([...apps].filter(Object.isFrozen)).toEqual([]);
    expect(partsOf(sample).filter((part) => apps.has(part) || !Object.isFrozen(part))).toEqual([]);

    for (const part of apps) for (const key of Object.keys(part)) part[key] = null;
    expect(view(sample, original.viewer)).toEqual(original);
  });

  it('keeps a starred card in the Build Deck when a plain copy of it has just left the game', () => {
    const cards = [
      { id: 'vanish', name: 'Vanish', copies: 9, starting: true, effects: [removeCards()] },
      { id: 'idle', name: 'Idle', copies: 1, effects: [] },
    ];
    const teams = [
      [fighter('ghost', {}, { cards }), fighter('mate')],
      [fighter('foe'), fighter('second')],
    ];
    const start = { fightDecks: ['mate', 'foe'].map((id) => [`${id}/idle`, `${id}/idle`]) };
    const seen = Array.from({ length: 20 }, (_, seed) => playing(createGame({ teams, seed: String(seed), start })))
      .map((table) => table.build().see(0))
      .find(({ players: [{ played }] }) => played[0].id === 'ghost/vanish' && !played[0].starred);
    expect(view(accepted(parseState(sampleState(seen, 'seed'))).state, 0)).toEqual(seen);
  });

  it('gives the same state for a seed, and other secrets for another', () => {
    const rivalsHand = (seed) => view(sampleState(view(draft, 0), seed), 1).own.draft.hand;
    expect(sampleState(built.see(1), 'seed')).toEqual(sampleState(built.see(1), 'seed'));
    expect(rivalsHand('seed')).not.toEqual(rivalsHand('another'));
  });

  it.each([
    ['invalid-viewer', building.see('spectator'), 'seed'],
    ['game-over', building.send({ type: 'concede', player: 1 }).see(0), 'seed'],
    ['invalid-setup', building.see(0), undefined],
  ])('throws %s', (code, seen, seed) => {
    expect(thrownBy(() => sampleState(seen, seed))).toMatchObject({ code });
  });
});

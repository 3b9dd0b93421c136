import { baseSet, bodvar, chingShih, feyFolk, joan, milady, wongFeiHung } from 'tag-team-rules/fighters';
import {
  createGame,
  createPosition,
  legalActions,
  parsePosition,
  parseState,
  reducer,
  resolveTurn,
  view,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';

function statesOf(setup) {
  const states = [createGame(setup)];
  for (;;) {
    const state = states.at(-1);
    const [player] = view(state, 'spectator').waitingFor;
    if (player === undefined) return states;
    const actions = legalActions(view(state, player));
    states.push(reducer(state, actions[(states.length * 7) % actions.length]));
  }
}

const firstGame = {
  teams: [
    [joan, chingShih],
    [bodvar, wongFeiHung],
  ],
  seed: 'saves',
};

function edited(state, edit) {
  const copy = JSON.parse(JSON.stringify(state));
  edit(copy);
  return copy;
}

describe('parseState', () => {
  it.each([
    ['chosen teams', firstGame],
    [
      'choices and bags',
      {
        teams: [
          [feyFolk, joan],
          [milady, bodvar],
        ],
        seed: 'saves',
      },
    ],
    ['a competitive draft', { draft: { roster: baseSet, mode: 'competitive' }, seed: 'saves' }],
  ])('gives back every state of a game with %s, from text or a value', (_, setup) => {
    for (const state of statesOf(setup)) {
      expect(parseState(JSON.stringify(state))).toStrictEqual({ ok: true, state });
      expect(parseState(state)).toStrictEqual({ ok: true, state });
    }
  });

  it('refuses a cut file', () => {
    expect(parseState(JSON.stringify(createGame(firstGame)).slice(0, 900)).error.code).toBe('invalid-json');
  });

  it.each([
    ['another game', (s) => (s.game = 'chess'), 'wrong-game', 'game'],
    ['a later format', (s) => (s.version = 4), 'unsupported-version', 'version'],
    ['a marker off its track', (s) => (s.pieces[0].hp = 19), 'invalid-state', 'pieces[0].hp'],
    ['a missing card', (s) => s.decks[1].buildDeck.pop(), 'invalid-state', 'decks[1]'],
    ["the other player's card", (s) => (s.decks[0].buildDeck[9] = 33), 'invalid-state', 'decks[0]'],
    ['a card that no Fighter has', (s) => (s.decks[0].previousDeck[0] = 15), 'invalid-state', 'decks[0]'],
    ['a starred card in a Build Deck', (s) => (s.decks[0].buildDeck[9] = 0), 'invalid-state', 'decks[0]'],
    ['a lost counter', (s) => s.pieces[0].counts.pop(), 'invalid-state', 'pieces[0].counts'],
    // Wong Fei-Hung has two tokens; the four slots say how many each Fighter carries.
    ['a token too many', (s) => (s.pieces[3].counts = [1, 2, 0, 0]), 'invalid-state', 'pieces[3].counts[1]'],
    ['a broken Fighter', (s) => (s.fighters[2].power = -1), 'invalid-state', 'fighters[2].power'],
    ['a stage that does not fit', (s) => (s.stage = 'lead'), 'invalid-state', 'stage'],
    ['an answer that was not possible', (s) => (s.answers[0].position = 9), 'invalid-state', 'answers[0]'],
  ])('refuses %s, and says where', (_, edit, code, path) => {
    const halfBuilt = statesOf(firstGame)[3];
    expect(parseState(edited(halfBuilt, edit)).error).toMatchObject({ code, path });
  });
});

describe('a saved Position', () => {
  const start = createPosition({ teams: firstGame.teams });
  const cards = ['joan/hand-of-the-righteous', 'bodvar/berserk'];

  it('shows its board and plays on', () => {
    const saved = parsePosition(JSON.stringify(start.position));
    expect(saved.fighters).toEqual(start.fighters);
    expect(resolveTurn(saved.position, { cards }).fighters[0][0].hp).toBe(15);
  });

  it('is checked when it is played on', () => {
    const broken = edited(start.position, (position) => (position.pieces[0].counts[0] = 5));
    expect(resolveTurn(broken, { cards }).error).toMatchObject({
      code: 'invalid-state',
      path: 'pieces[0].counts[0]',
    });
  });
});

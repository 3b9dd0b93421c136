import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { analyze, sampleState } from 'tag-team-rules/bots';
import { bodvar, golem, joan, mephisto, shango } from 'tag-team-rules/fighters';
import {
  createGame,
  createPosition,
  defineFighter,
  editPosition,
  legalActions,
  positionOf,
  previewRound,
  reducer,
  removeCards,
  resolveBonuses,
  resolveTurn,
  view,
  viewOf,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { choices, homebrewRoster, shippedRoster, teamsSetup } from '../support/arbitraries.js';
import { accepted, playOut } from '../support/play-out.js';

const teams = [
  [golem, joan],
  [bodvar, shango],
];

/** Calls again with the answers that `answer` gives, until nothing more is needed. */
function answered(call, answer) {
  for (const answers = []; ;) {
    const outcome = call(answers);
    if (!outcome.needs) return accepted(outcome);
    answers.push(answer(outcome.needs));
  }
}

const preview = (seen) => {
  const build = legalActions(seen).at(-1);
  const { position: _, ...outcome } = answered(
    (answers) => previewRound(seen, build, { answers }),
    ({ options }) => options[0],
  );
  return outcome;
};

const facts = ({ step: _, lastFight: __, definitions: ___, ...rest }) => rest;

/** Follows a game with Positions alone, and yields the Position and the real state at each Build step. */
function* follow({ setup, first, frames }) {
  const events = frames.flatMap((frame) => frame.events);
  if (!events.some(({ type }) => type === 'build-started')) return;
  const openingForms = view(first, 0).fighters.flat();
  const atSetup = Object.entries(view(first, 0).revealed).flatMap(([key, tokens]) => {
    const [fighter, bag] = key.split('/');
    return tokens.map((token) => ({ fighter, bag, token }));
  });
  const told = [...atSetup, ...events.filter(({ type }) => type === 'unleashed')];
  const chosen = frames.filter(({ action }) => action.type === 'choose');
  let position;
  const next = (list, isIt) => list.splice(list.findIndex(isIt), 1)[0];
  const answer = ({ fighter, bag, options }) => {
    const isFirstForm = setup.teams.flat().some(({ id, bags }) => id === fighter && !bags?.some((b) => b.id === bag));
    const { retired, form } = openingForms.find(({ id }) => id === fighter);
    // A game does not ask for a first form that the Fighter's setup has already settled, but `createPosition` does.
    if (bag === null && form !== null && !position) return form;
    if (bag === null)
      return next(chosen, ({ before, action }) => view(before, action.player).own.prompt.fighter === fighter).action
        .option;
    if (isFirstForm) return retired[0] ?? form;
    return next(told, (event) => event.fighter === fighter && event.bag === bag && options.includes(event.token)).token;
  };
  ({ position } = answered((answers) => createPosition({ teams: setup.teams, answers }), answer));
  const inserted = [];
  for (const { action, events, state } of frames) {
    if (action.type === 'build') inserted[action.player] = action.card;
    for (const event of events) {
      if (event.type === 'fight-started' && event.round > 1) {
        ({ position } = answered((answers) => resolveBonuses(position, { cards: inserted, answers }), answer));
      } else if (event.type === 'turn-started') {
        const cards = event.cards.map((id, player) => ({ id, starred: event.starred[player] }));
        ({ position } = answered((answers) => resolveTurn(position, { cards, answers }), answer));
      } else if (event.type === 'build-started') yield { position, state };
    }
  }
}

it('gives the facts and previews of the real view at every Build step', { timeout: 60_000 }, () => {
  const reached = { turned: 0, doubled: 0, schemes: 0, removed: 0, perceval: 0 };
  const games = (roster, numRuns) => fc.sample(fc.noBias(fc.tuple(teamsSetup(roster), choices)), { seed: 23, numRuns });
  // A doubling lasts into a Build step only if its card is played last, so these games insert Reanimation there.
  const doubling = ['a', 'b', 'c', 'd', 'e'].map((seed) => [
    { teams, seed, fixed: { buildDecks: [['golem/reanimation'], []] } },
    [2],
  ]);
  for (const [setup, picks] of [...games(shippedRoster, 90), ...games(homebrewRoster, 30), ...doubling]) {
    for (const { position, state } of follow(playOut(setup, picks))) {
      const viewer = view(state, 0).round % 2;
      const real = view(state, viewer);
      const { drawn, underneath } = real.own;
      const seen = accepted(viewOf(position, { viewer, drawn, underneath })).view;
      expect(facts(seen)).toEqual(facts(real));
      expect(preview(seen)).toEqual(preview(real));
      expect(facts(view(sampleState(seen, 'a guess'), viewer))).toEqual(facts(real));

      const countersOf = ({ fighters }) =>
        JSON.stringify(fighters.flat().find(({ id }) => id === 'perceval')?.counters);
      reached.turned += real.players.some(({ turned }) => turned.length > 0);
      reached.doubled += real.players.some(({ doubled }) => doubled);
      reached.removed += real.players.some(({ removed }) => removed.length > 0);
      reached.schemes += real.revealed['milady/schemes']?.length > 0;
      reached.perceval += countersOf(editPosition(position, {})) !== countersOf(real);
    }
  }
  for (const [name, count] of Object.entries(reached)) expect(count, name).toBeGreaterThanOrEqual(5);
});

function startingCards(team) {
  const rivals = [mephisto, team.includes(golem) ? bodvar : golem];
  const leads = [team, rivals].map(([{ id }], player) => ({ type: 'lead', player, fighter: id }));
  const state = leads.reduce(reducer, createGame({ teams: [team, rivals], seed: 's' }));
  return view(state, 0).own.fightDeck.map(({ id }) => id);
}
const [protect, joans] = startingCards(teams[0]);
const [bodvars, shangos] = startingCards(teams[1]);
const fist = 'golem/fist-of-clay';
const drawn = [fist, 'golem/reanimation', 'golem/heal-the-wounded'];
const fresh = accepted(createPosition({ teams })).position;
const play = (from, ...turns) => turns.reduce((at, cards) => accepted(resolveTurn(at, { cards })).position, from);
const build = (from) => accepted(resolveBonuses(from, { cards: [null, null] })).position;
const round1 = [
  [protect, bodvars],
  [joans, shangos],
];
const round2 = [...round1, [protect, 'bodvar/berserk']];
const fightDecks = [0, 1].map((player) => round2.map((cards) => cards[player]));
const deck = [
  { id: protect, starred: true },
  { id: joans, starred: true },
  { id: protect, starred: false },
];
const afterRound1 = play(fresh, ...round1);

describe('at a real table', () => {
  it.each([
    ['that gives only ids', play(build(afterRound1), ...round2), {}],
    ['that skips resolveBonuses', play(afterRound1, ...round2), {}],
    ['that resolves the bonuses one at a time', play(build(build(afterRound1)), ...round2), {}],
    ['that joins at the Build step', fresh, { fightDecks }],
    ['that joins for the last turn', play(fresh, round2[2]), { fightDecks }],
    ['that joined a round earlier', play(build(fresh), ...round2), {}],
    [
      'that edits a piece in the round',
      play(editPosition(play(build(afterRound1), round2[0]), { joan: { hp: 9 } }).position, ...round2.slice(1)),
      {},
    ],
  ])('%s, advises on the right deck', (_, position, options) => {
    const seen = accepted(viewOf(JSON.parse(JSON.stringify(position)), { viewer: 0, drawn, ...options })).view;
    expect([seen.round, seen.own.fightDeck]).toEqual([2, deck]);
    expect(analyze(seen, { seed: 's', iterations: 20 })[0].action.type).toBe('build');
  });

  it.each([
    [fresh, {}, 'invalid-state', /give `fightDecks`/],
    [play(fresh, round1[0]), {}, 'invalid-state', /turn 1 of 2/],
    [play(afterRound1, round1[0]), {}, 'invalid-state', /turn 1 of 3/],
    [play(fresh, round1[0]), { fightDecks }, 'invalid-state', /turn 1 of 3/],
    [build(afterRound1), {}, 'invalid-state', /before `resolveBonuses`/],
    [afterRound1, { viewer: 1 }, 'invalid-card', /not one of player 1's/],
    [afterRound1, { drawn: [fist] }, 'invalid-action', /drawn/],
    [afterRound1, { drawn: Array(3).fill('golem/reanimation') }, 'invalid-card', /no copy of "golem\/reanimation"/],
    [afterRound1, { underneath: [fist] }, 'invalid-action', /At most 0/],
    [afterRound1, { hand: [] }, 'invalid-action', /hand/],
    [fresh, { fightDecks: [fightDecks[0], [bodvars, shangos]] }, 'invalid-action', /equally long/],
    [fresh, { fightDecks: [[], []] }, 'invalid-action', /two cards/],
  ])('refuses bad input %#', (position, options, code, message) => {
    const { error } = viewOf(position, { viewer: 0, drawn, ...options });
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('does not trust a board on which Perceval counted two rounds as one', () => {
    const perceval = arthursLegacy.find(({ id }) => id === 'perceval');
    const team = [perceval, shango];
    const turns = startingCards(team).map((card, i) => [round1[i][0], card]);
    const start = accepted(createPosition({ teams: [teams[0], team] })).position;
    const position = play(start, ...turns, ...turns, [fist, 'shango/cauterize']);
    expect(viewOf(position, { viewer: 0, drawn }).error.message).toMatch(/Perceval.*resolveBonuses/);
  });

  it('takes the Position of a view', () => {
    const seen = accepted(viewOf(fresh, { viewer: 0, drawn, fightDecks })).view;
    expect(viewOf(positionOf(seen).position, { viewer: 0, drawn }).view).toEqual(seen);
  });
});

it('previews and samples the copy that was drawn, when a start leaves a starred card in the Build Deck', () => {
  const start = {
    fightDecks: [
      ['joan/divine-vision', fist],
      ['mephisto/fury-of-the-damned', 'bodvar/enrage'],
    ],
  };
  const copies = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const state = createGame({ teams: [teams[0], [mephisto, bodvar]], seed: `${seed}`, start });
    const [ours, theirs] = [view(state, 0), view(state, 1)];
    if (!ours.own.drawn.includes(protect)) continue;
    const builds = [
      { type: 'build', player: 0, card: protect, position: 0 },
      { type: 'build', player: 1, card: theirs.own.drawn[0], position: 2 },
    ];
    const firstTurn = (events) => events.find(({ type }) => type === 'turn-ended');
    const real = firstTurn(view(builds.reduce(reducer, state), 0).lastFight.events);
    const starred = real.starred[0];
    copies.add(starred);
    expect(firstTurn(previewRound(ours, builds[0], { rival: { card: builds[1].card, position: 2 } }).events)).toEqual(
      real,
    );
    expect(
      firstTurn(previewRound(theirs, builds[1], { rival: { card: protect, position: 0, starred } }).events),
    ).toEqual(real);
    expect(view(sampleState(ours, 'a guess'), 0).own).toEqual(ours.own);
  }
  expect(copies.size).toBe(2);
});

describe('a Position that was stored in format 2', () => {
  const text = readFileSync(new URL('../../compatibility/fixtures/format-2/position.json', import.meta.url), 'utf8');
  const stored = JSON.parse(text);
  const options = { viewer: 0, drawn: ['joan/holy-shield', 'joan/divine-vision', 'perceval/coup-de-grace'] };
  const starting = [
    ['perceval/the-questing-knight', 'joan/dieu-premier-servi'],
    ['dragon/hide-of-iron', 'green-knight/the-greenwood-sap'],
  ];
  const decksIn = ({ players }) => players.map(({ seenDeck }) => seenDeck.map(({ id }) => id));

  it('asks for the Fight Decks if its cards are not a whole round', () => {
    expect(viewOf(stored, options).error).toMatchObject({ code: 'invalid-state', path: 'fightDecks' });
  });

  it('gives a view of its board with the given Fight Decks', () => {
    const seen = accepted(viewOf(stored, { ...options, fightDecks: starting })).view;
    expect(seen).toMatchObject({ stage: 'build', round: 1, rulesVersion: 2, own: { drawn: options.drawn } });
    expect(seen.fighters.flat().map(({ power }) => power)).toEqual(stored.corners.map(({ power }) => power));
    expect(decksIn(seen)).toEqual(starting);
  });

  it('needs no Fight Decks after the first round', () => {
    const start = accepted(createPosition({ teams: [stored.fighters.slice(0, 2), stored.fighters.slice(2)] })).position;
    const { played } = play(start, ...[0, 1].map((turn) => starting.map((cards) => cards[turn])));
    expect(decksIn(accepted(viewOf({ ...stored, played }, options)).view)).toEqual(starting);
  });
});

it('shows that the starred copy is still in the game after another copy is removed', () => {
  const cards = [
    { id: 'vanish', name: 'Vanish', copies: 8, starting: true, effects: [removeCards()] },
    { id: 'wait', name: 'Wait', copies: 2, effects: [] },
  ];
  const ghost = defineFighter({ id: 'ghost', name: 'Ghost', power: 0, health: { max: 20 }, cards });
  const start = {
    fightDecks: [
      ['ghost/wait', 'ghost/wait'],
      ['bodvar/enrage', 'shango/cauterize'],
    ],
  };
  const copies = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const state = createGame({ teams: [[ghost, joan], teams[1]], seed: `${seed}`, start });
    if (!view(state, 0).own.drawn.includes('ghost/vanish')) continue;
    const builds = [
      { type: 'build', player: 0, card: 'ghost/vanish', position: 0 },
      { type: 'build', player: 1, card: view(state, 1).own.drawn[0], position: 2 },
    ];
    const after = builds.reduce(reducer, state);
    const { players, lastFight } = view(after, 1);
    const [starred] = lastFight.events.find(({ type }) => type === 'turn-started').starred;
    copies.add(starred);
    expect(players[0].removed).toEqual(['ghost/vanish']);
    expect(players[0].starredNotRemoved).toEqual(starred ? undefined : ['ghost/vanish']);
    expect(view(sampleState(view(after, 1), 'a guess'), 1).players).toEqual(players);
  }
  expect(copies.size).toBe(2);
});

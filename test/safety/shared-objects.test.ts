// A store that updates values in place, as Solid's `reconcile` does, goes wrong if one object stands in two places.
import fc from 'fast-check';
import { play, publicLog, replay, startMatch, undo } from 'tag-team-rules';
import { analyze, greedyBot, randomBot, sampleState, searchBot, simulate } from 'tag-team-rules/bots';
import { parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { viaJson } from '../conformance/record.js';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { shipped } from '../tag-team/support/shipped.js';
import { nextMove, setups } from '../wdf/support/moves.js';

/** Every unfrozen object that can be reached by two paths, through frozen objects too. */
function repeatsIn(root) {
  const met = new Map();
  const repeats = [];
  (function walk(value, path) {
    if (typeof value !== 'object' || value === null) return;
    if (!Object.isFrozen(value)) {
      if (met.has(value)) return void repeats.push(`${met.get(value)} and ${path}`.replace(/\.\d+/g, '[]'));
      met.set(value, path);
    }
    for (const [key, child] of value instanceof Map ? value : Object.entries(value)) walk(child, `${path}.${key}`);
  })(root, '');
  return repeats;
}

let found;
beforeEach(() => void (found = new Set()));
afterEach(() => expect([...found]).toEqual([]));

/** Notes the repeats in what a function returned, and passes it on. */
function inspect(name, value) {
  for (const repeat of repeatsIn(value)) found.add(`${name}: ${repeat}`);
  return value;
}

test('the search finds a repeat, inside a frozen object too', () => {
  const [list, frozen] = [[], Object.freeze([])];
  const holder = Object.freeze({ list });
  expect(repeatsIn({ a: holder, b: holder, c: frozen, d: frozen })).toEqual(['.a.list and .b.list']);
});

const fours = fc.noBias(fc.shuffledSubarray(shipped, { minLength: 4, maxLength: 4 }));
const teams = fours.map((four) => [four.slice(0, 2), four.slice(2)]);
const tagTeamSetups = fc.oneof(
  teams.map((teams) => ({ teams, seed: 'shared' })),
  fours.map((roster) => ({ draft: { roster }, seed: 'shared' })),
);

function listedMove(see, seed) {
  const options = [0, 1].flatMap((as) => tagTeam.legalActions(see(as)).map((action) => ({ action, as })));
  return options[seed % options.length];
}

describe.each([
  ['Tag Team', tagTeam.engine, tagTeamSetups, listedMove, 16, 24],
  ['WDF', wdf.engine, setups, nextMove, 4, 130],
])('no unfrozen object is reachable twice in %s', (_, engine, setups, nextMove, games, moves) => {
  test('from the engine and the match functions', () => {
    let played = 0;
    const seeds = fc.array(fc.nat(), { minLength: moves, maxLength: moves });
    for (const [setup, picks] of fc.sample(fc.noBias(fc.tuple(setups, seeds)), games)) {
      inspect('createGame', engine.createGame(setup));
      inspect('keepSetup', engine.keepSetup(setup));
      let match = inspect('startMatch', startMatch(engine, setup));
      for (const [i, pick] of picks.entries()) {
        const state = i % 10 === 9 ? viaJson(match.state) : match.state;
        for (const viewer of engine.viewers) {
          inspect('legalActions', engine.legalActions(inspect('view', engine.view(state, viewer))));
        }
        const move = nextMove((viewer) => engine.view(state, viewer), pick);
        if (!move) continue;
        const { action, as } = move;
        inspect('check', engine.check(engine.view(state, as), action));
        inspect('apply', engine.apply(state, action, { as }));
        const note = ['used twice'];
        const outcome = inspect('play', play(engine, match, action, { as, meta: { note, again: note } }));
        if (!outcome.ok) continue;
        match = outcome.match;
        played++;
      }
      inspect('parseState', engine.parseState(JSON.stringify(match.state)));
      for (const stored of [match, viaJson(match)]) {
        inspect('undo', undo(engine, stored));
        inspect('replay', replay(engine, stored.record));
        inspect('publicLog', publicLog(engine, stored));
      }
    }
    expect(played).toBeGreaterThan(150);
  });
});

describe('no unfrozen object is reachable twice', () => {
  /** Gives the first option to every question. */
  function answered(name, call, answers = []) {
    const outcome = inspect(name, call(answers));
    return outcome.needs ? answered(name, call, [...answers, outcome.needs.options[0]]) : outcome;
  }

  test('in Positions, previews, boards and what bots return', () => {
    let turns = 0;
    for (const [pairs, choices] of fc.sample(fc.tuple(teams, fc.array(fc.nat(), { minLength: 9 })), 25)) {
      answered('createPosition', (answers) => tagTeam.createPosition({ teams: pairs, answers }));
      inspect('simulate', simulate({ teams: pairs, games: 2, seed: 'shared' }));
      for (const fighter of pairs.flat()) {
        inspect('parseFighter', tagTeam.parseFighter(viaJson(fighter)));
        inspect('describeBoard', tagTeam.describeBoard(fighter));
      }
      for (const { before, action, events } of playOut({ teams: pairs, seed: 'shared' }, choices).frames) {
        const seen = tagTeam.view(before, action.player);
        events.reduce((board, event) => inspect('boardAfter', tagTeam.boardAfter(board, event, seen)), seen.fighters);
        inspect('sampleState', sampleState(seen, 'bot'));
        if (seen.step < 3) {
          inspect('analyze', analyze(seen, { seed: 'bot', iterations: 1 }));
          for (const bot of [randomBot(), greedyBot(), searchBot({ iterations: 1 })]) inspect('bot', bot(seen, 'bot'));
        }
        const { position } = accepted(inspect('positionOf', tagTeam.positionOf(seen)));
        if (action.type !== 'build') continue;
        const cards = seen.players.map(({ played }) => played.at(-1).id);
        answered('previewRound', (answers) => tagTeam.previewRound(seen, action, { answers }));
        answered('resolveBonuses', (answers) => tagTeam.resolveBonuses(position, { cards, answers }));
        turns += Number(answered('resolveTurn', (answers) => tagTeam.resolveTurn(position, { cards, answers })).ok);
        inspect('editPosition', tagTeam.editPosition(position, {}));
        inspect('parsePosition', tagTeam.parsePosition(JSON.stringify(position)));
      }
    }
    expect(turns).toBeGreaterThan(100);
  });

  test('in decks, banlists and card data', () => {
    const card = (id) => ({ id, name: `Card ${id}`, type: 'Normal Monster', card_images: [{ id }, { id: id + 50 }] });
    const { cards } = accepted(inspect('cards', parseYgoprodeckCards({ data: [1001, 1002, 1003].map(card) })));
    const { banlists } = accepted(inspect('banlists', parseBanlists('!One\n1001 0\n1002 1\n!Two\n1001 1\n!Empty\n')));
    const texts = [
      '#main\n1001\n1001\n1051\n1002\n1002\n9\n#extra\n!side\n1001\n',
      '3 Card 1001\n2 Card 1002\n3 Other',
    ];
    for (const text of texts) {
      const { deck } = accepted(inspect('parseDeck', parseDeck(text)));
      const report = inspect('validateDeck', validateDeck(deck, { cards, banlist: banlists[0] }));
      expect(report.problems.length).toBeGreaterThan(1);
    }
  });
});

import fc from 'fast-check';
import { play, replay, startMatch } from 'tag-team-rules';
import { formatDeck, parseBanlists, parseDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { shippedRoster, choices, homebrewRoster, setup } from '../tag-team/support/arbitraries.js';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { rngFrom } from '../wdf/support/rng.js';
import { cards, deckOf, passcode, teamsWithDecks } from '../wdf/support/dealt.js';
import { teams } from '../wdf/support/duel.js';
import { answering, finishDuel, finishGame, playDuel, playPosition, throughJson } from './support/carry-on.js';
import { create, fuzz, HUGE_TEXT, KEYS, safely } from './support/junk.js';

/** The damage must be mild enough to get past the reader now and then, or what follows it is never tried. */
function expectBoth({ accepted, refused }) {
  expect(accepted).toBeGreaterThan(2);
  expect(refused).toBeGreaterThan(20);
}

const BANLIST = `#[2024.1]\n!2024.1\n#Forbidden\n${passcode('A1', 'Unplayed')} 0 --Unplayed\n${passcode('A1', 'Xyz')} 1\n`;
const [banlist] = accepted(parseBanlists(BANLIST)).banlists;

const games = [shippedRoster, homebrewRoster]
  .flatMap((roster) => fc.sample(fc.tuple(setup(roster), choices), 6))
  .map(([setup, choices]) => playOut(setup, choices));

const duels = [
  { teams, seed: 'plain', rules: { hotTags: 2 } },
  { teams, seed: 'strict', first: 'B', rules: { illegalTags: 'refuse' } },
  { teams: teamsWithDecks, cards, banlist, seed: 'decks' },
].map((setup, i) => ({ setup, frames: playDuel(wdf.createGame(setup), 90, rngFrom(i)) }));

describe.each([
  ['Tag Team', tagTeam, games, finishGame],
  ['WDF', wdf, duels, finishDuel],
])('junk sent to %s', (_, game, played, finish) => {
  const { engine } = game;
  const frames = played.flatMap(({ setup, frames }) => {
    const { record } = startMatch(engine, setup);
    const entries = frames.map(({ action }, i) => ({ action, meta: { at: i } }));
    return frames.map((frame, i) => ({ ...frame, record: { ...record, entries: entries.slice(0, i) } }));
  });
  const use = ({ state }, rng) => finish(state, rng);
  const senderOf = ({ action, as }) => as ?? action.player;

  it('is refused by apply and check, or the game goes on', () => {
    const send = (action, frame, rng) => {
      safely(() => game.check(game.view(frame.before, senderOf(frame)), action));
      return game.apply(frame.before, action, { as: rng.maybe(0.5, [senderOf(frame)]) });
    };
    expectBoth(fuzz({ reals: frames, inputOf: ({ action }) => action, runs: 200, send, use }));
  });

  it('is refused by play as an action, a sender or meta, or the record replays', () => {
    const inputOf = (frame) => ({ action: frame.action, as: senderOf(frame), meta: { at: 1, by: ['Ann'] } });
    const send = (input, { record, before }) => {
      const { action, as, meta } = input?.action ? input : { action: input, meta: input };
      return play(engine, { record, state: before }, action, { as, meta });
    };
    const replays = ({ match }) => {
      const again = accepted(replay(engine, JSON.stringify(match.record))).match;
      expect(JSON.stringify(again)).toBe(JSON.stringify(match));
    };
    expectBoth(fuzz({ reals: frames, inputOf, runs: 80, send, use: replays }));
  });

  it('makes createGame throw a RulesError, or a game that can be played', () => {
    const reals = played.map(({ setup }) => setup);
    expectBoth(fuzz({ reals, runs: 120, send: (setup) => create(engine, setup), use }));
  });

  it('is refused by parseState, or can be played', () => {
    expectBoth(fuzz({ reals: frames.map(({ state }) => state), runs: 150, send: game.parseState, use }));
  });

  it('is refused by replay, or can be played', () => {
    const reals = frames.map(({ record }) => record);
    const send = (record) => replay(engine, record);
    expectBoth(fuzz({ reals, runs: 120, send, use: ({ match }, rng) => use(match, rng) }));
  });

  it('is refused as text that was cut short', () => {
    const { state, record } = frames.at(-1);
    for (const share of [0, 0.01, 0.5, 0.9999]) {
      const cut = (value) => JSON.stringify(value).slice(0, JSON.stringify(value).length * share);
      expect(safely(() => game.parseState(cut(state))).error.code).toBe('invalid-json');
      expect(safely(() => replay(engine, cut(record))).error.code).toBe('invalid-json');
    }
  });
});

describe('junk in Fighters and Positions', () => {
  const rosters = [
    baseSet.slice(0, 4),
    baseSet.slice(4, 8),
    baseSet.slice(8),
    arthursLegacy.slice(1),
    ...fc.sample(homebrewRoster(4), 2),
  ];
  const setups = rosters.map((roster) => {
    const [a, b, c, d] = roster.map((fighter) => ({ fighter, power: 2, counters: {}, retired: [] }));
    const teams = [
      [a, { ...b, hp: 1 }],
      [c, d.fighter],
    ];
    let given;
    answering((answers) => tagTeam.createPosition({ teams, answers: (given = answers) }));
    return { teams, answers: given };
  });
  const positions = setups.map((setup) => accepted(tagTeam.createPosition(setup)).position);

  it('is refused by parseFighter, or can be described and played', () => {
    const use = ({ fighter }, rng) => {
      for (const card of fighter.cards) expect(tagTeam.describeCard(card)).not.toMatch(/undefined|NaN|\[object/);
      const teams = [
        [fighter, mate],
        [foe, second],
      ];
      finishGame(tagTeam.createGame({ teams, seed: 'junk' }), rng);
    };
    expectBoth(fuzz({ reals: rosters.flat().map(throughJson), runs: 200, send: tagTeam.parseFighter, use }));
  });

  it('is refused by createPosition, or can be played', () => {
    expectBoth(fuzz({ reals: setups, runs: 200, send: tagTeam.createPosition, use: playPosition }));
  });

  it('is refused by parsePosition and resolveTurn alike, or can be played', () => {
    const send = (position) => {
      const read = tagTeam.parsePosition(position);
      if (!read.ok) expect(tagTeam.resolveTurn(position, { cards: ['a', 'b'] })).toEqual(read);
      return read;
    };
    expectBoth(fuzz({ reals: positions, runs: 150, send, use: playPosition }));
  });

  it.each(['resolveTurn', 'resolveBonuses'])('is refused as the input of %s, or played', (name) => {
    const inputOf = ({ fighters }) => ({
      cards: [fighters[0].cards[1].id, fighters[3].cards.at(-1).id],
      answers: ['sun'],
    });
    const send = (input, position) => tagTeam[name](position, input);
    expectBoth(fuzz({ reals: positions, inputOf, runs: 100, send, use: playPosition }));
  });
});

describe('junk in deck, banlist and card files', () => {
  const deck = deckOf('A1');
  const ownCards = cards.slice(0, 25);
  const SPLINTERS = [...KEYS, '\n', '\u0000', '!side', '#extra', '-1', '1e99', '9'.repeat(400), ' '.repeat(20_000)];

  /** Sends junk as it is, and a real text with a stretch of it replaced. */
  const spliced = (read) => (input, real, rng) => {
    safely(() => read(input));
    const at = rng.below(real.length);
    const splinter = rng.odds(0.02) ? HUGE_TEXT.slice(9999) : rng.pick(SPLINTERS);
    return read(real.slice(0, at) + splinter + real.slice(at + rng.pick([0, 1, 9, 999])));
  };
  const validates = (deck, options) => {
    const { problems } = safely(() => validateDeck(deck, options));
    expect(problems.filter(({ code }) => code === 'invalid-input')).toEqual([]);
  };

  it('is refused by parseDeck, or can be validated', () => {
    const names = 'Main Deck:\n3 A1 Brawler\nA1 Giant x2\nconstructor\n2 __proto__\nExtra Deck:\n1 A1 Xyz\n';
    const reals = [formatDeck(deck, 'ydk'), formatDeck(deck, 'ydke'), names];
    const use = ({ deck }) => validates(deck, { banlist, cards: ownCards });
    expectBoth(fuzz({ reals, runs: 150, send: spliced(parseDeck), use }));
  });

  it('is refused by parseBanlists, or can be validated against', () => {
    const use = ({ banlists }) => validates(deck, { banlist: banlists[0] });
    expectBoth(fuzz({ reals: [BANLIST], runs: 150, send: spliced(parseBanlists), use }));
  });

  it('is refused by parseYgoprodeckCards, or can be validated against', () => {
    const data = ownCards.slice(0, 8).map(({ aliases, ...card }) => ({ ...card, card_images: [{ id: aliases[0] }] }));
    const use = ({ cards }) => validates(deck, { cards });
    expectBoth(fuzz({ reals: [{ data }, data], runs: 150, send: parseYgoprodeckCards, use }));
  });

  it('gets a report from validateDeck', () => {
    const options = { banlist, cards: ownCards };
    const judged = (report) => ({ ...report, ok: report.legal || undefined });
    expectBoth(fuzz({ reals: [deck], runs: 150, send: (deck) => judged(validateDeck(deck, options)) }));
    expectBoth(fuzz({ reals: [options], runs: 150, send: (options) => judged(validateDeck(deck, options)) }));
  });
});

// Saved games and records hold a seed, not its draws. A change that fails a test here changes those games.
import { createCipheriv, createHash } from 'node:crypto';
import { baseSet, bodvar, chingShih, joan, mephisto, milady, wongFeiHung } from 'tag-team-rules/fighters';
import { createGame, plant, unleash, view } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { createRandom, keyOf, shuffled } from '../../src/core/random.js';
import { b, dummy, game, ids, x, y } from '../tag-team/game/play.js';
import { playOut } from '../tag-team/support/play-out.js';
import { deckOrder, hand } from '../wdf/decks/piles.js';
import { cards, dealt, deckOf, SEATS } from '../wdf/support/dealt.js';
import { atRoll } from '../wdf/support/duel.js';

const WORD = 2 ** 32;
const SEEDS = ['', 'tag', 'Böðvar 🐻'];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const sha256 = (seed) => createHash('sha256').update(seed, 'utf8').digest();

/** The 32-bit words of a stream, from OpenSSL. Its IV is a 4-byte block counter and then the nonce. */
function referenceWords(seed, stream) {
  const iv = Buffer.alloc(16);
  iv.writeBigUInt64LE(BigInt(stream), 4);
  const cipher = createCipheriv('chacha20', sha256(seed), iv);
  return () => cipher.update(Buffer.alloc(4)).readUInt32LE();
}

function reference(seed, stream) {
  const next = referenceWords(seed, stream);
  const below = (bound) => {
    const word = next();
    return Math.floor(word / bound) < Math.floor(WORD / bound) ? word % bound : below(bound);
  };
  /** Fisher-Yates, from the end. */
  const shuffle = ([...items]) => {
    for (let i = items.length - 1; i > 0; i--) {
      const j = below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  };
  return { below, shuffle };
}

/** Its Starting Card plants one of four different tokens, and unleashes it a round later. */
const TOKENS = ['one', 'two', 'three', 'four'];
const juggler = dummy('juggler', [plant('balls'), unleash('balls')], {
  bags: [{ id: 'balls', counter: 'planted', tokens: TOKENS.map((id) => ({ id, copies: 1, effects: [] })) }],
});

describe('the generator', () => {
  test('gives the keystream of RFC 8439, appendix A.1, vectors 1 and 2', () => {
    const random = createRandom(new Uint8Array(32), 0);
    const block = () => {
      const bytes = Buffer.alloc(64);
      for (let offset = 0; offset < 64; offset += 4) bytes.writeUInt32LE(random(WORD), offset);
      return bytes.toString('hex');
    };
    expect(block()).toBe(
      '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7' +
        'da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586',
    );
    expect(block()).toBe(
      '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed' +
        '29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
    );
  });

  test('is keyed by the SHA-256 of the seed in UTF-8', () => {
    const hex = (seed) => Buffer.from(keyOf(seed)).toString('hex');
    expect(hex('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
    for (const seed of [...SEEDS, 'a\0b', '\ud800', 'long'.repeat(100)]) {
      expect(hex(seed)).toBe(sha256(seed).toString('hex'));
    }
  });

  test.each([0, 1, 255, 256, 65_537, WORD + 1, Number.MAX_SAFE_INTEGER])(
    'agrees with OpenSSL on stream %d',
    (stream) => {
      for (const seed of SEEDS) {
        const random = createRandom(keyOf(seed), stream);
        expect(times(200, () => random(WORD))).toEqual(times(200, referenceWords(seed, stream)));
      }
    },
  );

  test('agrees with OpenSSL over a long run of changing bounds', () => {
    const bounds = times(20_000, (i) => [1, 6, 40, 2 ** 31 + 1, WORD - 1, WORD][i % 6]);
    const random = createRandom(keyOf('long'), 3);
    expect(bounds.map(random)).toEqual(bounds.map(reference('long', 3).below));
  });

  test('throws away the words past the last whole multiple of the bound', () => {
    const bound = 3 * 2 ** 30;
    const kept = times(1000, referenceWords('reject', 0)).filter((word) => word < bound);
    const random = createRandom(keyOf('reject'), 0);
    expect(kept.length).toBeLessThan(800);
    expect(kept.map(() => random(bound))).toEqual(kept);
  });

  test('keeps the last word below that multiple, and not the multiple itself', () => {
    // The first two words of vector 1. The first is over half the range, so a bound near it fits only once.
    const [first, second] = [0xade0b876, 0x903df1a0];
    expect(createRandom(new Uint8Array(32), 0)(first + 1)).toBe(first);
    expect(createRandom(new Uint8Array(32), 0)(first)).toBe(second);
  });

  test.each([0, 1, 2, 18, 60])('shuffles a copy of %i items by Fisher-Yates', (length) => {
    const items = Object.freeze(times(length, String));
    expect(shuffled(items, createRandom(keyOf('shuffle'), 0))).toEqual(reference('shuffle', 0).shuffle(items));
  });
});

describe('chance is unbiased', () => {
  /** By number of outcomes: the chi-square that fair draws exceed once in 1,000 trials. */
  const CRITICAL = { 2: 10.83, 3: 13.82, 4: 16.27, 12: 31.26, 18: 40.79, 20: 43.82, 24: 49.73, 36: 66.62 };

  function chiSquare(outcomes, draws) {
    const counts = new Map();
    for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
    expect(counts.size).toBe(outcomes);
    const expected = draws.length / outcomes;
    return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  }

  const random = createRandom(keyOf('fair'), 0);
  const jugglers = (seed) => game([juggler, b], [x, y], undefined, seed).lead();

  test.each([
    ['the order of four items', 24, 24_000, () => shuffled(TOKENS, random).join()],
    ['thirds of a bound that a bare remainder would skew', 3, 3000, () => Math.floor(random(3 * 2 ** 30) / 2 ** 30)],
    [
      'the first Fighter of a draft',
      12,
      600,
      (seed) => view(createGame({ draft: { roster: baseSet }, seed }), 0).own.draft.dealt[0],
    ],
    ['the top of a Build Deck', 18, 900, (seed) => jugglers(seed).own(1).drawn[0]],
    ['the first token from a bag', 4, 600, (seed) => jugglers(seed).build().eventsOf('unleashed')[0].token],
    ["Mephisto's Serpent", 2, 600, (seed) => game([mephisto, b], [x, y], undefined, seed).of(mephisto).form],
    ['the first card of a WDF hand', 20, 400, (seed) => hand(dealt({ seed, cards: undefined }), 'B2')[0].face.passcode],
    [
      'the pair of WDF dice',
      36,
      1080,
      (seed) => JSON.stringify(atRoll({ seed }).play({ type: 'roll' }).eventsOf('rolled')[0].dice),
    ],
  ])('in %s', (_, outcomes, count, draw) => {
    const draws = times(count, (i) => draw(`fair-${i}`));
    expect(chiSquare(outcomes, draws)).toBeLessThan(CRITICAL[outcomes]);
  });

  test('and the measure would notice a shuffle that swaps with any place', () => {
    const { below } = reference('unfair', 0);
    const naive = () => {
      const items = [...TOKENS];
      for (const i of items.keys()) {
        const j = below(items.length);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return items.join();
    };
    expect(chiSquare(24, times(6000, naive))).toBeGreaterThan(CRITICAL[24]);
  });
});

describe.each(SEEDS)('the seed %j, worked out through OpenSSL,', (seed) => {
  const buildCards = (team) =>
    team.flatMap(({ cards }) =>
      cards.flatMap(({ id, copies, starting }) => times(copies - (starting ? 1 : 0), () => id)),
    );

  test('deals a draft from stream 0', () => {
    const state = createGame({ draft: { roster: baseSet }, seed });
    const hands = [0, 1].flatMap((player) => view(state, player).own.draft.dealt);
    expect(hands).toEqual(reference(seed, 0).shuffle(ids(baseSet)));
  });

  test('shuffles both Build Decks and then the bags from stream 1', () => {
    const { shuffle } = reference(seed, 1);
    const teams = [
      [juggler, b],
      [x, y],
    ];
    const rounds = [game(...teams, undefined, seed).lead()];
    while (rounds.length < 6) rounds.push(rounds.at(-1).build());
    for (const player of [0, 1]) {
      expect(rounds.flatMap((round) => round.own(player).drawn)).toEqual(shuffle(buildCards(teams[player])));
    }
    expect(rounds.flatMap((round) => round.eventsOf('unleashed')).map(({ token }) => token)).toEqual(shuffle(TOKENS));
  });

  test('deals the first Build and the Serpent to base-set Fighters', () => {
    const { shuffle } = reference(seed, 1);
    const teams = [
      [joan, mephisto],
      [bodvar, wongFeiHung],
    ];
    const start = game(...teams, undefined, seed);
    for (const player of [0, 1]) {
      expect(start.lead().own(player).drawn).toEqual(shuffle(buildCards(teams[player])).slice(0, 3));
    }
    expect(start.of(mephisto).form).toBe(shuffle(['black', 'white'])[0]);
  });

  test('deals a WDF duel from stream 0, and shuffles from the stream after the step', () => {
    const { shuffle } = reference(seed, 0);
    const namesOf = (codes) => codes.map((code) => cards.find(({ id }) => id === code).name);
    const duel = dealt({ seed });
    for (const seat of SEATS) {
      const [main, extra] = [deckOf(seat).main, deckOf(seat).extra].map((codes) => namesOf(shuffle(codes)));
      const { hand, extraDeck } = duel.view.players[seat];
      expect(hand.cards.map(({ face }) => face.name)).toEqual(main.slice(0, 5));
      expect(extraDeck.cards.map(({ face }) => face.name).sort()).toEqual(extra.sort());
      // The rest lie with the last on top.
      expect(deckOrder(duel, 'A1', seat)).toEqual(main.slice(5).reverse());
      const reshuffled = duel.play({ type: 'shuffle', player: 'A1', seat });
      expect(deckOrder(reshuffled, 'A1', seat)).toEqual(reference(seed, 1).shuffle(main.slice(5)).reverse());
    }
  });
});

test('WDF dice come from the stream after the step, and a tie is rolled again', () => {
  let ties = 0;
  for (const seed of times(30, String)) {
    const { below } = reference(seed, 5);
    const expected = [];
    do expected.push({ A: below(6) + 1, B: below(6) + 1 });
    while (expected.at(-1).A === expected.at(-1).B);
    const rolls = atRoll({ seed }).play({ type: 'roll' }).eventsOf('rolled');
    expect(rolls.map(({ dice }) => dice)).toEqual(expected);
    ties += expected.length - 1;
  }
  expect(ties).toBeGreaterThan(1);
});

// These endings are recorded, not derived. One may change only along with the engine's `rulesVersion`.
test.each([
  [
    'the first game',
    {
      teams: [
        [joan, chingShih],
        [bodvar, wongFeiHung],
      ],
    },
    { round: 8, winner: 1, hp: { joan: 0, 'ching-shih': 7, bodvar: 10, 'wong-fei-hung': 16 } },
  ],
  [
    'a game with bags',
    {
      teams: [
        [milady, joan],
        [mephisto, bodvar],
      ],
    },
    { round: 4, winner: 0, hp: { milady: 15, joan: 14, mephisto: 0, bodvar: 11 } },
  ],
  [
    'a draft',
    { draft: { roster: baseSet, mode: 'competitive' } },
    { round: 4, winner: 1, hp: { mordred: 19, milady: 0, 'ching-shih': 7, golem: 5 } },
  ],
])('%s ends as it always has', (_, setup, ending) => {
  const { last } = playOut({ ...setup, seed: 'pinned' }, [3, 1, 4, 1, 5, 9, 2]);
  const { round, result, fighters } = view(last, 'spectator');
  const hp = Object.fromEntries(fighters.flat().map(({ id, hp }) => [id, hp]));
  expect({ round, winner: result.winner, hp }).toEqual(ending);
});

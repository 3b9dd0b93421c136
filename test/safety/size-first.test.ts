import { expect, test } from 'vitest';
import { formatDeck, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { bodvar, golem, joan, shango } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';

const player = (name) => ({ name, actionCards: ['Chair', 'Bell'] });
const duel = {
  seed: 's',
  teams: { A: { players: [player('Ann'), player('Abe')] }, B: { players: [player('Bea'), player('Bo')] } },
};
const teams = [
  [joan, golem],
  [bodvar, shango],
];
const deck = { main: [], extra: [], side: [] };
const card = { id: 1, name: 'Ogre', type: 'Normal Monster' };
const keyed = (size, value) => Object.fromEntries(Array.from({ length: size }, (_, i) => [i, value]));
const many = (item) => Array(300_000).fill(item);

/** The message with which `send` refuses a value, and how many of the value's parts it read. */
function refusal(value, send) {
  let reads = 0;
  const watched = new Proxy(value, {
    get(target, key) {
      if (typeof key === 'string' && /^\d/.test(key)) reads++;
      return target[key];
    },
  });
  try {
    const result = send(watched);
    return { message: (result.error ?? result.problems[0]).message, reads };
  } catch (error) {
    return { message: error.message, reads };
  }
}

test.each([
  [
    'LP changes',
    () => many({ type: 'gain', seat: 'A1', amount: 1 }),
    (changes) => wdf.apply(wdf.createGame(duel), { type: 'life', player: 'A1', changes }),
  ],
  ['a roster', () => many(joan), (roster) => tagTeam.createGame({ draft: { roster }, seed: 's' })],
  ['fixed bags', () => keyed(1001, []), (bags) => tagTeam.createGame({ teams, seed: 's', fixed: { bags } })],
  ['answers', () => many('elf'), (answers) => tagTeam.createPosition({ teams, answers })],
  [
    'counters',
    () => keyed(1001, 1),
    (counters) => tagTeam.createPosition({ teams: [[{ fighter: joan, counters }, golem], teams[1]] }),
  ],
  ["a Fighter's list", () => many(joan.cards[0]), (cards) => tagTeam.parseFighter({ ...joan, cards })],
  ["a Fighter's object", () => keyed(5000, 1), (health) => tagTeam.parseFighter({ ...joan, health })],
  ['a deck to check', () => many(1), (main) => validateDeck({ ...deck, main })],
  ['a deck to write', () => many(1), (main) => formatDeck({ ...deck, main }, 'ydk')],
  [
    'a banlist',
    () => keyed(500_001, 1),
    (limits) => validateDeck(deck, { banlist: { name: '', whitelist: false, limits } }),
  ],
  ["a setup's cards", () => many(card), (cards) => wdf.createGame({ ...duel, cards })],
  ['card data', () => many(card), (data) => parseYgoprodeckCards({ data })],
  ['artworks', () => many({ id: 1 }), (images) => parseYgoprodeckCards([{ ...card, card_images: images }])],
])('%s past the limit: refused unread', (_, make, send) => {
  expect(refusal(make(), send)).toEqual({ message: expect.stringMatching(/at most \d+ items|the limit of/), reads: 0 });
});

test('a pair is read no further than its first spare item', () => {
  const { message, reads } = refusal(many(teams[0]), (teams) => tagTeam.createGame({ teams, seed: 's' }));
  expect(message).toContain('teams[2] is one item too many');
  expect(reads).toBeLessThan(5);
});

test('an object is read no further than its first unknown field', () => {
  const { message, reads } = refusal(keyed(5000, 1), (rules) => wdf.createGame({ ...duel, rules }));
  expect(message).toContain('is not a known field');
  expect(reads).toBeLessThan(2);
});

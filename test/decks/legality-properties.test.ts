import fc from 'fast-check';
import { parseBanlists, parseYgoprodeckCards, validateDeck } from 'tag-team-rules/decks';
import { expect, it } from 'vitest';

const RUNS = { numRuns: 400 };

/** Checks a property whose every run names what it reached, and that each of `expected` was reached often. */
function reaches(expected, arbitrary, check) {
  const hits = [];
  fc.assert(
    fc.property(arbitrary, (value) => void hits.push(...check(value))),
    RUNS,
  );
  for (const name of expected) expect(hits.filter((hit) => hit === name).length, name).toBeGreaterThanOrEqual(10);
}

const noise = fc.string({ unit: 'binary', maxLength: 8 });
/** A good file with a few stretches overwritten, or any text at all. */
const damaged = (file, pieces) =>
  fc.oneof(noise, {
    weight: 6,
    arbitrary: fc
      .array(fc.tuple(fc.nat(file.length), fc.nat(4), fc.oneof(noise, fc.constantFrom(...pieces))), { maxLength: 3 })
      .map((edits) => edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), file)),
  });

// Card n has the artworks n and n + 1000; those above 50 belong in the Extra Deck.
const CARDS = Array.from({ length: 60 }, (_, i) => ({
  id: i + 1,
  name: `Card ${i + 1}`,
  type: i < 50 ? 'Spell Card' : 'Link Monster',
  aliases: [i + 1001],
}));
const EMPTY = { main: [], extra: [], side: [] };

it('parseBanlists never throws, and what it reads validateDeck takes', () => {
  const texts = damaged('!Cup\n11111111 0 --One\n22222222 1\n!Pool\n$whitelist\n33333333 3\n', [
    '\n',
    '\0',
    '!',
    '9999',
    ' ',
    '-',
  ]);
  reaches(['ok', 'invalid-line', 'not-a-banlist'], texts, (text) => {
    const read = parseBanlists(text);
    for (const banlist of read.banlists ?? [])
      expect(validateDeck(EMPTY, { banlist }).problems[0].code).toBe('too-few-cards');
    return [read.ok ? 'ok' : read.error.code];
  });
});

it('parseYgoprodeckCards never throws, and what it reads validateDeck takes', () => {
  const card = { id: 1, name: 'Duck', type: 'Normal Monster', level: 1, atk: 0, card_images: [{ id: 2 }] };
  const field = fc.constantFrom(...Object.keys(card), 'race', 'misc_info', 'banlist_info');
  const values = fc.oneof(
    damaged(JSON.stringify({ data: [card] }), ['"', '-', '9', '\0', '[', 'null']),
    fc.tuple(field, fc.oneof(fc.constant(' '), fc.jsonValue())).map(([key, value]) => [{ ...card, [key]: value }]),
    fc.anything(),
  );
  reaches(['ok', 'invalid-json', 'invalid-card', 'not-card-data'], values, (value) => {
    const read = parseYgoprodeckCards(value);
    if (read.ok) expect(validateDeck(EMPTY, { cards: read.cards }).problems[0].code).toBe('too-few-cards');
    return [read.ok ? 'ok' : read.error.code];
  });
});

it('validateDeck calls any other value invalid input', () => {
  fc.assert(
    fc.property(
      fc.anything(),
      fc.anything(),
      (deck, options) => validateDeck(deck, options).problems[0].code === 'invalid-input',
    ),
  );
});

const ids = (from, to) => CARDS.slice(from, to).map(({ id }) => id);
const stray = fc.array(fc.integer({ min: 40, max: 62 }), { maxLength: 2 });
const section = (pool, minLength) => fc.tuple(fc.subarray(pool, { minLength }), stray).map((parts) => parts.flat());
const cases = fc.record({
  deck: fc.record({
    main: section(ids(0, 44), 38),
    extra: fc.oneof(fc.constant([]), section(ids(50), 0)),
    side: stray,
  }),
  limits: fc.dictionary(fc.integer({ min: 40, max: 60 }).map(String), fc.nat(3), { maxKeys: 4 }),
  dice: fc.infiniteStream(fc.noBias(fc.nat())),
});
const mapSections = (deck, change) =>
  Object.fromEntries(Object.entries(deck).map(([name, entries]) => [name, change(entries)]));
const verdictOf = (deck, options) => {
  const { legal, problems, warnings } = validateDeck(deck, options);
  return { legal, warnings, problems: problems.map(({ code, section }) => `${code} ${section}`).sort() };
};
const outcomes = ({ legal, problems }) => (legal ? ['legal'] : problems.map((problem) => problem.split(' ')[0]));
const OUTCOMES = ['legal', 'too-few-cards', 'forbidden', 'wrong-deck', 'unknown-card'];

it("shuffling a deck's order never changes its legality", () => {
  reaches(OUTCOMES, cases, ({ deck, limits, dice }) => {
    const banlist = { name: 'Cup', whitelist: false, limits };
    const shuffled = mapSections(deck, (entries) =>
      entries
        .map((entry) => [dice.next().value, entry])
        .sort(([a], [b]) => a - b)
        .map(([, entry]) => entry),
    );
    expect(verdictOf(shuffled, { banlist })).toEqual(verdictOf(deck, { banlist }));
    const verdict = verdictOf(deck, { banlist, cards: CARDS });
    expect(verdictOf(shuffled, { banlist, cards: CARDS })).toEqual(verdict);
    return outcomes(verdict);
  });
});

it('nor does giving cards by another artwork or by name, in the deck or the banlist', () => {
  reaches(OUTCOMES, cases, ({ deck, limits, dice }) => {
    const respell = (id, forms) => (id > 60 ? id : [id, id + 1000, `card ${id}`][dice.next().value % forms]);
    const options = (limits) => ({ cards: CARDS, banlist: { name: 'Cup', whitelist: false, limits } });
    const otherLimits = Object.fromEntries(
      Object.entries(limits).map(([id, limit]) => [respell(Number(id), 2), limit]),
    );
    const verdict = verdictOf(deck, options(limits));
    expect(
      verdictOf(
        mapSections(deck, (entries) => entries.map((id) => respell(id, 3))),
        options(otherLimits),
      ),
    ).toEqual(verdict);
    return outcomes(verdict);
  });
});

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { play } from 'tag-team-rules';
import { bodvar, feyFolk, golem, joan, mephisto, milady } from 'tag-team-rules/fighters';
import { formatRecord, parseRecord } from 'tag-team-rules/notation';
import { attack, card, defineFighter, engine, heal } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { bramble } from '../tag-team/support/bramble.js';
import { shipped } from '../tag-team/support/shipped.js';
import { expectRoundTrip, gameOf, must, playGame } from './support.js';

const teams = [
  [joan, feyFolk],
  [mephisto, milady],
];
const draft = { roster: shipped, mode: 'competitive' };
const { record } = playGame({ draft, seed: 'a'.repeat(64) });
const players = ["Zoé O'Hara", 'Bo'];
const { text } = must(formatRecord(record, { players }));
const lines = text.split('\n');
const finish = (match, action) => must(play(engine, match, action)).match.record;

describe('a written game reads back as the same game', () => {
  it('for drafts of both modes and chosen teams, under every rules version', () => {
    const setups = [{ draft }, { draft: { roster: shipped } }, { teams }];
    const texts = Array.from({ length: 45 }, (_, i) =>
      expectRoundTrip(
        playGame({ ...setups[i % 3], seed: `${i}`.padEnd(64, 'f'), rulesVersion: 1 + Math.floor(i / 15) }, i).record,
      ),
    );
    for (const part of [/ drops /, /^Choose/m, /\ds[, ]/, /\d[, ]/, /^R\d+ P2/m])
      expect(texts.join('\n')).toMatch(part);
    expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  });

  it.each([
    { type: 'concede', player: 0 },
    { type: 'concede', player: 1 },
    { type: 'end', winner: null },
    { type: 'end', winner: 1, reason: 'Timed out, "twice" [abc]' },
  ])('when %j comes at any point', (action) => {
    for (let limit = 0; limit < 11; limit++) expectRoundTrip(finish(playGame({ draft, seed: 's' }, 1, limit), action));
  });

  it('with a Fighter who has passives and armor', () => {
    const { record } = playGame({ teams: [[bramble, joan], teams[1]], seed: 'bramble' });
    const events = gameOf(record).events.flat();
    expect(events).toContainEqual(expect.objectContaining({ type: 'armor-absorbed' }));
    expect(events).toContainEqual(expect.objectContaining({ cause: { type: 'board', fighter: 'bramble' } }));
    expectRoundTrip(record, { fighters: [bramble, ...shipped] });
  });

  it('with fixed decks and a start', () => {
    const fightDecks = [
      ['joan/holy-shield', 'joan/divine-vision'],
      ['milady/checkmate', 'milady/checkmate'],
    ];
    const fixed = { buildDecks: [['joan/holy-shield'], []], bags: { 'mephisto/serpent': ['white'] } };
    expectRoundTrip(playGame({ teams, seed: '', fixed, start: { fightDecks, fighters: { joan: { hp: 3 } } } }).record);
  });

  it('whatever the seed and the names hold', () => {
    const conceded = (seed) => finish(playGame({ teams, seed }, 1, 0), { type: 'concede', player: 0 });
    const parts = [
      ...'*_~`\\"“’<>@#:{}[] \n\r\u00a0\u200b\u202e😀é.-a',
      'e\u0301',
      '\ud800',
      '{41}',
      ' [abc] ',
      lines[0],
    ];
    const nasty = fc.array(fc.constantFrom(...parts), { maxLength: 5 }).map((list) => list.join(''));
    const anyText = fc.oneof(nasty, fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(anyText, anyText, anyText, (seed, ...names) => {
        expect(expectRoundTrip(conceded(seed), { players: names })).not.toMatch(/[*_~`\\<>@#:]/);
      }),
      { seed: 1, numRuns: 150 },
    );
    expectRoundTrip(conceded('\u2028'.repeat(10_000)));
  });
});

describe('the length', () => {
  it('is within 2,000 characters for the longest game that the longest ids could make', () => {
    // Fighters who only heal play until the Build Decks run out. Their lines are then priced at the library's longest ids.
    const cards = [card('a', 'A', 5, [heal(1)], { starting: true }), card('b', 'B', 5, [heal(1)])];
    const fighters = [...'wxyz'].map((id) => defineFighter({ id, name: id, power: 1, health: { max: 9 }, cards }));
    const longest = playGame({ teams: [fighters.slice(0, 2), fighters.slice(2)], seed: 's' }).record;
    const written = expectRoundTrip(longest, { fighters }).split('\n');
    const builds = written.filter((line) => /^R\d/.test(line));
    expect(builds).toHaveLength(16);
    const bareBuilds = builds.map((line, i) => line.replace(/(P\d) \S+ \d+s?/g, `$1  ${i + 3}s`));

    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const top = (numbers, count) => [...numbers].sort((a, b) => b - a).slice(0, count);
    const idLengths = ({ id, cards }) =>
      cards.flatMap((each) => Array(each.copies - (each.starting ? 1 : 0)).fill(each.id.length - id.length - 1));
    const cardIds = sum(
      top(
        shipped.map((fighter) => sum(idLengths(fighter))),
        4,
      ),
    );
    const fighterIds = top(
      shipped.map(({ id }) => id.length),
      6,
    );
    const opening = must(formatRecord(record, { players: ['a'.repeat(32), 'b'.repeat(32)] }))
      .text.split('\n')
      .filter((line) => !/^(R\d|Choose|Result)/.test(line))
      .map((line) => (/^(Draft|Lead)/.test(line) ? line.replace(/(P\d|drops) [a-z-]+/g, '$1 ') : line));
    const choices = Array(3).fill('Choose P1 fairy [abc]');
    const frame = [...opening, ...choices, ...bareBuilds, written.at(-1)].join('\n');
    expect(frame.length + cardIds + sum(fighterIds) + sum(top(fighterIds, 2))).toBeLessThanOrEqual(2000);
  });
});

describe('a game survives a chat', () => {
  it.each(
    Object.entries({
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'quote marks': text.replace(/^/gm, '> > '),
      'a code fence': `\`\`\`text\n${text}\n\`\`\``,
      'a fence on the same lines': `\`\`\`${text}\`\`\``,
      'blank lines': text.replaceAll('\n', '  \n\n'),
      'curly quotes': text.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’'),
      'no-break spaces': text.replaceAll(' ', '\u00a0'),
      'decomposed accents and a byte order mark': `\ufeff${text.normalize('NFD')}`,
      'chat around it': `Is this Tag Team notation 1? [abc]\nAnn: ${text}. Good game!\nR2 was close`,
      'joined lines': text.replaceAll('\n', ' '),
      'wrapped lines': text.replace(/(.{20,}?) /g, '$1\n'),
    }),
  )('with %s', (_, message) => {
    expect(parseRecord(message)).toEqual({ ok: true, record: must(parseRecord(text)).record, players });
  });
});

describe('a cut or edited game is refused with its line', () => {
  const lineOf = (edited) => parseRecord(edited).error?.details.line;

  it('when a line is deleted, repeated or swapped with another', () => {
    lines.forEach((line, i) => {
      expect(lineOf(lines.filter((_, j) => j !== i).join('\n'))).toBe(Math.min(i + 1, lines.length - 1));
      if (i < lines.length - 1) expect(lineOf([...lines.slice(0, i), line, ...lines.slice(i)].join('\n'))).toBe(i + 2);
      for (let j = i + 1; j < lines.length; j++) {
        const swapped = Object.assign([...lines], { [i]: lines[j], [j]: line });
        expect(lineOf(swapped.join('\n'))).toBeGreaterThan(0);
      }
    });
  });

  it('when it is cut anywhere, or any character is changed', () => {
    for (let at = 0; at < text.length; at++) {
      const cut = text.slice(0, at);
      expect(lineOf(cut)).toBe(cut.trimEnd().split('\n').length);
      // Without its first line, the game is refused at the next. One edit in 4,096 also passes its own line's check.
      const edited = cut + (text[at] === '1' ? '2' : '1') + text.slice(at + 1);
      expect([0, 1]).toContain(lineOf(edited) - cut.split('\n').length);
    }
  });

  /** Gives lines the short checks that docs/notation.md describes. */
  function withChecks(bare) {
    let hash = '';
    return bare.map(
      (line) => `${line} [${(hash = createHash('sha256').update(`${hash}\n${line}`).digest('hex')).slice(0, 3)}]`,
    );
  }

  it('when an edit passes every short check', () => {
    const bare = lines.slice(0, -1).map((line) => line.slice(0, -6));
    expect(withChecks(bare)).toEqual(lines.slice(0, -1));
    expect(lineOf([...withChecks(bare.map((line) => line.replace('"Bo"', '"Cy"'))), lines.at(-1)].join('\n'))).toBe(
      lines.length,
    );
  });

  it('when it is of a later notation, or a second game follows', () => {
    expect(parseRecord(withChecks(['Tag Team notation 2 rules 3'])[0]).error.code).toBe('unsupported-version');
    expect(lineOf(`${text}\n${text}`)).toBe(lines.length + 1);
  });
});

describe('Fighters are named', () => {
  const stronger = defineFighter({ ...joan, power: 2 });
  const boxer = defineFighter({
    id: 'boxer',
    name: 'Boxer',
    power: 2,
    health: { max: 9 },
    cards: [card('jab', 'Jab', 10, [attack()], { starting: true })],
  });
  const game = playGame({
    teams: [
      [stronger, boxer],
      [bodvar, golem],
    ],
    seed: 's',
  }).record;
  const written = must(formatRecord(game)).text;

  it.each([
    [[boxer], 'joan'],
    [[stronger], 'boxer'],
  ])('and one that differs or is missing is refused by name', (fighters, fighter) => {
    expect(parseRecord(written, { fighters }).error).toMatchObject({
      code: 'unknown-fighter',
      details: { fighter, line: 2 },
    });
  });

  it('and found among several versions, whatever their key order, format and names', () => {
    const reordered = Object.fromEntries(Object.entries({ ...stronger, format: 1, name: 'Jeanne' }).reverse());
    const fighters = [defineFighter({ ...joan, power: 3 }), reordered, boxer];
    expect(gameOf(must(parseRecord(written, { fighters })).record).events).toEqual(gameOf(game).events);
  });
});

it('refuses a game under way, bad options and what is not a game', () => {
  expect(formatRecord(playGame({ teams, seed: 's' }, 1, 3).record).error.code).toBe('game-not-over');
  for (const options of [null, { player: [] }, { players: ['Ann'] }, { fighters: [{}] }]) {
    expect(formatRecord(record, options).error.code).toBe('invalid-options');
    expect(parseRecord(text, options).error.code).toBe('invalid-options');
  }
  for (const junk of [undefined, null, 7, {}, '']) {
    expect(formatRecord(junk).ok).toBe(false);
    expect(parseRecord(junk).error.code).toBe('invalid-notation');
  }
  expect(parseRecord(text.padEnd(200_001)).error.code).toBe('too-large');
});

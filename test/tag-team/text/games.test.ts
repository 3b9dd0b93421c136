import { tagTeamFrench } from 'tag-team-rules/french';
import * as t from 'tag-team-rules/tag-team';
import { expect, test } from 'vitest';
import { by, duel } from '../support/homebrew.js';
import { accepted, playOut } from '../support/play-out.js';
import { shipped } from '../support/shipped.js';

const french = t.createText(tagTeamFrench);
const seen = { definitions: shipped };

function preview(view, action, answers = []) {
  const outcome = t.previewRound(view, action, { answers });
  return outcome.needs ? preview(view, action, [...answers, outcome.needs.options[0]]) : accepted(outcome);
}

// Every Fighter takes every seat, with five different sets of companions.
const frames = Array.from({ length: 5 * shipped.length }, (_, n) => {
  const gap = 1 + Math.floor(n / shipped.length);
  const [a, b, c, d] = [0, 1, 2, 3].map((seat) => shipped[(n + seat * gap) % shipped.length]);
  return playOut(
    {
      teams: [
        [a, b],
        [c, d],
      ],
      seed: `${n}`,
    },
    [n, 7, 3 * n, 11, 5, 7 * n + 1, 2],
  ).frames;
}).flat();
const previews = frames
  .filter(({ action }) => action.type === 'build')
  .map(({ before, action }) => preview(t.view(before, action.player), action));
const events = [...frames, ...previews].flatMap((each) => each.events);
const linesOf = (text, players) => [...new Set(events.map((event) => text.describeEvent(event, seen, { players })))];

test.each([
  ['English', t, /an unknown card/],
  ['French', french, /Carte inconnue/],
])('no %s line of a game or a preview shows an id', (_, text, unknown) => {
  const pieces = shipped.flatMap(({ counters = [], tokens = [], forms = [], bags = [] }) => [
    ...counters,
    ...tokens,
    ...forms,
    ...bags.flatMap((bag) => bag.tokens),
  ]);
  const ids = [...shipped, ...pieces].map(({ id }) => id).filter((id) => id.includes('-'));
  const anId = new RegExp(`\\w/\\w|undefined|${ids.join('|')}`);
  const lines = linesOf(text);
  expect(lines.filter((line) => anId.test(line))).toEqual([]);
  expect(lines.some((line) => unknown.test(line))).toBe(true);
});

test('a marker is never placed twice on the same space with no move in between', () => {
  const saps = events.filter(
    ({ type, cards }) => type === 'turn-started' && cards.includes('green-knight/the-greenwood-sap'),
  );
  expect(saps.length).toBeGreaterThan(10);
  let placed = {};
  for (const { type, fighter, to } of events) {
    if (type === 'turn-started') placed = {};
    if (type === 'marker-placed') expect(to).not.toBe(placed[fighter]);
    if (type === 'marker-placed' || type === 'marker-moved') placed[fighter] = to;
  }
});

test('a KO by an effect and a reversal have their cause, and their lines name it', () => {
  const after = duel([t.knockOut(), t.reverseLoss()]);
  expect(after.eventsOf('knocked-out')).toEqual([{ type: 'knocked-out', fighter: 'hero', cause: by.card('hero') }]);
  expect(after.eventsOf('game-ended')[0].cause).toEqual(by.card('hero'));

  const cause = { type: 'card', fighter: 'fey-folk', card: 'fey-folk/all-legends-must-pass' };
  const ko = { type: 'knocked-out', fighter: 'fey-folk', cause };
  const reversal = { type: 'game-ended', result: { winner: 0, reason: 'reversal' }, cause };
  for (const text of [t, french])
    for (const event of [ko, reversal]) expect(text.describeEvent(event, seen)).toContain('All Legends Must Pass');
});

test.each([
  ['you', t, /^you|and You (?!are Mine)|[Yy]ou('s| has)/, 'You have already chosen, and must wait for Bo.'],
  ['You', t, /^you|and You (?!are Mine)|[Yy]ou('s| has)/, 'You have already chosen, and must wait for Bo.'],
  ['Vous', french, /^vous|.Vous|de vous|[Vv]ous \p{L}+[eta] /u, 'Vous avez déjà choisi\u00a0: il faut attendre Bo.'],
  ['toi', french, /^tu|\b[Tt]oi\b|\b[Tt]u \p{L}+[eta] /u, 'Tu as déjà choisi\u00a0: il faut attendre Bo.'],
])('lines agree with a player called %s', (name, text, mistake, refusal) => {
  const defeat = { type: 'game-ended', result: { winner: 0, reason: 'defeat-condition' } };
  const players = ['Bo', name];
  const lines = [...linesOf(text, players), text.describeEvent(defeat, seen, { players })];
  expect(lines.filter((line) => mistake.test(line))).toEqual([]);
  const error = { code: 'already-answered', message: '', details: { player: 1 } };
  expect(text.describeRefusal(error, seen, { players })).toBe(refusal);
});

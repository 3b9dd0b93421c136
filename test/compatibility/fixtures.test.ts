// The files in fixtures/ stand for what users have stored. They are NEVER regenerated or edited: if a test here
// fails, fix the reader or add a migration. A new format gets a folder of its own.
//
// `<name>.json` is the stored value. `<name>.expected.json` is what it showed when it was written, and how it went on.
// Views are matched as subsets, since a release may add fields.
import { readdirSync, readFileSync } from 'node:fs';
import { play, replay, undo } from 'tag-team-rules';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { shownThen } from './shown-then.js';

const FIXTURES = new URL('fixtures/', import.meta.url);
const BOTH = ['tag-team-mid-draft', 'tag-team-half-built', 'wdf-without-decks', 'wdf-with-decks'];
const SAVES = {
  'format-1': [...BOTH, 'tag-team-mid-choice', 'tag-team-finished'],
  // Under rules version 2, but for those that format 1 began.
  'format-2': [...BOTH, 'tag-team-started', 'tag-team-older-rules', 'wdf-older-rules'],
};
const RECORDS = ['tag-team-record', 'wdf-record'];

const engineOf = (name) => (name.startsWith('wdf') ? wdf : tagTeam).engine;

/** The first view is whole; each of the others has only the fields in which it differs from the first. */
function expectViews(engine, state, views) {
  for (const view of views) expect(engine.view(state, view.viewer)).toMatchObject(shownThen({ ...views[0], ...view }));
}

// A format may still change until it is released, and a release uses up the changesets.
const isReleased = !readdirSync(new URL('../../.changeset/', import.meta.url)).some((name) => name.endsWith('.md'));

test.runIf(isReleased)('a release has fixtures for its formats and rules', () => {
  expect(readdirSync(FIXTURES).sort()).toEqual(Object.keys(SAVES));
  for (const name of BOTH) {
    const text = readFileSync(new URL(`${Object.keys(SAVES).at(-1)}/${name}.json`, FIXTURES), 'utf8');
    const { version } = accepted(engineOf(name).parseState(text)).state;
    expect(JSON.parse(text)).toMatchObject({ version, rulesVersion: engineOf(name).rulesVersion });
  }
});

describe.each(Object.entries(SAVES))('%s', (format, saves) => {
  const folder = new URL(`${format}/`, FIXTURES);
  const stored = (name) => readFileSync(new URL(`${name}.json`, folder), 'utf8');
  const expected = (name) => JSON.parse(stored(`${name}.expected`));

  test('no fixture is missing or untested', () => {
    const names = [...saves, ...RECORDS, 'position'].flatMap((name) => [`${name}.json`, `${name}.expected.json`]);
    expect(readdirSync(folder).sort()).toEqual([...names, 'fighter.json'].sort());
  });

  describe.each(saves)('the save %s', (name) => {
    const engine = engineOf(name);
    const { views, next, after } = expected(name);
    const open = () => accepted(engine.parseState(stored(name))).state;

    test('opens whole', () => {
      expectViews(engine, open(), views);
    });

    test('can be saved again', () => {
      expectViews(engine, accepted(engine.parseState(JSON.stringify(open()))).state, views);
    });

    // The actions name cards that no view showed yet, so they also prove that hidden orders were kept.
    test('plays on, unless it is over', () => {
      const send = (state, action) => accepted(engine.apply(state, action)).state;
      expectViews(engine, next.reduce(send, open()), views[0].result ? views : after);
    });
  });

  describe.each(RECORDS)('the record %s', (name) => {
    const engine = engineOf(name);
    const { views, steps } = expected(name);
    const { entries } = JSON.parse(stored(name));

    test('replays whole', () => {
      const { match, frames } = accepted(replay(engine, stored(name)));
      expect(frames).toMatchObject(entries);
      expect(frames.map(({ step }) => step)).toEqual(steps);
      expectViews(engine, match.state, views);
    });

    test('can be undone and played on', () => {
      const { match } = accepted(replay(engine, stored(name)));
      const { action, meta } = entries.at(-1);
      expect(accepted(play(engine, undo(engine, match), action, { meta })).match).toEqual(match);
    });
  });

  test('the Position opens whole, and plays on', () => {
    const { fighters, next, after } = expected('position');
    const opened = tagTeam.parsePosition(stored('position'));
    expect(opened).toMatchObject({ ok: true, fighters, result: null });
    expect(tagTeam.resolveTurn(opened.position, next)).toMatchObject({ ok: true, fighters: after });
  });

  describe("the Fighter that uses the format's whole vocabulary", () => {
    const open = () => accepted(tagTeam.parseFighter(stored('fighter'))).fighter;

    test('opens whole, with text for every card', () => {
      expect(open()).toMatchObject({ ...JSON.parse(stored('fighter')), format: 3 });
      for (const card of open().cards) expect(tagTeam.describeCard(card)).toMatch(/^[A-Z].*\.$/s);
    });

    test('plays each of its cards in games that end', () => {
      const fighter = open();
      const played = new Set();
      for (let i = 0; i < 20; i++) {
        const { last, frames } = playOut(
          {
            teams: [
              [fighter, mate],
              [foe, second],
            ],
            seed: `${i}`,
          },
          [i, 1, 4, 1, 5, 9, 2],
        );
        expect(tagTeam.view(last, 0).result).not.toBeNull();
        for (const event of frames.flatMap(({ events }) => events)) {
          if (event.type === 'turn-ended') played.add(event.cards[0]);
        }
      }
      expect([...played]).toEqual(expect.arrayContaining(fighter.cards.map(({ id }) => id)));
    });
  });
});

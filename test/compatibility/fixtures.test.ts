// The files in fixtures/ stand for what users have stored. They are NEVER regenerated or edited: if a test here
// fails, fix the reader or add a migration. A new format gets a folder of its own.
//
// `<name>.json` is the stored value. `<name>.expected.json` is what it showed when it was written, and how it went on.
// Views and events are matched as subsets, since a release may add fields.
import { readdirSync, readFileSync } from 'node:fs';
import { play, replay, undo } from 'tag-team-rules';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { foe, hero, mate, second } from '../tag-team/support/sparring.js';
import { teams } from '../wdf/support/duel.js';
import { shownThen } from './shown-then.js';

const FIXTURES = new URL('fixtures/', import.meta.url);
const BOTH = ['tag-team-mid-draft', 'tag-team-half-built', 'wdf-without-decks', 'wdf-with-decks'];
const OLDER_RULES = ['tag-team-older-rules', 'wdf-older-rules'];
const RECORDS = ['tag-team-record', 'wdf-record'];
const FORMATS = {
  'format-1': { saves: [...BOTH, 'tag-team-mid-choice', 'tag-team-finished'], records: RECORDS },
  // These follow rules version 2, and the saves with older rules follow version 1.
  'format-2': { saves: [...BOTH, ...OLDER_RULES, 'tag-team-started'], records: RECORDS },
  // These follow rules version 3, and the saves with older rules follow version 2. Between them, the records depend on
  // the corrections of version 3.
  'format-3': {
    saves: [...BOTH, ...OLDER_RULES, 'tag-team-started', 'tag-team-ended', 'wdf-on-paper'],
    records: [...RECORDS, 'tag-team-homebrew-record', 'tag-team-conceded-record', 'wdf-dealt-record'],
  },
};

const read = (format, name) => readFileSync(new URL(`${format}/${name}.json`, FIXTURES), 'utf8');
const engineOf = (name) => (name.startsWith('wdf') ? wdf : tagTeam).engine;

/** The first view is whole; each of the others has only the fields in which it differs from the first. */
function expectViews(engine, state, views) {
  for (const view of views) expect(engine.view(state, view.viewer)).toMatchObject(shownThen({ ...views[0], ...view }));
}

/** Every value that a field has anywhere in some JSON. */
function valuesOf(field, json) {
  const values = new Set();
  JSON.stringify(json, (key, value) => {
    if (key === field) values.add(value);
    return value;
  });
  return values;
}

/** The numbers that name a state's stored shape. Only WDF has a snapshot. */
const shapeOf = ({ game, version, snapshot }) => `${game}, format ${version}, snapshot layout ${snapshot?.layout}`;

// These show the formats and rules versions of this release.
const FIGHTERS = [
  [hero, mate],
  [foe, second],
];
const NEW_STATES = [tagTeam.createGame({ teams: FIGHTERS }), wdf.createGame({ teams })];
const NEW_POSITION = accepted(tagTeam.createPosition({ teams: FIGHTERS })).position;

// A format may still change until it is released, and a release uses up the changesets.
const isReleased = !readdirSync(new URL('../../.changeset/', import.meta.url)).some((name) => name.endsWith('.md'));

test.runIf(isReleased)('a release has fixtures for its formats and rules', () => {
  expect(readdirSync(FIXTURES).sort()).toEqual(Object.keys(FORMATS));
  const [format, { saves }] = Object.entries(FORMATS).at(-1);
  const newest = (name) => JSON.parse(read(format, name));
  const versionsOf = (state) => `${shapeOf(state)}, rules ${state.rulesVersion}`;
  for (const state of NEW_STATES) expect(saves.map(newest).map(versionsOf)).toContain(versionsOf(state));
  expect(newest('position').version).toBe(NEW_POSITION.version);
  expect(newest('fighter').format).toBe(hero.format);
});

describe.each(Object.entries(FORMATS))('%s', (format, { saves, records }) => {
  const stored = (name) => read(format, name);
  const expected = (name) => JSON.parse(stored(`${name}.expected`));

  test('no fixture is missing or untested', () => {
    const names = [...saves, ...records, 'position'].flatMap((name) => [`${name}.json`, `${name}.expected.json`]);
    expect(readdirSync(new URL(format, FIXTURES)).sort()).toEqual([...names, 'fighter.json'].sort());
  });

  describe.each(saves)('the save %s', (name) => {
    const engine = engineOf(name);
    const { views, next, after } = expected(name);
    const open = () => accepted(engine.parseState(stored(name))).state;
    const unchecked = () => JSON.parse(stored(name));
    const send = (state, action) => accepted(engine.apply(state, action)).state;

    test('opens whole', () => {
      expectViews(engine, open(), views);
    });

    test('can be saved again', () => {
      expectViews(engine, accepted(engine.parseState(JSON.stringify(open()))).state, views);
    });

    // The actions name cards that no view showed yet, so they also prove that hidden orders were kept.
    test('plays on, unless it is over', () => {
      expectViews(engine, next.reduce(send, open()), views[0].result ? views : after);
    });

    // `parseState` rebuilds a WDF duel from its history, whereas `view` and `apply` read its snapshot.
    test('opens and plays on without parseState', () => {
      expectViews(engine, unchecked(), views);
      expectViews(engine, next.reduce(send, unchecked()), views[0].result ? views : after);
    });

    if (NEW_STATES.map(shapeOf).includes(shapeOf(unchecked()))) {
      test('is stored exactly as it was, until the format or the snapshot layout gets a new number', () => {
        expect(JSON.parse(JSON.stringify(open()))).toEqual(unchecked());
      });
    }
  });

  describe.each(records)('the record %s', (name) => {
    const engine = engineOf(name);
    const { views, steps, events, refused = [] } = expected(name);
    const { entries } = JSON.parse(stored(name));

    test('replays whole', () => {
      const { match, frames } = accepted(replay(engine, stored(name)));
      expect(frames).toMatchObject(entries);
      expect(frames.map(({ step }) => step)).toEqual(steps);
      if (events) expect(frames.map((frame) => frame.events)).toMatchObject(events);
      expectViews(engine, match.state, views);
    });

    // A record holds only accepted actions, so the corrections that refuse something are listed beside it.
    test.each(refused)('still refuses $error.details.reason', ({ after, action, error }) => {
      const { match } = accepted(replay(engine, { ...JSON.parse(stored(name)), entries: entries.slice(0, after) }));
      expect(engine.apply(match.state, action)).toMatchObject({ ok: false, error });
    });

    test('can be undone and played on', () => {
      const { match } = accepted(replay(engine, stored(name)));
      const { action, meta } = entries.at(-1);
      expect(accepted(play(engine, undo(engine, match), action, { meta })).match).toEqual(match);
    });
  });

  test('the Position opens whole, and plays on', () => {
    const { next, after, options, view, ...outcome } = expected('position');
    const opened = tagTeam.parsePosition(stored('position'));
    expect(opened).toMatchObject({ ok: true, ...outcome, result: null });
    const played = tagTeam.resolveTurn(opened.position, next);
    expect(played).toMatchObject({ ok: true, fighters: after });
    // From format 3 on, a Position remembers the Fight Decks, which only `viewOf` shows.
    if (view) expect(tagTeam.viewOf(played.position, options)).toMatchObject({ ok: true, view });
  });

  if (JSON.parse(stored('position')).version === NEW_POSITION.version) {
    test('the Position is stored exactly as it was, until the format gets a new number', () => {
      const { position } = accepted(tagTeam.editPosition(JSON.parse(stored('position')), {}));
      expect(JSON.parse(JSON.stringify(position))).toEqual(JSON.parse(stored('position')));
    });
  }

  describe("the Fighter that uses the format's whole vocabulary", () => {
    const open = () => accepted(tagTeam.parseFighter(stored('fighter'))).fighter;

    test('opens whole, with text for every card', () => {
      expect(open()).toMatchObject({ ...JSON.parse(stored('fighter')), format: 3 });
      for (const card of open().cards) expect(tagTeam.describeCard(card)).toMatch(/^[A-Z].*\.$/s);
    });

    if (JSON.parse(stored('fighter')).format === hero.format) {
      test('has every effect, amount, condition, trigger and passive of the schema', () => {
        const { $defs } = JSON.parse(
          readFileSync(new URL('../../schemas/tag-team/fighter.json', import.meta.url), 'utf8'),
        );
        const allowed = {
          type: Object.values($defs).flatMap(({ properties }) => properties?.type?.const ?? []),
          trigger: $defs.Trigger.enum,
          on: $defs.Passive.properties.on.enum,
        };
        for (const [field, values] of Object.entries(allowed)) {
          expect(valuesOf(field, JSON.parse(stored('fighter')))).toEqual(new Set(values));
        }
      });
    }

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

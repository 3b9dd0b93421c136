// The files in fixtures/format-1 stand for what users have stored. They are NEVER regenerated or edited: if a test here
// fails, mend the reader or add a migration. A new format gets a folder of its own.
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

const FOLDER = new URL('fixtures/format-1/', import.meta.url);
const stored = (name) => readFileSync(new URL(`${name}.json`, FOLDER), 'utf8');
const expected = (name) => JSON.parse(stored(`${name}.expected`));

const SAVES = [
  ['tag-team-mid-draft', tagTeam.engine],
  ['tag-team-mid-choice', tagTeam.engine],
  ['tag-team-half-built', tagTeam.engine],
  ['tag-team-finished', tagTeam.engine],
  ['wdf-without-decks', wdf.engine],
  ['wdf-with-decks', wdf.engine],
];
const RECORDS = [
  ['tag-team-record', tagTeam.engine],
  ['wdf-record', wdf.engine],
];

/** The first view is whole; each of the others has only the fields in which it differs from the first. */
function expectViews(engine, state, views) {
  for (const view of views) expect(engine.view(state, view.viewer)).toMatchObject(shownThen({ ...views[0], ...view }));
}

test('no fixture is missing or untested', () => {
  const names = [...SAVES, ...RECORDS, ['position']].flatMap(([name]) => [`${name}.json`, `${name}.expected.json`]);
  expect(readdirSync(FOLDER).sort()).toEqual([...names, 'fighter.json'].sort());
});

describe.each(SAVES)('the save %s', (name, engine) => {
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
    const send = (state, action) => accepted(engine.apply(state, action, { as: action.player ?? 'referee' })).state;
    expectViews(engine, next.reduce(send, open()), views[0].result ? views : after);
  });
});

describe.each(RECORDS)('the record %s', (name, engine) => {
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

describe('the Fighter that uses the whole vocabulary', () => {
  const open = () => accepted(tagTeam.parseFighter(stored('fighter'))).fighter;

  test('opens whole, with text for every card', () => {
    expect(open()).toMatchObject(JSON.parse(stored('fighter')));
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

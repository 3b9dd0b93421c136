import { play, replay, startMatch } from 'tag-team-rules';
import { formatRecord, parseRecord } from 'tag-team-rules/notation';
import { engine } from 'tag-team-rules/tag-team';
import { expect } from 'vitest';

export function must(outcome) {
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome;
}

/** Plays at random, in either order of players, for at most `limit` actions. */
export function playGame(setup, seed = 1, limit = Infinity) {
  const pick = (items) =>
    items[Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * items.length)];
  let match = startMatch(engine, setup);
  while (match.record.entries.length < limit) {
    const { waitingFor } = engine.view(match.state, 'spectator');
    if (waitingFor.length === 0) break;
    const view = engine.view(match.state, pick(waitingFor));
    let action = pick(engine.legalActions(view));
    if (action.type === 'build') {
      const others = view.own.drawn.filter((_, index) => index !== view.own.drawn.indexOf(action.card));
      action = { ...action, bottom: pick([others, [others[1], others[0]]]) };
    }
    match = must(play(engine, match, action)).match;
  }
  return match;
}

/** The events, and what each player knows of the decks at the end. */
export function gameOf(record) {
  const { match, frames } = must(replay(engine, record));
  const views = engine.players.map((player) => ({ ...engine.view(match.state, player), definitions: null }));
  return { seed: match.record.setup.seed, events: frames.map(({ events }) => events), views };
}

export function expectRoundTrip(record, { players, fighters } = {}) {
  const { text } = must(formatRecord(record, { players }));
  const read = must(parseRecord(text, { fighters }));
  expect(gameOf(read.record)).toEqual(gameOf(record));
  expect(read.players).toEqual(players);
  return text;
}

import assert from 'node:assert/strict';
import { publicLog, replay } from 'tag-team-rules';
import { boardAfter, engine, positionOf, previewRound, view } from 'tag-team-rules/tag-team';
import { describe, it } from 'vitest';
import { viaJson } from '../../conformance/record.js';
import { holds } from '../properties/support/holds.js';
import { playedGame, ROSTERS, setup } from '../support/arbitraries.js';
import { accepted } from '../support/play-out.js';

const runs = 40;

describe.each(ROSTERS)('over %s', (_, roster) => {
  const games = playedGame(setup(roster));

  it('boardAfter, folded over publicLog, gives every board', () => {
    const floors = { drafted: 10, 'form-changed': 10, 'counter-changed': 100, 'knocked-out': 10, 'max-hp-changed': 1 };
    holds(games, { runs, floors }, ({ setup, first, frames, last }, hit) => {
      const record = {
        game: 'tag-team',
        rulesVersion: engine.rulesVersion,
        setup,
        entries: frames.map(({ action }) => ({ action })),
      };
      const log = publicLog(engine, accepted(replay(engine, record)).match);
      const seen = view(last, 'spectator');
      let board;
      const boards = log.map(({ event }) => {
        // The event carries a board of its own, so it is the one before it that proves anything.
        if (event.type === 'turn-ended') assert.deepEqual(board, event.fighters);
        hit(event.type);
        return (board = boardAfter(board, event, seen));
      });

      let at = log.length - frames.flatMap(({ events }) => events).length;
      assert.deepEqual([log[0].event.type, boards[at - 1]], ['game-started', view(first, 0).fighters]);
      for (const { before, events, state } of frames) {
        const { step } = view(before, 0);
        assert.deepEqual(
          log.slice(at, (at += events.length)),
          events.map((event) => ({ step, event, standing: true })),
        );
        assert.deepEqual(boards[at - 1], view(state, 0).fighters);
      }
    });
  });

  it('previewRound, given the true rival and answers, is what happens', () => {
    const floors = { round: 100, 'with answers': 5, 'to the end': 10, 'with leftovers': 3 };
    holds(games, { runs: 2 * runs, floors }, ({ frames }, hit) => {
      frames.forEach(({ action }, i) => {
        const { before, action: mine } = frames[i - 1] ?? {};
        if (action.type !== 'build' || mine?.type !== 'build' || mine.step !== action.step) return;
        let end = i + 1;
        while (frames[end]?.action.type === 'choose') end++;
        const events = frames.slice(i, end).flatMap((frame) => frame.events.filter(({ type }) => type !== 'answered'));
        const after = view(frames[end - 1].state, 0);
        const seen = viaJson(view(before, mine.player));

        const rival = { card: action.card, position: action.position };
        const answers = [];
        let preview;
        const truths = truthsOf(seen, events, frames.slice(i + 1, end));
        while ((preview = previewRound(seen, mine, { rival, answers })).needs) answers.push(truths(preview.needs));
        assert.deepEqual(accepted(preview).events, events);
        assert.deepEqual(shownBy(preview), shownIn(after));
        hit('round');
        hit('with answers', answers.length > 0);
        hit('to the end', after.result !== null);
        hit(
          'with leftovers',
          seen.players.some(({ turned, doubled }) => turned.length > 0 || doubled),
        );
      });
    });
  });

  it('positionOf shows what the view does', () => {
    holds(games, { runs: 20, floors: { build: 30, choose: 1 } }, ({ frames }, hit) => {
      for (const seen of frames.map(({ before }) => view(before, 'spectator'))) {
        if (seen.stage !== 'draft') assert.deepEqual(shownBy(accepted(positionOf(seen))), shownIn(seen));
        hit(seen.stage);
      }
    });
  });
});

const shownBy = ({ fighters, turned, doubled, revealed, result }) => ({ fighters, turned, doubled, revealed, result });

const shownIn = ({ players, ...seen }) =>
  shownBy({ ...seen, turned: players.map(({ turned }) => turned), doubled: players.map(({ doubled }) => doubled) });

/** Answers each question as the real round did. A bag is asked about only until it has one kind of token left. */
function truthsOf(seen, events, choices) {
  const drawn = events.filter(({ type }) => type === 'unleashed');
  const chosen = choices.map(({ action }) => action);
  const take = (list, isIt) => list.splice(list.findIndex(isIt), 1)[0];
  return ({ fighter, bag }) => {
    if (bag) return take(drawn, (event) => event.fighter === fighter && event.bag === bag).token;
    return take(chosen, ({ player }) => seen.fighters[player].some(({ id }) => id === fighter)).option;
  };
}

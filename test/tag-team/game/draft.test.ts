import { baseSet, golem, joan, mephisto, wildBunch } from 'tag-team-rules/fighters';
import { apply, createGame, legalActions } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { dummy, ids, playing } from './play.js';

const plain = (length) => Array.from({ length }, (_, i) => dummy(`f${i}`));
const draft = (roster, mode, rest = {}) => playing(createGame({ draft: { roster, mode }, seed: 'seed', ...rest }));
const hands = (now) => [0, 1].map((player) => now.own(player).draft.hand);
const pickFirst = (now) => now.draft(...hands(now).map(([fighter]) => ({ fighter })));

describe('a standard draft', () => {
  const start = draft(plain(12), 'standard');
  const [mine, theirs] = hands(start);
  const pick = { type: 'draft', player: 0, fighter: mine[0] };

  test('deals half of the roster to each player', () => {
    const now = draft(baseSet, 'standard');
    expect(now.see()).toMatchObject({ stage: 'draft', step: 0, round: 0, waitingFor: [0, 1], definitions: baseSet });
    expect(hands(now).map((hand) => hand.length)).toEqual([6, 6]);
    expect(hands(now).flat().sort()).toEqual(ids(baseSet).sort());
  });

  test('leaves an odd Fighter out, and not always the same one', () => {
    const out = ['1', '2', '3', '4', '5', '6'].map((seed) => {
      const dealt = hands(draft(plain(5), 'standard', { seed }));
      expect(dealt.map((hand) => hand.length)).toEqual([2, 2]);
      return ids(plain(5)).filter((id) => !dealt.flat().includes(id));
    });
    expect(out.flat()).toHaveLength(6);
    expect(new Set(out.flat()).size).toBeGreaterThan(1);
  });

  test('is the default', () => {
    expect(draft(plain(12)).state).toEqual(start.state);
  });

  test('offers each Fighter in the hand', () => {
    expect(start.own(0).prompt).toEqual({ type: 'draft', options: mine, discard: false });
    expect(legalActions(start.see(0))).toEqual(mine.map((fighter) => ({ ...pick, fighter, step: 0 })));
  });

  test('hides the hands from the other player and from spectators', () => {
    const text = (viewer) => JSON.stringify({ ...start.see(viewer), definitions: null });
    for (const id of theirs) expect(text(0)).not.toContain(`"${id}"`);
    for (const id of [...mine, ...theirs]) expect(text('spectator')).not.toContain(`"${id}"`);
  });

  test('hides a pick until both have picked', () => {
    const [one, other] = [start.send(pick), start.send({ ...pick, fighter: mine[1] })];
    expect(one.events).toEqual([{ type: 'answered', player: 0 }]);
    for (const viewer of [1, 'spectator']) expect(one.see(viewer)).toEqual(other.see(viewer));
  });

  test('reveals the first picks together and swaps the rest', () => {
    const now = pickFirst(start);
    expect(now.eventsOf('drafted')).toEqual([{ type: 'drafted', fighters: [mine[0], theirs[0]] }]);
    expect(now.see()).toMatchObject({ stage: 'draft', step: 1, waitingFor: [0, 1] });
    expect(now.see().fighters.map(([first]) => first.id)).toEqual([mine[0], theirs[0]]);
    expect(now.own(0).draft).toEqual({ dealt: mine, hand: theirs.slice(1), discard: null });
    expect(now.own(1).draft.hand).toEqual(mine.slice(1));
    expect(apply(now.state, { ...pick, fighter: mine[1] }).error.code).toBe('invalid-option');
  });

  test('starts the game with the second picks', () => {
    const now = pickFirst(pickFirst(start));
    expect(now.see()).toMatchObject({ stage: 'lead', step: 2, round: 0 });
    expect(ids(now.see().fighters.flat())).toEqual([mine[0], theirs[1], theirs[0], mine[1]]);
    expect(ids(now.see().definitions)).toEqual([mine[0], theirs[1], theirs[0], mine[1]]);
    expect(now.own(0).draft).toBeNull();
    expect(now.lead().see().stage).toBe('build');
  });

  test.each(['black', 'white'])('sets up the drafted boards, with the fixed bags (%s)', (side) => {
    const fixed = { bags: { 'mephisto/serpent': [side] } };
    const now = pickFirst(pickFirst(draft([joan, golem, mephisto, wildBunch], 'standard', { fixed })));
    expect(now.of(mephisto).form).toBe(side);
    const team = now.see().fighters.find((pair) => ids(pair).includes('wild-bunch'));
    expect(team.find(({ id }) => id !== 'wild-bunch').power).toBe(2);
  });

  test('takes no discard', () => {
    const { error } = apply(start.state, { ...pick, discard: mine[1] });
    expect(error).toEqual({
      code: 'invalid-discard',
      message: expect.stringMatching(/competitive.*leave it out/),
      details: { reason: 'no-discard-due' },
    });
  });

  test('can be conceded', () => {
    const seen = start.send({ type: 'concede', player: 1 }).see(0);
    expect(seen).toMatchObject({ stage: 'over', waitingFor: [], result: { winner: 0, reason: 'concession' } });
  });
});

describe('a competitive draft', () => {
  const start = draft(plain(8), 'competitive');
  const [mine, theirs] = hands(start);
  const discarding = (discard) =>
    start.draft({ fighter: mine[0], discard }, { fighter: theirs[0], discard: theirs[1] });

  test('offers every pick with every other Fighter as the discard', () => {
    const pairs = legalActions(start.see(0)).map(({ fighter, discard }) => [fighter, discard]);
    expect(pairs).toEqual(mine.flatMap((pick) => mine.filter((id) => id !== pick).map((id) => [pick, id])));
  });

  test.each([
    ['none', undefined],
    ['the pick itself', mine[0]],
    ["one from the other player's hand", theirs[0]],
  ])('refuses as the discard %s, and lists those that would do', (_, discard) => {
    const { error } = apply(start.state, { type: 'draft', player: 0, fighter: mine[0], discard });
    expect(error.code).toBe('invalid-discard');
    for (const id of mine.slice(1)) expect(error.message).toContain(`"${id}"`);
  });

  test('passes on neither the pick nor the discard, which stays face down', () => {
    const now = discarding(mine[1]);
    expect(hands(now)).toEqual([theirs.slice(2), mine.slice(2)]);
    expect(now.own(0).draft.discard).toBe(mine[1]);
    expect(JSON.stringify({ ...now.see(1), definitions: null })).not.toContain(`"${mine[1]}"`);
    expect(now.events).toEqual(discarding(mine[2]).events);
    expect(now.see()).toEqual(discarding(mine[2]).see());
  });

  test('has no discard with the second pick', () => {
    const now = discarding(mine[1]);
    const second = { type: 'draft', player: 0, fighter: theirs[2], discard: theirs[3] };
    expect(apply(now.state, second).error.code).toBe('invalid-discard');
    expect(ids(pickFirst(now).see().fighters.flat())).toEqual([mine[0], theirs[2], theirs[0], mine[2]]);
  });
});

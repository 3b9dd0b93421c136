// A slice may forget `original` and give `apply` immer's draft. Immer revokes it and freezes the result, so a draft that leaked
// into a cache, or a write to a shared object, would show here as a throw or as a game that went differently.
import { configureStore, createSlice } from '@reduxjs/toolkit';
import fc from 'fast-check';
import type { Engine, GameTypes } from 'tag-team-rules';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { expect, test } from 'vitest';
import { withoutWarnings } from './pages.js';

/** Plays one game in a store and beside it, and compares them after every action. */
function playBoth<Game extends GameTypes>(
  engine: Engine<Game>,
  setup: Game['setup'],
  picks: number[],
  optionsOf: (view: Game['view'], pick: number) => Game['action'][] = engine.legalActions,
) {
  const initialState: { state: GameTypes['state']; events: unknown } = { state: engine.createGame(setup), events: [] };
  const slice = createSlice({
    name: engine.game,
    initialState,
    reducers: {
      played(draft, { payload }) {
        const outcome = engine.apply(draft.state, payload);
        if (outcome.ok) Object.assign(draft, { state: outcome.state, events: outcome.events });
      },
    },
  });
  const store = configureStore({ reducer: slice.reducer });
  const played: Game['action'][] = [];
  let plain = engine.createGame(setup);
  for (const pick of picks) {
    const options = engine.players.flatMap((player) => optionsOf(engine.view(plain, player), pick));
    const action = options[pick % options.length];
    if (!action) break;
    const outcome = engine.apply(plain, action);
    if (!outcome.ok) continue;
    plain = outcome.state;
    played.push(action);
    expect(engine.apply(store.getState().state, action)).toEqual(outcome);
    store.dispatch(slice.actions.played(action));
    expect(JSON.stringify(store.getState())).toBe(JSON.stringify({ state: plain, events: outcome.events }));
  }
  const { state } = store.getState();
  for (const player of engine.players) expect(engine.view(state, player)).toEqual(engine.view(plain, player));
  expect(engine.parseState(state)).toEqual({ ok: true, state: plain });
  expect(engine.parseState(JSON.stringify(state))).toEqual({ ok: true, state: plain });
  return { played, result: engine.view(state, engine.players[0]!).result };
}

const games = (play: (seed: string, picks: number[]) => void) =>
  withoutWarnings(() => {
    const picks = fc.array(fc.noBias(fc.nat()), { minLength: 60, maxLength: 60 });
    for (const [seed, list] of fc.sample(fc.tuple(fc.string(), picks), 4)) play(seed, list);
  });

test('Tag Team plays, shows and saves the same through immer', async () => {
  let finished = 0;
  await games((seed, picks) => {
    const [a, b, c, d] = baseSet.slice((finished * 4) % baseSet.length);
    if (
      playBoth(
        tagTeam.engine,
        {
          teams: [
            [a!, b!],
            [c!, d!],
          ],
          seed,
        },
        picks,
      ).result
    )
      finished++;
  });
  expect(finished).toBe(4);
});

test('a drafted game goes on outside the reducer after its last pick went through immer', () =>
  games((seed, picks) => playBoth(tagTeam.engine, { draft: { roster: baseSet }, seed }, picks)));

test.each(['with', 'without'])('WDF %s decks plays, rewinds, shows and saves the same through immer', async (decks) => {
  const deck = { main: Array.from({ length: 40 }, (_, i) => 1000 + i), extra: [], side: [] };
  const player = { name: 'Ann', actionCards: ['Chair', 'Ladder'] as const, ...(decks === 'with' && { deck }) };
  const team = { players: [player, player] as const };
  const optionsOf = (view: wdf.WdfView, pick: number): wdf.WdfAction[] => {
    if (pick % 7 === 0) return [{ type: 'ruling', reason: 'Again', rewindTo: Math.max(0, view.step - 1 - (pick % 3)) }];
    const seat = view.viewer as wdf.Seat;
    const card = view.players[seat].hand.cards[0]?.id ?? { name: 'Ring Ogre', level: 4 };
    const summon: wdf.WdfAction = { type: 'special-summon', player: seat, card };
    return [...wdf.legalActions(view), ...(wdf.check(view, summon).verdict === 'legal' ? [summon] : [])];
  };
  const types: string[] = [];
  await games((seed, picks) => {
    const { played } = playBoth(wdf.engine, { teams: { A: team, B: team }, seed }, picks, optionsOf);
    types.push(...played.map(({ type }) => type));
  });
  expect(types.filter((type) => type === 'ruling').length).toBeGreaterThan(10);
  expect(types.filter((type) => type === 'special-summon').length).toBeGreaterThan(10);
});

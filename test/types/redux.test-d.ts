import { configureStore, createSlice, type Draft, type PayloadAction, type UnknownAction } from '@reduxjs/toolkit';
import { play, type Match } from 'tag-team-rules';
import * as t from 'tag-team-rules/tag-team';
import * as w from 'tag-team-rules/wdf';
import { typeOf } from './same.js';

declare const game: t.TagTeamState, move: t.TagTeamAction;
declare const duel: w.WdfState, act: w.WdfAction, match: Match<w.Wdf>;

// A state goes into a draft, and a draft into the engine, without a cast.
const tagTeam = createSlice({
  name: 'tagTeam',
  initialState: { game, refusal: null as t.TagTeamErrorCode | null },
  reducers: {
    sent(draft, { payload }: PayloadAction<t.TagTeamAction>) {
      const outcome = t.apply(draft.game, payload);
      if (outcome.ok) draft.game = outcome.state;
      else draft.refusal = outcome.error.code;
    },
  },
});
const wdf = createSlice({
  name: 'wdf',
  initialState: duel,
  reducers: { sent: (draft, { payload }: PayloadAction<w.WdfAction>) => w.reducer(draft, payload) },
});

// A match holds read-only lists, so a reducer returns the new one.
const recorded = createSlice({
  name: 'recorded',
  initialState: match,
  reducers: {
    sent(draft, { payload }: PayloadAction<w.WdfAction>) {
      const played = play(w.engine, draft, payload);
      return played.ok ? played.match : draft;
    },
  },
});

const store = configureStore({ reducer: { tagTeam: tagTeam.reducer, wdf: wdf.reducer, recorded: recorded.reducer } });
store.dispatch(tagTeam.actions.sent(move));
store.dispatch(wdf.actions.sent({ type: 'tag', player: 'A1' }));
typeOf(store.getState().tagTeam.game).is<t.TagTeamState>();
typeOf(w.view(store.getState().wdf, 'A1')).is<w.WdfView>();

// Actions can also be dispatched as they are.
store.dispatch(move);
store.dispatch(act);
[move, act] satisfies UnknownAction[];

// @ts-expect-error: a WDF action
tagTeam.actions.sent(act);
// @ts-expect-error: a WDF state
duel satisfies Draft<t.TagTeamState>;

// Events, views and matches hold read-only lists, so they enter a draft through Immer's `castDraft`.
declare function castDraft<Value>(value: Value): Draft<Value>;
declare const shown: Draft<{ events: readonly t.TagTeamEvent[]; field: w.WdfView; match: Match<w.Wdf> }>;
declare const events: readonly t.TagTeamEvent[];
shown.events = castDraft(events);
shown.field = castDraft(w.view(duel, 'A1'));
shown.match = castDraft(match);
w.legalActions(shown.field);

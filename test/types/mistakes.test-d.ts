import * as t from 'tag-team-rules/tag-team';
import * as w from 'tag-team-rules/wdf';

declare const game: t.TagTeamState, move: t.TagTeamAction, happened: t.TagTeamEvent, board: t.TagTeamView;
declare const duel: w.WdfState, act: w.WdfAction, reported: w.WdfEvent, field: w.WdfView;
declare const gameSetup: t.TagTeamSetup, duelSetup: w.WdfSetup, position: t.Position;

// Right use compiles.
t.apply(t.createGame(gameSetup), move, { as: 0 });
t.apply(game, { type: 'build', player: 0, card: 'joan/x', position: 0, bottom: ['joan/y', 'joan/z'] });
t.check(board, t.legalActions(board)[0]!);
t.describeEvent(happened, board);
w.apply(w.createGame(duelSetup), act, { as: 'referee' });
w.apply(duel, { type: 'life', player: 'referee', changes: [{ seat: 'A1', kind: 'halve' }] });
w.check(field, w.legalActions(field)[0]!);
w.describeEvent(reported, field);

// The two games do not mix.
// @ts-expect-error: a WDF setup
t.createGame(duelSetup);
// @ts-expect-error: a Tag Team setup
w.createGame(gameSetup);
// @ts-expect-error: a WDF state
t.apply(duel, move);
// @ts-expect-error: a Tag Team state
w.apply(game, act);
// @ts-expect-error: a WDF action
t.apply(game, act);
// @ts-expect-error: a Tag Team action
w.apply(duel, move);
// @ts-expect-error: both games have `concede`, but not this player
w.apply(duel, { type: 'concede', player: 0 });
// @ts-expect-error: a WDF sender
t.apply(game, move, { as: 'referee' });
// @ts-expect-error: a Tag Team sender
w.apply(duel, act, { as: 0 });
// @ts-expect-error: a WDF action
t.reducer(game, act);
// @ts-expect-error: a Tag Team state
w.reducer(game, act);
// @ts-expect-error: a WDF state
t.view(duel, 0);
// @ts-expect-error: a WDF viewer
t.view(game, 'A1');
// @ts-expect-error: a Tag Team state
w.view(game, 'spectator');
// @ts-expect-error: a WDF view
t.legalActions(field);
// @ts-expect-error: a Tag Team view
w.check(board, act);
// @ts-expect-error: a WDF event
t.describeEvent(reported, board);
// @ts-expect-error: a Tag Team view
w.describeEvent(reported, board);

// A state, a view and a Position are three things.
// @ts-expect-error: a state
t.legalActions(game);
// @ts-expect-error: a state
w.check(duel, act);
// @ts-expect-error: a view
t.apply(board, move);
// @ts-expect-error: a view
w.apply(field, act);
// @ts-expect-error: a Position
t.apply(position, move);
// @ts-expect-error: a state is read through `view`
void game.decks;
// @ts-expect-error: a view is read-only
field.players.A1.lp = 0;

// Wrong fields.
// @ts-expect-error: no such action
t.apply(game, { type: 'pass', player: 0 });
// @ts-expect-error: no position
t.apply(game, { type: 'build', player: 0, card: 'joan/x' });
// @ts-expect-error: a field of `draft`
t.apply(game, { type: 'lead', player: 0, fighter: 'joan', discard: 'golem' });
// @ts-expect-error: two players only
t.apply(game, { type: 'concede', player: 2 });
// @ts-expect-error: two cards go under
t.apply(game, { type: 'build', player: 0, card: 'joan/x', position: 0, bottom: ['joan/y'] });
// @ts-expect-error: no such phase
w.apply(duel, { type: 'enter-phase', player: 'A1', phase: 'main3' });
// @ts-expect-error: a team is not a seat
w.apply(duel, { type: 'attack', player: 'A1', target: 'B', damage: 100 });
// @ts-expect-error: the referee does not tag
w.apply(duel, { type: 'tag', player: 'referee' });
// @ts-expect-error: damage needs an amount
w.apply(duel, { type: 'life', player: 'A1', changes: [{ seat: 'B1', kind: 'damage' }] });
// @ts-expect-error: a ruling needs a reason
w.apply(duel, { type: 'ruling', rewindTo: 0 });
// @ts-expect-error: misspelt
w.createGame({ ...duelSetup, rules: { startingLP: 4000 } });

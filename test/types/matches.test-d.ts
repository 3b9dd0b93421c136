import { play, replay, startMatch, undo, type Engine, type GameTypes, type Match } from 'tag-team-rules';
import * as t from 'tag-team-rules/tag-team';
import * as w from 'tag-team-rules/wdf';
import { typeOf } from './same.js';

declare const gameSetup: t.TagTeamSetup, move: t.TagTeamAction;
declare const duelSetup: w.WdfSetup, act: w.WdfAction;

// The engine decides every type.
const game = startMatch(t.engine, gameSetup);
const duel = startMatch(w.engine, duelSetup);
typeOf(game).is<Match<t.TagTeam>>();
typeOf(duel.state).is<w.WdfState>();
typeOf(duel.record.game).is<'wdf'>();
typeOf(game.record.entries[0]!.action).is<t.TagTeamAction>();
typeOf(undo(w.engine, duel, 2)).is<Match<w.Wdf>>();

const played = play(w.engine, duel, { type: 'tag', player: 'A1' }, { as: 'A1', meta: { at: 0 } });
if (played.ok) {
  typeOf(played.match).is<Match<w.Wdf>>();
  typeOf(played.events).is<readonly w.WdfEvent[]>();
} else typeOf(played.error.code).is<w.WdfErrorCode | 'invalid-meta' | 'record-full'>();

const replayed = replay(t.engine, '');
if (replayed.ok) {
  typeOf(replayed.match).is<Match<t.TagTeam>>();
  typeOf(replayed.frames[0]!.events).is<readonly t.TagTeamEvent[]>();
} else typeOf(replayed.error.entry).is<number | undefined>();

// Code written once for any game keeps the types of the one that it is given.
function playFirst<Game extends GameTypes>(engine: Engine<Game>, match: Match<Game>): Match<Game> {
  const [action] = engine.legalActions(engine.view(match.state, engine.players[0]!));
  const outcome = action && play(engine, match, action);
  return outcome?.ok ? outcome.match : match;
}
typeOf(playFirst(w.engine, duel)).is<Match<w.Wdf>>();

// The two games do not mix.
// @ts-expect-error: a WDF setup
startMatch(t.engine, duelSetup);
// @ts-expect-error: a Tag Team setup
startMatch(w.engine, gameSetup);
// @ts-expect-error: a WDF match
play(t.engine, duel, move);
// @ts-expect-error: a Tag Team match
play(w.engine, game, act);
// @ts-expect-error: the wrong engine
play(t.engine, duel, act);
// @ts-expect-error: a WDF action
play(t.engine, game, act);
// @ts-expect-error: a Tag Team action
play(w.engine, duel, move);
// @ts-expect-error: a WDF sender
play(t.engine, game, move, { as: 'A1' });
// @ts-expect-error: a wrong field
play(w.engine, duel, { type: 'tag', player: 'A1', hot: true });
// @ts-expect-error: a state is not a match
play(t.engine, game.state, move);
// @ts-expect-error: a WDF match
undo(t.engine, duel);
// @ts-expect-error: a Tag Team match
undo(w.engine, game);
// @ts-expect-error: one game's record with the other's state
undo(t.engine, { record: duel.record, state: game.state });
// A record is untrusted, so `replay` takes anything; what comes out belongs to the engine.
// @ts-expect-error: a Tag Team match
if (replayed.ok) play(w.engine, replayed.match, act);

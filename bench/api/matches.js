// The cases for what both games have: matches, and the functions of an `Engine`.
import { play, publicLog, randomSeed, replay, RulesError, startMatch, undo } from 'tag-team-rules';
import { tagTeamFrench, wdfFrench } from 'tag-team-rules/french';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { must } from '../measure.js';
import { copy, overEach, tagTeamEndings, tagTeamMoves, wdfMoves } from './inputs.js';

// A game of Tag Team has at most 17 rounds, so it has no larger size. What reads a whole game gets a finished one.
const games = [
  { api: tagTeam, french: tagTeamFrench, moves: tagTeamMoves, lastMoves: tagTeamEndings },
  { api: wdf, french: wdfFrench, moves: wdfMoves, lastMoves: wdfMoves, size: '300 steps' },
];

function engineCases({ api, french, moves, lastMoves, size }) {
  const { engine } = api;
  const inFrench = api.createText(french);
  const afterAction = (name, run, toInput) => ({
    name,
    size,
    afterAction: true,
    prepare: overEach(moves, run, toInput),
  });
  const newState = ({ state, action, player }) => ({ state: engine.reducer(state, action), player });
  const copiedState = ({ state, action, player }) => ({ state: copy(state), action, player });
  const copiedView = ({ seen }) => copy(seen);
  const refused = ({ state, action, seen }) => ({
    seen,
    error: engine.apply(state, { ...action, step: 99_999 }).error,
  });
  const describeEvents = (text) => (move) => move.events.map((event) => text.describeEvent(event, move.seenNext));
  const setupOf = ({ match }) => match.record.setup;
  return [
    afterAction('apply', ({ state, action }) => must(engine.apply(state, action))),
    afterAction('apply, stored state', ({ state, action }) => must(engine.apply(state, action)), copiedState),
    afterAction('reducer', ({ state, action }) => engine.reducer(state, action)),
    afterAction('view', ({ state, player }) => engine.view(state, player), newState),
    afterAction('view, stored state', ({ state, player }) => engine.view(state, player), copiedState),
    afterAction('legalActions', engine.legalActions, copiedView),
    afterAction('check', ({ seen, action }) => engine.check(seen, action)),
    afterAction('describeAction', ({ seen, action }) => engine.describeAction(action, seen)),
    afterAction('describeEvent, all of an action', describeEvents(engine)),
    afterAction('describeEvent, all of an action in French', describeEvents(inFrench)),
    afterAction('describeRefusal', ({ seen, error }) => engine.describeRefusal(error, seen), refused),
    { name: 'createText', prepare: () => () => () => api.createText(french) },
    { name: 'createGame', prepare: overEach(lastMoves, engine.createGame, setupOf) },
    { name: 'keepSetup', prepare: overEach(lastMoves, engine.keepSetup, setupOf) },
    {
      name: 'parseState',
      size,
      prepare: overEach(
        lastMoves,
        (text) => must(engine.parseState(text)),
        ({ state }) => JSON.stringify(state),
      ),
    },
    {
      name: 'completeLog',
      size,
      prepare(scale) {
        const { match } = lastMoves(scale).at(-1);
        const log = publicLog(engine, match);
        return () => () => engine.completeLog(log, match.record.setup);
      },
    },
  ].map((each) => ({ ...each, entry: engine.game }));
}

function matchCases({ api: { engine }, lastMoves, size }) {
  const { game } = engine;
  const afterAction = (name, run, toInput) => ({
    name,
    size,
    afterAction: true,
    prepare: overEach(lastMoves, run, toInput),
  });
  const playAction = ({ match, action }) => must(play(engine, match, action));
  const stored = ({ match, action }) => ({ match: copy(match), action });
  const played = (move) => {
    publicLog(engine, move.match);
    return playAction(move);
  };
  return [
    afterAction(`play, ${game}`, playAction),
    afterAction(`play, ${game}, stored match`, playAction, stored),
    afterAction(`undo, ${game}`, ({ match }) => undo(engine, match)),
    afterAction(`undo, ${game}, stored match`, ({ match }) => undo(engine, match), stored),
    afterAction(`publicLog, ${game}`, ({ match }) => publicLog(engine, match), played),
    {
      name: `publicLog, ${game}, stored match`,
      size,
      prepare: overEach(lastMoves, ({ match }) => publicLog(engine, match), stored),
    },
    {
      name: `replay, ${game}`,
      size,
      prepare: overEach(
        lastMoves,
        (text) => must(replay(engine, text)),
        ({ match }) => JSON.stringify(match.record),
      ),
    },
    {
      name: `startMatch, ${game}`,
      prepare: overEach(lastMoves, ({ match }) => startMatch(engine, match.record.setup)),
    },
  ].map((each) => ({ ...each, entry: 'core' }));
}

export const cases = [
  ...games.flatMap(engineCases),
  ...games.flatMap(matchCases),
  { entry: 'core', name: 'randomSeed', prepare: () => () => randomSeed },
  {
    entry: 'core',
    name: 'RulesError',
    prepare: () => () => () => new RulesError({ code: 'invalid-action', message: 'No.' }),
  },
];

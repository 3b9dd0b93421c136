// The cases for what only Tag Team has: Fighters, Positions, the bots and the notation.
import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { analyze, greedyBot, randomBot, sampleState, searchBot, simulate } from 'tag-team-rules/bots';
import { baseSet, feyFolk, golem, joan, milady } from 'tag-team-rules/fighters';
import { formatRecord, parseRecord } from 'tag-team-rules/notation';
import * as api from 'tag-team-rules/tag-team';
import { must, seededTeams, times } from '../measure.js';
import { copy, memoize, overEach, tagTeamEndings, tagTeamMoves } from './inputs.js';

const roster = () => [...baseSet, ...arthursLegacy];
const builds = () => tagTeamMoves().filter(({ action }) => action.type === 'build');
const copiedView = (move) => ({ ...move, seen: copy(move.seen) });
const teams = () => times(20, seededTeams());

const condition = api.opponentStarred();
const effect = api.attack();

/** Each builder of an effect, an amount or a condition, grouped by the arguments that it takes. */
const builders = [
  [[], 'attack attacksMade cancel cardsPlayed doubleNextCard hp hpLost ignoreHealth ignoreLosses knockOut nextForm'],
  [[], 'opponentStarred power powerGained powerNow removeCards retireForm reverseLoss turnCard'],
  [[2], 'atTurnStart damage gainPower half heal losePower setHp setPower transferPower'],
  [[2, 3], 'atLeast atMost max min minus plus times'],
  [[2, 1, 3], 'between'],
  [[2, [1, 3]], 'banded'],
  [['id'], 'changeForm count gainCounter holds inForm loseCounter plant unleash'],
  [['id', 2], 'setCounter'],
  [['id', 'partner'], 'moveToken placeToken returnTokens'],
  [['partner'], 'redirectAttacks stealHealsFor'],
  [[effect], 'afterwards block last stealHeals'],
  [[[effect], [effect]], 'blockOrElse'],
  [['attacked', effect], 'react'],
  [[condition], 'all any not'],
  [[condition, [effect]], 'when'],
  [['id', 'Name', 2, [effect]], 'card'],
].flatMap(([given, names]) => names.split(' ').map((name) => ({ name, given })));

/** A Fighter with ten different cards, each with one effect, times the scale. */
const homebrew = (scale) => [
  {
    id: 'homebrew',
    name: 'Homebrew',
    power: 1,
    health: { max: 20 },
    cards: times(10, (i) =>
      api.card(
        `card-${i}`,
        `Card ${i}`,
        1,
        times(scale, () => api.damage(api.plus(api.power(), i))),
        {
          starting: i === 0,
        },
      ),
    ),
  },
];

/** Makes a call that may ask for a token or a form, with the first option as each answer. Returns the answers too. */
function answering(call, answers = []) {
  const outcome = call(answers);
  return outcome.needs ? answering(call, [...answers, outcome.needs.options[0]]) : { ...must(outcome), answers };
}

/** A case's `prepare` for such a call. It finds the answers first, so that only the last call is timed. */
const withAnswers = (inputs, call, toInput = (input) => input) =>
  overEach(
    inputs,
    ({ input, answers }) => must(call(input, answers)),
    (input) => ({
      input: toInput(input),
      answers: answering((answers) => call(input, answers)).answers,
    }),
  );

/** The table at each Build step, with what a player at that table would enter. */
const tables = memoize(() =>
  builds().map(({ seen }) => ({
    seen,
    position: must(api.positionOf(seen)).position,
    cards: seen.players.map(({ seenDeck }) => seenDeck[0].id),
  })),
);

const preview = ({ seen, action }, answers) => api.previewRound(seen, action, { answers });
const playTurn = ({ position, cards }, answers) => api.resolveTurn(position, { cards, answers });
const copiedPosition = (table) => ({ ...table, position: copy(table.position) });
const question = () => [
  api.createPosition({
    teams: [
      [milady, golem],
      [joan, feyFolk],
    ],
  }),
];
const partsOf = (field) => () =>
  roster().flatMap((fighter) => (fighter[field] ?? []).map((part) => ({ part, fighter })));
const afterAction = (name, prepare) => ({ name, afterAction: true, prepare });

const fighterCases = [
  {
    name: 'builders of effects, each once',
    covers: builders.map(({ name }) => name),
    prepare: () => () => () => builders.map(({ name, given }) => api[name](...given)),
  },
  { name: 'defineFighter', size: '10 effects', prepare: overEach(homebrew, api.defineFighter) },
  { name: 'parseFighter', prepare: overEach(roster, (text) => must(api.parseFighter(text)), JSON.stringify) },
  { name: 'parseFighter, checked before', prepare: overEach(roster, (fighter) => must(api.parseFighter(fighter))) },
  afterAction(
    'healthTrackOf',
    overEach(roster, (fighter) => api.healthTrackOf(fighter, null)),
  ),
  afterAction(
    'healthTrackOf, copied Fighter',
    overEach(roster, (fighter) => api.healthTrackOf(fighter, null), copy),
  ),
  afterAction('describeBoard', overEach(roster, api.describeBoard)),
  afterAction(
    'describeCard',
    overEach(partsOf('cards'), ({ part, fighter }) => api.describeCard(part, fighter)),
  ),
  afterAction(
    'describeToken',
    overEach(partsOf('tokens'), ({ part, fighter }) => api.describeToken(part, fighter)),
  ),
  {
    name: 'describeEffects',
    size: '1 effect',
    prepare: overEach(
      (scale) => homebrew(scale)[0].cards,
      ({ effects }) => api.describeEffects(effects),
    ),
  },
];

const animate = ({ seen, events, seenNext }) =>
  events.reduce((board, event) => api.boardAfter(board, event, seenNext), seen.fighters);

const tableCases = [
  afterAction('boardAfter, all events of an action', overEach(builds, animate)),
  afterAction('previewRound', withAnswers(builds, preview)),
  afterAction('previewRound, copied view', withAnswers(builds, preview, copiedView)),
  afterAction(
    'positionOf',
    overEach(builds, ({ seen }) => must(api.positionOf(seen))),
  ),
  afterAction('resolveTurn', withAnswers(tables, playTurn)),
  afterAction('resolveTurn, stored Position', withAnswers(tables, playTurn, copiedPosition)),
  afterAction(
    'resolveBonuses',
    withAnswers(tables, ({ position }, answers) => api.resolveBonuses(position, { cards: [null, null], answers })),
  ),
  afterAction(
    'editPosition',
    overEach(tables, ({ position, seen }) =>
      must(api.editPosition(position, { [seen.fighters[0][0].id]: { power: 3 } })),
    ),
  ),
  afterAction(
    'viewOf',
    overEach(tables, ({ position, seen }) =>
      must(api.viewOf(position, { viewer: seen.viewer, drawn: seen.own.drawn })),
    ),
  ),
  afterAction(
    'describeNeeds',
    overEach(question, (outcome) => api.describeNeeds(outcome.needs, outcome)),
  ),
  {
    name: 'createPosition',
    prepare: withAnswers(teams, (each, answers) => api.createPosition({ teams: each, answers })),
  },
  {
    name: 'parsePosition',
    prepare: overEach(
      tables,
      (text) => must(api.parsePosition(text)),
      ({ position }) => JSON.stringify(position),
    ),
  },
];

const moveOf = (makeBot) => overEach(builds, ({ seen }) => makeBot()(seen, 'api'));

const botCases = [
  afterAction(
    'sampleState',
    overEach(builds, ({ seen }) => sampleState(seen, 'api')),
  ),
  afterAction(
    'sampleState, copied view',
    overEach(builds, ({ seen }) => sampleState(seen, 'api'), copiedView),
  ),
  { name: 'randomBot, a move', prepare: moveOf(randomBot) },
  { name: 'greedyBot, a move', minCalls: 20, prepare: moveOf(greedyBot) },
  { name: 'searchBot, a move', minCalls: 8, prepare: moveOf(searchBot) },
  { name: 'analyze', minCalls: 8, prepare: overEach(builds, ({ seen }) => analyze(seen, { seed: 'api' })) },
  {
    name: 'analyze, few iterations',
    size: '200 iterations',
    minCalls: 4,
    prepare: (scale) => overEach(builds, ({ seen }) => analyze(seen, { seed: 'api', iterations: 200 * scale }))(),
  },
  {
    name: 'simulate',
    size: '100 games',
    minCalls: 4,
    prepare: (scale) => overEach(teams, (each) => simulate({ teams: each, games: 100 * scale, seed: 'api' }))(),
  },
];

const format = ({ next }) => must(formatRecord(next.record)).text;

const notationCases = [
  { name: 'formatRecord', prepare: overEach(tagTeamEndings, format) },
  { name: 'parseRecord', prepare: overEach(tagTeamEndings, (text) => must(parseRecord(text)), format) },
];

export const cases = Object.entries({
  'tag-team': [...fighterCases, ...tableCases],
  bots: botCases,
  notation: notationCases,
}).flatMap(([entry, list]) => list.map((each) => ({ ...each, entry })));

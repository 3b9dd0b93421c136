// Random duels for properties. A move depends only on the views and one integer, so a list of integers is a whole duel
// that fast-check can shrink.
import fc from 'fast-check';
import { legalActions } from 'tag-team-rules/wdf';
import { cardsIn, SEATS, TEAMS } from './cards-in.js';
import { rngFrom } from './rng.js';
import { cards, teamsWithDecks } from './dealt.js';
import { teams } from './duel.js';
import { CARD_PLAYS, cardPlay } from './random-plays.js';

const MAX_LP = 1_000_000_000;
const PHASES = ['draw', 'standby', 'main1', 'battle', 'main2', 'end'];
const REASONS = ['Slow play', 'Seen on the replay', 'Two\nlines'];

const settings = fc.record(
  {
    seed: fc.nat().map((n) => `secret-seed-${n}`),
    first: fc.constantFrom(...TEAMS),
    rules: fc.record(
      {
        startingLp: fc.constantFrom(8000, 8000, 4000, 1500, MAX_LP),
        firstBattleTurn: fc.constantFrom(4, 2, 5),
        hotTags: fc.constantFrom(1, 0, 2, 3),
        hotTagWindow: fc.constantFrom('own-turn', 'either-turn'),
        illegalTags: fc.constantFrom('penalize', 'penalize', 'refuse'),
        lpPenalty: fc.constantFrom('active', 'split'),
      },
      { requiredKeys: [], noNullPrototype: true },
    ),
  },
  { requiredKeys: ['seed', 'rules'], noNullPrototype: true },
);

const tables = fc.noBias(
  fc.constantFrom({ teams }, { teams }, { teams: teamsWithDecks, cards }, { teams: teamsWithDecks }),
);

/** Setups with every setting varied, and any of them left out. Half have decks, with or without card data. */
export const setups = fc.tuple(tables, settings).map(([table, rest]) => ({ ...table, ...rest }));

/** Setups of duels on paper, with or without card data. */
export const paperSetups = fc
  .tuple(fc.noBias(fc.constantFrom({ cards }, { cards }, {})), settings)
  .map(([data, rest]) => ({ teams: teamsWithDecks, deal: false, ...data, ...rest }));

/** A seed for each move of a duel. A failing list shrinks by dropping moves. */
export const moveSeeds = (maxLength) => fc.array(fc.noShrink(fc.noBias(fc.integer())), { maxLength, size: 'max' });

/**
 * The next thing that somebody sends: `{ action, as }`. It may be legal, an offense or refused.
 *
 *     const { action, as } = nextMove((viewer) => view(state, viewer), seed);
 *     const outcome = apply(state, action, { as });
 */
export function nextMove(see, seed) {
  const rng = rngFrom(seed);
  const view = see('referee');
  const isPaused = view.phase === null || view.phase === 'tag-window';
  const mix = view.result
    ? [
        [8, reopen],
        [1, stray],
        [1, referee],
      ]
    : [
        [isPaused ? 150 : 24, listed],
        [view.phase === 'battle' ? 60 : 1, attack],
        [60, effect],
        [4, correction],
        [2, toss],
        [5, life],
        [6, stray],
        [6, referee],
        [6, junk],
      ];
  const { action, as } = rng.weighted(mix)({ see, view, rng });
  // The round trip drops the fields that were left `undefined`, as a network would.
  return { action: JSON.parse(JSON.stringify(action?.type ? { step: view.step, ...action } : action)), as };
}

const sent = (action) => ({ action, as: action.type === 'penalize' ? 'referee' : (action.player ?? 'referee') });
const taggedIn = ({ view, rng }) => view.teams[(rng.odds(0.7) && view.turnTeam) || rng.pick(TEAMS)].active;

/** One of `legalActions`, leaning towards battles and tags. */
function listed({ see, view, rng }) {
  const as = rng.odds(0.85) ? rng.pick(view.waitingFor) : rng.pick(SEATS);
  const weigh = ({ type, phase }) => (phase === 'battle' || type.endsWith('tag') ? 5 : type === 'end-turn' ? 4 : 1);
  const options = legalActions(see(as)).map((action) => [weigh(action), action]);
  const action = rng.weighted(options) ?? { type: 'end-turn', player: as };
  const movesOn = action.type === 'enter-phase' || action.type === 'end-turn';
  const leadsToDraw = action.type === 'tag' || (action.type === 'choose-start' && !action.first);
  if (leadsToDraw && rng.odds(0.3)) return { action: { ...action, skipDraw: true }, as };
  return { action: movesOn && rng.odds(0.2) ? { ...action, byEffect: true } : action, as };
}

function effect(table, type = table.rng.pick(CARD_PLAYS), player = taggedIn(table)) {
  // An empty field allows few plays, so fill it first.
  const isBare = cardsIn(table.view).filter(({ monster }) => monster).length < 4 && table.rng.odds(0.3);
  return sent(cardPlay(isBare ? 'special-summon' : type, player, table.see(player), table.rng));
}

function correction({ view, rng }) {
  const play = cardPlay(rng.pick(CARD_PLAYS), rng.pick(SEATS), view, rng);
  return sent({ type: 'correction', play, reason: rng.maybe(0.5, REASONS) });
}

function toss(table) {
  const { rng } = table;
  const action = { type: 'toss', player: taggedIn(table), kind: rng.pick(['coin', 'die']) };
  if (rng.odds(0.6)) return sent({ ...action, count: rng.maybe(0.5, [1, 3]) });
  return { action: { ...action, results: rng.pick([['heads'], [2, 6]]) }, as: 'referee' };
}

function attack(table, player = taggedIn(table)) {
  const { see, view, rng } = table;
  if (rng.odds(0.7)) return sent(cardPlay('battle', player, see(player), rng));
  const target = rng.odds(0.7) ? view.teams[player[0] === 'A' ? 'B' : 'A'].active : rng.pick(SEATS);
  return sent({ type: 'attack', player, target, damage: rng.pick([0, 300, 1000, 2500]) });
}

function life(table, player = table.rng.odds(0.2) ? 'referee' : taggedIn(table)) {
  const { view, rng } = table;
  const change = () => {
    const seat = rng.pick(SEATS);
    const amount = rng.pick([0, 1, 333, 500, 1000, 2000, view.players[seat].lp, MAX_LP]);
    return { seat, kind: rng.pick(['damage', 'pay', 'lose', 'gain', 'gain', 'set', 'halve']), amount };
  };
  return sent({
    type: 'life',
    player,
    source: rng.maybe(0.3, ['Blast']),
    changes: Array.from({ length: rng.pick([1, 1, 2, 4]) }, change),
  });
}

/** A well-formed action by any player, whether or not it is their turn. Most offenses come from here. */
function stray(table) {
  const { view, rng } = table;
  const player = rng.pick(SEATS);
  const simply = (type, fields) => () => sent({ type, player, ...fields });
  return rng.weighted([
    [3, simply('tag')],
    [4, simply('hot-tag')],
    [1, simply('end-turn')],
    [1, simply('enter-phase', { phase: rng.pick(PHASES), byEffect: rng.maybe(0.5, [true]) })],
    [1, simply('action-card', { card: rng.pick(view.players[player].actionCards).name })],
    [1, simply('choose-start', { starter: rng.pick(SEATS), first: rng.maybe(0.5, TEAMS) })],
    [0.5, simply('concede')],
    [3, () => attack(table, player)],
    [2, () => effect(table, undefined, player)],
    [1, () => life(table, player)],
  ])();
}

const earlierStep = ({ view: { step }, rng }) =>
  rng.odds(0.1) ? rng.below(step + 2) : Math.max(0, step - 1 - rng.below(8));

function referee(table) {
  const { view, rng } = table;
  if (view.stage === 'roll' && rng.odds(0.7)) {
    return sent({ type: 'roll', dice: { A: 1 + rng.below(3), B: 1 + rng.below(3) } });
  }
  const common = { reason: rng.pick(REASONS), rewindTo: rng.odds(0.5) ? earlierStep(table) : undefined };
  const team = rng.pick(TEAMS);
  if (rng.odds(0.3)) {
    const offense = rng.maybe(0.5, ['benched-action', 'mistimed-tag']);
    const player = rng.maybe(0.4, [`${team}1`, `${team}2`]);
    return sent({ type: 'penalize', team, player, ...common, offense, level: rng.maybe(0.4, [1, 2, 3, 4]) });
  }
  const setting = (key, values) => rng.maybe(0.2, [{ [key]: rng.pick(values) }]);
  return sent({
    type: 'ruling',
    ...common,
    pardon: rng.maybe(0.3, view.teams[team].strikes)?.step,
    lp: setting(rng.pick(SEATS), [0, 1, 3000, 8000]),
    active: setting(team, [`${team}1`, `${team}2`]),
    hotTags: setting(team, [0, 1, 2]),
    offenses: setting(team, [0, 0, 1, 2, 3]),
    result: rng.maybe(0.1, [null, { winner: team }, { winner: null }]),
  });
}

/** The referee sets a finished duel going again, so that the rest of a run is not wasted. */
function reopen(table) {
  const { view, rng } = table;
  const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value()]));
  const barred = TEAMS.filter((team) => view.teams[team].offenses === 4);
  const ruling = { type: 'ruling', reason: 'Play on', offenses: each(barred, () => rng.below(3)) };
  if (rng.odds(0.5)) return sent({ ...ruling, rewindTo: earlierStep(table) });
  const fallen = SEATS.filter((seat) => view.players[seat].eliminated && rng.odds(0.8));
  return sent({ ...ruling, lp: each(fallen, () => 5000), result: null });
}

/** A corrupted move: its sender, its step, one of its fields or the whole action is wrong. */
function junk(table) {
  const { view, rng } = table;
  const { action, as } = rng.pick([listed, effect, life, stray, referee])(table);
  const rubbish = rng.pick([null, -1, 0.5, MAX_LP + 1, '', 'C3', '__proto__', true, [], {}, [null]]);
  return rng.pick([
    { action, as: rng.pick([...SEATS, 'spectator', 'referee']) },
    { action: { ...action, step: view.step + rng.pick([-1, 1]) }, as },
    { action: { ...action, [rng.pick(Object.keys(action))]: rubbish }, as },
    { action: { ...action, [rng.pick(Object.keys(action))]: undefined }, as },
    { action: { ...action, unheardOf: rubbish }, as },
    { action: rubbish, as },
  ]);
}

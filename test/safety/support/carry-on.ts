// Checks that a value that a parser has accepted can be viewed, played on and saved.
import { isDeepStrictEqual } from 'node:util';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { accepted } from '../../tag-team/support/play-out.js';
import { nextMove } from '../../wdf/support/moves.js';
import { safely } from './junk.js';

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export function reload({ parseState }, state) {
  const text = JSON.stringify(state);
  if (!isDeepStrictEqual(accepted(parseState(text)).state, JSON.parse(text)))
    throw new Error('The state changed by being saved');
}

/** Views, describes and plays a game to its end, and saves it. Returns every state of the game. */
export function finishGame(state, rng) {
  const states = [state];
  for (const viewer of [0, 1, 'spectator']) {
    const seen = tagTeam.view(state, viewer);
    tagTeam.legalActions(seen);
    if (viewer === 0) for (const event of seen.lastFight?.events ?? []) tagTeam.describeEvent(event, seen);
  }
  for (let seen = tagTeam.view(state, 'spectator'); !seen.result; seen = tagTeam.view(states.at(-1), 'spectator')) {
    if (states.length > 200) throw new Error('The game does not end');
    const action = rng.pick(tagTeam.legalActions(tagTeam.view(states.at(-1), rng.pick(seen.waitingFor))));
    const next = accepted(tagTeam.apply(states.at(-1), action, { as: action.player }));
    for (const event of next.events.slice(0, 5)) tagTeam.describeEvent(event, seen);
    states.push(next.state);
  }
  reload(tagTeam, rng.odds(0.5) ? states.at(-1) : rng.pick(states));
  return states;
}

/** Random moves, legal or not. Returns `{ before, action, as, state }` for those that were accepted. */
export function playDuel(state, moves, rng) {
  const frames = [];
  for (let move = 0; move < moves; move++) {
    const before = frames.at(-1)?.state ?? state;
    const { action, as } = nextMove((viewer) => wdf.view(before, viewer), rng.below(2 ** 31));
    const next = safely(() => wdf.apply(before, action, { as }));
    if (!next.ok) continue;
    const seen = wdf.view(next.state, 'spectator');
    for (const event of next.events) wdf.describeEvent(event, seen);
    frames.push({ before, action, as, state: next.state });
  }
  return frames;
}

/** Plays a few moves of a duel, ends it, and saves it. */
export function finishDuel(state, rng) {
  const last = playDuel(state, 4, rng).at(-1)?.state ?? state;
  const ruling = { type: 'ruling', reason: 'Time', result: { winner: null } };
  reload(wdf, wdf.view(last, 'referee').result ? last : accepted(wdf.apply(last, ruling)).state);
}

/** Calls `resolve(answers)` until the Position needs no more answers. */
export function answering(resolve, answers = []) {
  const outcome = safely(() => resolve(answers));
  return outcome.needs ? answering(resolve, [...answers, outcome.needs.options[0]]) : outcome;
}

/** Plays a few turns and bonuses on a Position, and saves it. Returns the last outcome. */
export function playPosition(outcome, rng) {
  const { fighters } = outcome.position;
  let last = outcome;
  for (const resolve of [tagTeam.resolveTurn, tagTeam.resolveBonuses, tagTeam.resolveTurn]) {
    if (last.result) break;
    const cards = [0, 2].map((first) => rng.pick(fighters[first + rng.below(2)].cards).id);
    last = accepted(answering((answers) => resolve(last.position, { cards, answers })));
  }
  const loaded = accepted(tagTeam.parsePosition(JSON.stringify(last.position)));
  if (!isDeepStrictEqual(loaded.fighters, throughJson(last.fighters)))
    throw new Error('The Position changed by being saved');
  return last;
}

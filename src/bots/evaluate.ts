// A guess at who is winning, from the boards alone. It knows no Fighter, so it serves homebrew ones too.
import type { Player } from '../tag-team/index.js';
import {
  carried,
  readCounter,
  rivalOf,
  teamOf,
  trackOf,
  type Game,
  type InPlay,
  type Table,
} from '../tag-team/stepper.js';
import { WEIGHTS } from './fitted.js';
import { exp, log } from './math.js';

/** A Stop or a form in reserve absorbs the rest of a hit, which is worth about this many HP. */
const WASTED_HIT = 2;

export const weightedSum = (weights: readonly number[], terms: readonly number[]): number =>
  weights.reduce((sum, weight, i) => sum + weight * terms[i]!, 0);

export const chanceOf = (logOdds: number): number => 1 / (1 + exp(-logOdds));

/** From 0, a sure loss, to 1, a sure win. `edge` is added to the log odds, for a player who expects to play better. */
export function evaluate(game: Game, player: Player, edge = 0): number {
  if (game.result) return game.result.winner === null ? 0.5 : Number(game.result.winner === player);
  const lead = weightedSum(WEIGHTS, featuresOf(game, player)) - weightedSum(WEIGHTS, featuresOf(game, rivalOf(player)));
  return chanceOf(lead + edge);
}

export function featuresOf({ table }: Game, player: Player): number[] {
  const [first, second] = teamOf(table, player);
  const [firstStamina, secondStamina] = [staminaOf(first), staminaOf(second)];
  const weaker = Math.min(firstStamina, secondStamina);
  const stronger = Math.max(firstStamina, secondStamina);
  return [
    log(weaker),
    log(stronger),
    weaker / 10,
    stronger / 10,
    log(1 + Math.max(first.power, second.power)),
    log(1 + Math.min(first.power, second.power)),
    progressOf(first) + progressOf(second),
    Math.max(tokenDangerOf(table, first), tokenDangerOf(table, second)),
  ];
}

/** Roughly how much damage a Fighter can still take. */
function staminaOf({ rules, hp, form, retired }: InPlay): number {
  let stamina = hp;
  for (const stop of trackOf(rules, form)?.stops ?? []) if (stop < hp) stamina += WASTED_HIT;
  if (rules.firstForm?.by === 'choice') {
    for (const { id, track } of rules.forms) {
      if (track !== rules.health && !retired.includes(id)) stamina += WASTED_HIT + (id === form ? 0 : track.max);
    }
  }
  return Math.max(1, stamina);
}

/** How far a Fighter's special tracks have advanced. A dial loops, so it does not count. */
function progressOf(fighter: InPlay): number {
  const { counters, bags } = fighter.rules;
  let progress = 0;
  for (let index = 0; index < counters.length - bags.length; index++) {
    const { max, loopsTo } = counters[index]!;
    if (loopsTo === undefined) progress += readCounter(fighter, index) / max;
  }
  return progress;
}

/** How near a Fighter is to being defeated by tokens. */
function tokenDangerOf(table: Table, fighter: InPlay): number {
  let danger = 0;
  for (const token of table.tokens) {
    if (token.defeat) danger = Math.max(danger, carried(table, token, fighter) / token.defeat.at);
  }
  return danger * danger;
}

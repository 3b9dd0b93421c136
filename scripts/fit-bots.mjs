// Fits the bots' rating of the boards, then analyze's win chances, and writes the numbers to src/bots/fitted.ts.
// Usage: node scripts/fit-bots.mjs ["weights" or "chances", both by default] [games]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './manifest.mjs';

const FITTED = join(root, 'src/bots/fitted.ts');
const [part, games] = process.argv.slice(2);
if (![undefined, 'weights', 'chances'].includes(part) || (games !== undefined && !/^[1-9]\d*$/.test(games))) {
  console.error('Usage: npm run fit:bots -- [weights | chances] [games]');
  process.exit(2);
}

if (part !== 'chances') fitWeights(await loadSource(), Number(games ?? 2000));
// The search depends on the weights, so the source is loaded again.
if (part !== 'weights') fitChances(await loadSource(), Number(games ?? 1600));

/** The fit needs functions that the package does not export. */
async function loadSource() {
  const bots = ['analyze', 'bot', 'candidates', 'evaluate', 'search'].map((name) => `bots/${name}`);
  const modules = [...bots, 'core/random', 'fighters/index', 'tag-team/index', 'tag-team/stepper'];
  const contents = modules.map((name) => `export * from './src/${name}.js';`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Predicts the result of games between greedy bots from the boards at each Build step. */
function fitWeights(source, count) {
  const { featuresOf, greedyBot, openGame } = source;
  const bot = greedyBot();
  const rows = playGames(source, count, 'weights', (seen, seed, state) => {
    const action = bot(seen, seed);
    if (seen.stage !== 'build' || seen.viewer !== 0) return { action };
    const [own, other] = [0, 1].map((player) => featuresOf(openGame(state), player));
    return { action, terms: own.map((feature, i) => feature - other[i]) };
  });
  save('WEIGHTS', rows);
}

/** Predicts the result of games between search bots from the score of each move that they play. */
function fitChances(source, count) {
  const { complete, DEFAULT_ITERATIONS, openQuestion, search, termsOf } = source;
  const rows = playGames(source, count, 'chances', (seen, seed) => {
    const { asked, random } = openQuestion(seen, seed);
    const ranking = search(asked, DEFAULT_ITERATIONS, random);
    const [best] = ranking;
    // Other rules give the win chance of a move whose trials were all won, all lost or all drawn.
    const isOpen = best.wins > 0 && best.wins < best.trials - best.drawn.trials;
    return { action: complete(asked, ranking), terms: isOpen ? termsOf(asked, best) : undefined };
  });
  const isDraft = ({ stage }) => stage === 'draft';
  save('DRAFT_CHANCE', rows.filter(isDraft));
  save(
    'PLAY_CHANCE',
    rows.filter((row) => !isDraft(row)),
  );
}

/** Plays base-set games, a quarter of them drafted. Returns the `terms` of each decision with whether its player won. */
function playGames({ baseSet, createGame, createRandom, keyOf, reducer, shuffled, view }, count, name, decide) {
  return Array.from({ length: count }, (_, game) => {
    const seed = `fit ${name} ${game}`;
    const [a, b, c, d] = shuffled(baseSet, createRandom(keyOf(`teams of ${seed}`), 0));
    const draft = { roster: baseSet, mode: game % 8 === 0 ? 'standard' : 'competitive' };
    const teams = [
      [a, b],
      [c, d],
    ];
    let state = createGame({ ...(game % 4 === 0 ? { draft } : { teams }), seed });
    const rows = [];
    for (;;) {
      const { waitingFor, stage, result } = view(state, 'spectator');
      if (result)
        return result.winner === null ? [] : rows.map((row) => ({ ...row, won: result.winner === row.player }));
      const [player] = waitingFor;
      const { action, terms } = decide(view(state, player), `bots of ${seed}`, state);
      if (terms) rows.push({ player, stage, terms });
      state = reducer(state, action);
    }
  }).flat();
}

/** A logistic regression, by Newton's method on one weight at a time. A small penalty holds unsupported weights at 0. */
function regress(rows) {
  const PENALTY = 1;
  const weights = rows[0].terms.map(() => 0);
  const logOdds = rows.map(() => 0);
  for (let change = Infinity; change > 1e-5;) {
    change = 0;
    weights.forEach((weight, i) => {
      let [slope, curvature] = [-PENALTY * weight, PENALTY];
      rows.forEach(({ terms, won }, row) => {
        slope += (won - 1 / (1 + Math.exp(-logOdds[row]))) * terms[i];
        // A quarter is the most that the curvature can be, so a step never overshoots.
        curvature += terms[i] ** 2 / 4;
      });
      const step = slope / curvature;
      weights[i] += step;
      rows.forEach(({ terms }, row) => (logOdds[row] += step * terms[i]));
      change = Math.max(change, Math.abs(step));
    });
  }
  return weights;
}

function save(name, rows) {
  if (rows.length === 0) throw new Error(`No game gave a case for ${name}. Play more games.`);
  const weights = regress(rows).map((weight) => Number(weight.toFixed(2)));
  const line = `${name} = [${weights.join(', ')}]`;
  writeFileSync(FITTED, readFileSync(FITTED, 'utf8').replace(new RegExp(`${name} = \\[.*\\]`), line));
  console.log(`${line}, from ${rows.length} cases`);
}

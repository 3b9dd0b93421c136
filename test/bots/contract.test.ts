import fc from 'fast-check';
import { randomBot, searchBot } from 'tag-team-rules/bots';
import { baseSet, bodvar, feyFolk, joan, shango } from 'tag-team-rules/fighters';
import { apply, attack, createGame, legalActions, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { game, thrownBy } from '../tag-team/game/play.js';
import { choices, homebrewRoster, teams } from '../tag-team/support/arbitraries.js';
import { accepted, playOut } from '../tag-team/support/play-out.js';
import { bramble } from '../tag-team/support/bramble.js';
import { BOTS, fighter, moulter, questionIn } from './support.js';

/** Modules are strict, so any write to what this returns throws. */
function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The first moment of each kind in random games from these setups, as `{ state, player }`. */
function momentsIn(setups) {
  const found = {};
  fc.sample(choices, setups.length).forEach((choices, i) => {
    for (const { before: state, action } of playOut(setups[i], choices).frames) {
      const seen = view(state, action.player);
      const kind = seen.stage === 'build' && seen.round > 4 ? 'late build' : questionIn(seen);
      found[kind] ??= { state, player: action.player };
    }
  });
  return found;
}

const drafts = (roster) => ['standard', 'competitive'].map((mode) => ({ draft: { roster, mode }, seed: mode }));
const seeded = (teams, i) => ({ teams, seed: String(i) });
const withChoices = [
  [feyFolk, joan],
  [bodvar, shango],
];
const withMoulter = (size) => homebrewRoster(size - 1).map((rest) => [...rest, moulter]);
const KINDS = [
  'first pick',
  'pick and discard',
  'second pick',
  'first choice',
  'lead',
  'build',
  'late build',
  'mid-fight choice',
];

describe.each([
  ['the base set', () => [...drafts(baseSet.slice(0, 6)), ...Array(4).fill(withChoices).map(seeded)]],
  [
    'homebrew Fighters',
    () => [...drafts(fc.sample(homebrewRoster(6), 1)[0]), ...fc.sample(teams(withMoulter), 6).map(seeded)],
  ],
])('over %s', (_, setups) => {
  const moments = momentsIn(setups());

  describe.each(BOTS)('%s', (_, bot) => {
    it.each(KINDS)('answers a %s legally, and from the view and seed alone', (kind) => {
      const { state, player } = moments[kind];
      const seen = view(state, player);
      const action = bot(seen, 'seed');
      accepted(apply(state, action, { as: player }));
      const { bottom, ...listed } = action;
      expect(legalActions(seen)).toContainEqual(listed);
      if (seen.stage === 'build') expect([action.card, ...bottom].sort()).toEqual(seen.own.drawn.toSorted());
      expect(bot(frozen(JSON.parse(JSON.stringify(seen))), 'seed')).toStrictEqual(action);
    });
  });
});

describe.each(BOTS)('%s', (_, bot) => {
  const start = game();

  it('plays a Fighter with passives and armor legally to the end', () => {
    // The brute's Starting Card is always played, so Bramble is Attacked whatever the bot decides.
    const brute = fighter('brute', { start: [attack({ target: 'opponents' })] });
    let state = createGame({
      teams: [
        [bramble, fighter('idler')],
        [brute, fighter('bystander')],
      ],
      seed: 'bramble',
    });
    const log = [];
    while (!view(state, 0).result) {
      const [player] = view(state, 0).waitingFor;
      const outcome = accepted(apply(state, bot(view(state, player), 'seed'), { as: player }));
      state = outcome.state;
      log.push(...outcome.events);
    }
    const cause = { type: 'board', fighter: 'bramble' };
    expect(log).toContainEqual(expect.objectContaining({ type: 'armor-absorbed', fighter: 'bramble' }));
    // The poison deals 1 Damage, and the thorns deal 2.
    for (const amount of [1, 2])
      expect(log).toContainEqual(expect.objectContaining({ type: 'damaged', amount, cause }));
  }, 30_000);

  it.each([
    ['a spectator', start.see('spectator')],
    ['a player who has answered', start.send({ type: 'lead', player: 0, fighter: 'a' }).see(0)],
    ['a player with no choice to make', game(...withChoices).see(1)],
    ['a player whose game is over', start.send({ type: 'concede', player: 1 }).see(0)],
  ])('throws not-asked for %s', (_, seen) => {
    expect(thrownBy(() => bot(seen, 'seed'))).toMatchObject({ code: 'not-asked' });
  });
});

describe('randomBot', () => {
  it('takes each legal action about as often, counting two copies of a card as one', () => {
    const copied = joan.cards.find(({ copies, starting }) => copies > 1 && !starting).id;
    const buildDecks = [[copied, copied, bodvar.cards.find(({ starting }) => !starting).id], []];
    const seen = game([joan, bodvar], undefined, { buildDecks }).lead().see(0);
    const counts = {};
    for (let seed = 0; seed < 1200; seed++) {
      const { card, position } = randomBot()(seen, String(seed));
      counts[`${card} ${position}`] = (counts[`${card} ${position}`] ?? 0) + 1;
    }
    // Two cards at three positions: 200 each, with a standard deviation of 13.
    expect(Object.keys(counts)).toHaveLength(6);
    for (const count of Object.values(counts)) expect(Math.abs(count - 200)).toBeLessThan(50);
  });
});

describe('searchBot', () => {
  it('plays a whole game legally on a single iteration', () => {
    const bots = [searchBot({ iterations: 1 }), randomBot()];
    let state = createGame(drafts(baseSet)[1]);
    while (!view(state, 0).result) {
      const [player] = view(state, 0).waitingFor;
      state = accepted(apply(state, bots[player](view(state, player), 'seed'), { as: player })).state;
    }
    expect(view(state, 0).round).toBeGreaterThan(1);
  });

  it('needs no options', () => {
    const start = game().lead();
    expect(apply(start.state, searchBot()(start.see(0), 'seed'), { as: 0 }).ok).toBe(true);
  });

  it.each([0, -1, 1.5, NaN, Infinity, '10', null])('refuses %s iterations', (iterations) => {
    expect(thrownBy(() => searchBot({ iterations }))).toMatchObject({ code: 'invalid-setup', path: 'iterations' });
  });
});

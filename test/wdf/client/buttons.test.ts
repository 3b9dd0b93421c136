import {
  apply,
  check,
  describeAction,
  describeRefusal,
  legalActions,
  legalPlays,
  SEATS,
  teamOf,
  view,
} from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { cardsIn } from '../support/cards-in.js';
import { dealt, dealtTagStage } from '../support/dealt.js';
import { randomFrom } from './random.js';

/** Plays a duel by pressing buttons, and shows `watch` every view that has any. */
function playByButtons(seed, watch) {
  const { pick } = randomFrom(seed);
  let { state } = dealt({ seed, rules: { startingLp: 3000 } });
  while (!view(state, 'spectator').result) {
    const player = pick(view(state, 'spectator').waitingFor);
    const seen = view(state, player);
    const buttons = [...legalActions(seen), ...legalPlays(seen)];
    watch(seen, buttons);
    // By kind first, or the many activations would crowd out the rest.
    const kinds = [...new Set(buttons.map(({ type }) => type))];
    const kind = kinds.includes('battle') ? 'battle' : pick(kinds);
    const outcome = apply(state, pick(buttons.filter(({ type }) => type === kind)), { as: player });
    expect(outcome.error).toBeUndefined();
    state = outcome.state;
  }
}

const monstersOf = (seen, seat) => [...seen.players[seat].monsters, seen.players[seat].extraMonster].filter(Boolean);
const keyOf = (play) => JSON.stringify(Object.entries({ ...play, tributes: play.tributes?.toSorted() }).sort());

/** Every play of the documented shapes, over the cards of all four players, with no thought for which might be legal. */
function everyPlay(seen) {
  const { viewer: player, step, players, teams } = seen;
  const monsters = SEATS.flatMap((seat) => monstersOf(seen, seat));
  const shared = Object.values(teams).flatMap((team) => [
    ...team.spellTraps,
    team.fieldZone,
    ...team.graveyard,
    ...team.banished,
  ]);
  const cards = [...SEATS.flatMap((seat) => players[seat].hand.cards), ...monsters, ...shared].filter(Boolean);
  const ids = monsters.map(({ id }) => id);
  const tributes = [
    {},
    ...ids
      .flatMap((id, i) => [[id], ...ids.slice(0, i).map((other) => [other, id])])
      .map((each) => ({ tributes: each })),
  ];
  const { hand, extraDeck } = players[player];
  const slot = teams[teamOf(player)].spellTraps[0] ? 4 : 0;
  return [
    ...cards.flatMap(({ id: card, zone, face }) => [
      { type: 'activate', card },
      { type: 'set-card', card },
      ...(face?.pendulum ? [{ type: 'activate', card, slot }] : []),
      ...['attack', 'defense', 'set'].map((position) => ({ type: 'change-position', card, position })),
      ...(zone === 'hand' ? tributes : [{}]).flatMap((each) =>
        [{}, { set: true }].map((set) => ({ type: 'normal-summon', card, ...each, ...set })),
      ),
    ]),
    ...[...hand.cards, ...extraDeck.cards]
      .filter(({ face }) => !/spell|trap/.test(face.kind))
      .map(({ id }) => ({ type: 'special-summon', card: id })),
    ...ids.flatMap((attacker) =>
      [{}, ...ids.map((defender) => ({ defender }))].map((each) => ({ type: 'battle', attacker, ...each })),
    ),
  ].map((play) => ({ ...play, player, step }));
}

/** `check` accepts these, because a player may report what an effect does, but the base game does not allow them. */
function needsEffect(seen, { type, card, slot }) {
  if (type !== 'special-summon' && type !== 'activate') return false;
  const { zone, face, faceUp, setThisTurn } = cardsIn(seen).find(({ id }) => id === card);
  const isOwnMain = seen.turnTeam === teamOf(seen.viewer) && /main/.test(seen.phase);
  if (type === 'special-summon') return !isOwnMain || zone !== 'extra-deck' || faceUp || face.subtype === 'fusion';
  if (zone === 'banished') return !faceUp;
  if (slot !== undefined) return !isOwnMain;
  if (faceUp) return false;
  // No made-up deck has a Quick-Play Spell.
  return face.kind === 'trap' ? zone === 'hand' || setThisTurn : /spell/.test(face.kind) && !isOwnMain;
}

function expectBruteForce(seen) {
  const plays = legalPlays(seen);
  const legal = everyPlay(seen).filter((play) => check(seen, play).verdict === 'legal' && !needsEffect(seen, play));
  expect(plays.map(keyOf).sort()).toEqual(legal.map(keyOf).sort());
  return plays;
}

describe('a thin client', () => {
  it.each(['one', 'two', 'three'])(
    'plays duel %s to its end from its buttons',
    (seed) => {
      playByButtons(seed, (seen, buttons) => {
        const labels = buttons.map((button) => describeAction(button, seen));
        // The made-up cards have their seat in their names.
        expect(labels.join('\n')).not.toMatch(/undefined|null|\[object|\.$|\b[AB][12]\b(?! [A-Z])/m);
        const battles = labels.filter((_, i) => buttons[i].type === 'battle');
        expect(new Set(battles).size).toBe(battles.length);
      });
    },
    60_000,
  );
});

describe('legalPlays', () => {
  it('lists what a brute force of check finds, but for what needs an effect', () => {
    const kinds = new Set();
    const compare = (seen) => {
      if (seen.step % (/main|battle/.test(seen.phase) ? 2 : 16) !== 0) return;
      for (const { type, tributes, slot } of expectBruteForce(seen))
        kinds.add(`${type}${tributes?.length ?? ''}${slot === undefined ? '' : ' in a zone'}`);
    };
    for (const seed of ['one', 'two', 'three', 'four', 'five', 'six']) playByButtons(seed, compare);
    expect([...kinds].sort()).toEqual([
      'activate',
      'activate in a zone',
      'battle',
      'change-position',
      'normal-summon',
      'normal-summon1',
      'normal-summon2',
      'set-card',
      'special-summon',
    ]);
  }, 60_000);

  const fullField = (setup) =>
    dealtTagStage(setup)
      .to('main1')
      .play(...SEATS.flatMap((seat) => Array(5).fill({ type: 'make-token', player: 'A1', seat })));

  it.each([{}, { cards: undefined }])('offers only Tributes that make room on a full field (%o)', (setup) => {
    const seen = fullField(setup).seenBy('A1');
    const own = monstersOf(seen, 'A1').map(({ id }) => id);
    for (const { type, tributes } of expectBruteForce(seen)) {
      if (type === 'normal-summon') expect(tributes.some((id) => own.includes(id))).toBe(true);
    }
  });

  it("lists one card's plays", () => {
    const seen = fullField().seenBy('A1');
    for (const { id } of seen.players.A1.hand.cards) {
      expect(legalPlays(seen, id)).toEqual(legalPlays(seen).filter(({ card }) => card === id));
    }
    expect(legalPlays(seen, 'no such card')).toEqual([]);
  });

  it('has nothing for the bench, the referee or a spectator', () => {
    const duel = fullField();
    for (const viewer of ['A2', 'B2', 'referee', 'spectator']) expect(legalPlays(duel.seenBy(viewer))).toEqual([]);
    expectBruteForce(duel.seenBy('B1'));
  });

  it('has a refusal in plain words for every play that it leaves out', () => {
    const seen = fullField().seenBy('A1');
    const errors = everyPlay(seen).flatMap((play) => check(seen, play).error ?? []);
    for (const line of new Set(errors.map((error) => describeRefusal(error, seen)))) {
      expect(line).not.toMatch(/undefined|null|"|byEffect|\b[AB][12]\b(?! [A-Z])/);
    }
  });
});

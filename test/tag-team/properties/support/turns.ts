// The turns of a played game, each with the printed cards that a property compares its events with.
import { view } from 'tag-team-rules/tag-team';
import { expect } from 'vitest';
import { effectsIn } from './rules.js';

/** Each turn as `{ events, faces, doubled, power, playerOf, definitionOf }`. `power` is as the turn began; a cancelled face is empty. */
export function turnsOf({ frames }) {
  const turns = [];
  for (const { before, events } of frames) {
    const { fighters, definitions } = view(before, 'spectator');
    const cards = definitions.flatMap(({ cards }) => cards);
    const playerOf = (fighter) => fighters.findIndex((team) => team.some(({ id }) => id === fighter));
    const definitionOf = (fighter) => definitions.find(({ id }) => id === fighter);
    const power = Object.fromEntries(fighters.flat().map(({ id, power }) => [id, power]));
    let turn;
    for (const event of events) {
      if (event.type === 'turn-started')
        turn = { events: [], power: { ...power }, playerOf, definitionOf, doubled: event.doubled };
      if (event.type === 'power-changed') power[event.fighter] = event.to;
      turn?.events.push(event);
      if (event.type !== 'turn-ended') continue;
      const faces = event.cards.map((id, player) => {
        if (turn.events.some(({ type, card }) => type === 'card-cancelled' && card === id)) return [];
        return cards.find((card) => card.id === id)[event.turned[player] ? 'turned' : 'effects'];
      });
      turns.push({ ...turn, faces });
      turn = undefined;
    }
    // An endless turn is cut short, with some of its effects not carried out.
    if (events.at(-1).result?.reason === 'endless-turn' && events.at(-2).type === 'turn-ended') turns.pop();
  }
  return turns;
}

const BENDS_HEALTH = ['absorbed', 'redirected', 'heal-stolen', 'health-ignored'];

/** Whether an Attack may have waited for the attacker's marker, which splits the move in two. */
function mayWait({ events, faces, playerOf, definitionOf }) {
  return events.some(({ type, cause }) => {
    if (type !== 'attacked') return false;
    const { cards, setup, ...board } = definitionOf(cause.fighter);
    return effectsIn(cause.card ? faces[playerOf(cause.fighter)] : board, 'attack').some(
      ({ afterMoving }) => afterMoving,
    );
  });
}

/**
 * The turns in which no Block depends on a condition, no Attack waits and no board modifies damage or Heals, with
 * `blocks` for each player.
 */
export function plainTurnsOf(game) {
  return turnsOf(game)
    .map((turn) => ({ ...turn, blocks: turn.faces.map((face) => face.filter(({ type }) => type === 'block')) }))
    .filter(({ faces, blocks }) => effectsIn(faces, 'block').length === blocks.flat().length)
    .filter((turn) => !mayWait(turn))
    .filter(({ events }) => !events.some(({ type }) => BENDS_HEALTH.includes(type)));
}

/**
 * Asserts that every move is the sum of the Heals, Direct Damage and unblocked Attacks declared since the last, and that
 * armor takes off no more than those Attacks.
 */
export function expectNetMoves({ events, blocks, playerOf }) {
  const owed = {};
  const attacks = {};
  const add = (fighter, amount) => (owed[fighter] = (owed[fighter] ?? 0) + amount);
  for (const { type, fighter, target, amount, net, unblockable } of events) {
    if (type === 'healed' || type === 'loss-absorbed') add(fighter, amount);
    if (type === 'damaged') add(fighter, -amount);
    if (type === 'attacked' && (unblockable || blocks[1 - playerOf(fighter)].length === 0)) {
      add(target, -amount);
      attacks[target] = (attacks[target] ?? 0) + amount;
    }
    if (type === 'armor-absorbed') {
      expect(amount, `what the armor of ${fighter} took off`).toBeLessThanOrEqual(attacks[fighter] ?? 0);
      add(fighter, amount);
    }
    if (type === 'armor-absorbed' || type === 'marker-moved') attacks[fighter] = 0;
    if (type === 'marker-moved') expect(add(fighter, -net), `what the move of ${fighter} left out`).toBe(0);
  }
  expect(Object.entries(owed).filter(([, amount]) => amount !== 0)).toEqual([]);
}

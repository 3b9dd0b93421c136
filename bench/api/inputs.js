// Seeded games, duels and card data for the cases. Each is made once, when a case first asks for it.
import { play, startMatch } from 'tag-team-rules';
import { parseYgoprodeckCards } from 'tag-team-rules/decks';
import { baseSet } from 'tag-team-rules/fighters';
import * as tagTeam from 'tag-team-rules/tag-team';
import * as wdf from 'tag-team-rules/wdf';
import { must, seededLegacyTeams, seededPicker, seededTeams, times } from '../measure.js';

export function memoize(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

/** The value as it comes back from storage or a network. */
export const copy = (value) => JSON.parse(JSON.stringify(value));

/** A case's `prepare` that takes its inputs in turn from `inputsAt(scale)`. `toInput` is not timed, and `run` is. */
export const overEach =
  (inputsAt, run, toInput = (input) => input) =>
  (scale) => {
    const inputs = inputsAt(scale);
    return (i) => {
      // A large prime as the stride spreads even a few calls over the whole list.
      const input = toInput(inputs[(i * 7919) % inputs.length]);
      return () => run(input);
    };
  };

/** Makes the first call of a case's `prepare` before the timing starts, because that call fills a cache. */
export const afterFirstCall = (prepare) => (scale) => {
  const makeCall = prepare(scale);
  makeCall(0)();
  return makeCall;
};

/** Plays the action that `choose` picks, and returns all that a case may need to know about that moment. */
function playMove(engine, match, choose) {
  const [player] = engine.view(match.state, 'spectator').waitingFor;
  const seen = engine.view(match.state, player);
  const action = choose(seen);
  const { match: next, events } = must(play(engine, match, action));
  return { match, state: match.state, player, seen, action, events, next, seenNext: engine.view(next.state, player) };
}

/** Whole random games of Tag Team, each as its list of moves: drafted, with base Fighters and with Arthur's Legacy. */
export const tagTeamGames = memoize(() => {
  const pick = seededPicker();
  const [base, legacy] = [seededTeams(pick), seededLegacyTeams(pick)];
  const setups = [() => ({ draft: { roster: baseSet } }), () => ({ teams: base() }), () => ({ teams: legacy() })];
  return times(30, (i) => {
    const moves = [];
    let match = startMatch(tagTeam.engine, { ...setups[i % 3](), seed: `api ${i}` });
    while (!moves.at(-1)?.seenNext.result) {
      moves.push(playMove(tagTeam.engine, match, (seen) => pick(tagTeam.legalActions(seen))));
      match = moves.at(-1).next;
    }
    return moves;
  });
});

export const tagTeamMoves = () => tagTeamGames().flat();
export const tagTeamEndings = () => tagTeamGames().map((moves) => moves.at(-1));

export const passcode = (i) => 10_000_000 + i * 613;
export const cardName = (i) => `Wandering Knight of the ${i}th Gate`;

/** A card in the shape that YGOPRODeck gives. Numbers 1,000 to 1,999 belong in the Extra Deck. */
export function ygoprodeckCard(i) {
  const card = { id: passcode(i), name: cardName(i) };
  const monster = { ...card, race: 'Warrior', attribute: 'LIGHT', level: 1 + (i % 8), atk: 300 * (i % 9), def: 1000 };
  if (i >= 1000 && i < 2000) return { ...monster, type: 'XYZ Monster' };
  if (i % 5 < 3) return { ...monster, type: 'Effect Monster' };
  return { ...card, race: 'Normal', type: i % 5 === 3 ? 'Spell Card' : 'Trap Card' };
}

export const cardData = memoize(
  (scale) => must(parseYgoprodeckCards({ data: times(13_000 * scale, ygoprodeckCard) })).cards,
);

export const deckOf = (scale, entry = passcode) => ({
  main: times(40 * scale, entry),
  extra: times(15 * scale, (i) => entry(1000 + i)),
  side: times(15 * scale, (i) => entry(2000 + i)),
});

export function wdfSetup(deck, cards) {
  const player = (name) => ({ name, actionCards: ['Chair', 'Ladder'], deck });
  const teams = { A: { players: [player('Ann'), player('Abe')] }, B: { players: [player('Bea'), player('Bo')] } };
  return { teams, cards, seed: 'api' };
}

/** A random legal action. Life Points and Decks are topped up, so that the duel never ends. */
function duelAction(seen, pick) {
  const { viewer: player, players, teams, reports } = seen;
  const low = wdf.SEATS.find((seat) => players[seat].lp < 6000);
  if (low) return { type: 'life', player: 'referee', changes: [{ seat: low, kind: 'gain', amount: 4000 }] };
  const { graveyard } = teams[wdf.teamOf(player)];
  if (graveyard.length > 15 && reports.includes('move')) {
    const { id, face } = pick(graveyard);
    return { type: 'move', player, card: id, to: face.subtype === 'xyz' ? 'extra-deck' : 'deck' };
  }
  const plays = wdf.legalPlays(seen);
  return pick(plays.length > 0 && pick([true, false]) ? plays : wdf.legalActions(seen));
}

const MOVES_KEPT = 30;

/** The last moves of a duel of 300 steps, times the scale, with dealt decks and card data. */
export const wdfMoves = memoize((scale) => {
  const pick = seededPicker();
  let match = startMatch(wdf.engine, wdfSetup(deckOf(1), cardData(1)));
  let moves = [];
  for (let step = 0; step < 300 * scale; step++) {
    const move = playMove(wdf.engine, match, (seen) => duelAction(seen, pick));
    moves = [...moves.slice(1 - MOVES_KEPT), move];
    match = move.next;
  }
  return moves;
});

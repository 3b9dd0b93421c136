// How long a server that keeps nothing in memory takes for one request in a long duel.
import { play, startMatch } from 'tag-team-rules';
import { apply, engine, legalActions, view } from 'tag-team-rules/wdf';
import { report, timeOf } from './measure.js';

const MATCH_STEPS = [300, 3000];

function setupWith(deck) {
  const player = (name) => ({ name, actionCards: ['Chair', 'Ladder'], deck });
  return {
    teams: { A: { players: [player('Ann'), player('Abe')] }, B: { players: [player('Bea'), player('Bo')] } },
    seed: 'bench',
  };
}
const deck = { main: Array.from({ length: 60 }, (_, i) => 1000 + Math.floor(i / 3)), extra: [], side: [] };

function send(state, action) {
  const outcome = apply(state, action);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.state;
}

/** Phases, tags and Life Points, with a card sent to the Graveyard now and then until there are 200. */
function ordinaryAction(state, step) {
  const seen = view(state, view(state, 'spectator').waitingFor[0]);
  const { viewer: player, reports } = seen;
  if (step % 12 === 0 && step < 2400 && reports.includes('move')) {
    return { type: 'move', player, card: { name: `Card ${step}` }, to: 'graveyard' };
  }
  if (step % 3 === 0)
    return { type: 'life', player: 'referee', changes: [{ seat: player, kind: 'gain', amount: 100 }] };
  const actions = legalActions(seen);
  return actions[step % actions.length];
}

/** The same with decks: searches, and cards that go back from the hand so that no Deck runs out. */
function dealtAction(state, step) {
  const seen = view(state, view(state, 'spectator').waitingFor[0]);
  const { viewer: player, reports } = seen;
  const { cards } = seen.players[player].hand;
  if (!reports.includes('move')) return ordinaryAction(state, step);
  if (cards.length > 5) return { type: 'move', player, card: cards[0].id, to: 'deck' };
  return step % 12 === 0 ? { type: 'search', player } : ordinaryAction(state, step);
}

/** What a server that keeps nothing in memory does for one move. */
function request(saved, action) {
  const state = send(JSON.parse(saved), action);
  return [view(state, 'A1'), view(state, 'B1'), JSON.stringify(state)];
}

/** The same for a server that stores a match, whose record is checked against its state. */
function matchRequest(saved, action) {
  const { match } = play(engine, JSON.parse(saved), action);
  return [view(match.state, 'A1'), view(match.state, 'B1'), JSON.stringify(match)];
}

/** The time of a request, and how many times that is of only parsing and writing its JSON. */
function besideJson(handle, saved, action) {
  const ms = timeOf(() => handle(saved, action), 301);
  const json = timeOf(() => JSON.stringify(JSON.parse(saved)), 301);
  return `${ms.toFixed(2)} ms, ${(ms / json).toFixed(1)} times its JSON round trip`;
}

for (const [name, setup, nextAction] of [
  ['without decks', setupWith(), ordinaryAction],
  ['with decks', setupWith(deck), dealtAction],
]) {
  let match = startMatch(engine, setup);
  for (const steps of MATCH_STEPS) {
    for (let step = match.record.entries.length; step < steps; step++) {
      ({ match } = play(engine, match, nextAction(match.state, step)));
    }
    const saved = JSON.stringify(match.state);
    const action = nextAction(match.state, 1);

    console.log(`WDF, ${steps} steps, ${name} (${Math.round(saved.length / 1000)} kB saved)`);
    report('a stateless request: parse, apply, two views, stringify', besideJson(request, saved, action));
    report('the same with a match and play', besideJson(matchRequest, JSON.stringify(match), action));
  }
}

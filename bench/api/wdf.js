// The cases for what only WDF has.
import {
  apply,
  createGame,
  describePenalty,
  faceOf,
  legalActions,
  legalPlays,
  parseState,
  partnerOf,
  SEATS,
  teamOf,
  view,
} from 'tag-team-rules/wdf';
import { must, times } from '../measure.js';
import { afterFirstCall, cardData, cardName, copy, deckOf, memoize, overEach, wdfMoves, wdfSetup } from './inputs.js';

const send = (state, action) => must(apply(state, action)).state;

/** A duel without decks, in which the player on turn has reported 20 cards in the Graveyard, times the scale. */
const fullGraveyard = memoize((scale) => {
  const moves = times(20 * scale, (i) => ({
    type: 'move',
    player: 'A1',
    card: { name: `Card ${i}` },
    to: 'graveyard',
  }));
  return [moves.reduce(send, createGame({ ...wdfSetup(), first: 'A' }))];
});

/** A duel on paper, whose cards are checked against the deck lists, with 20 cards in the Graveyard. */
const onPaper = memoize(() => {
  const moves = times(20, (i) => ({ type: 'move', player: 'A1', card: { name: cardName(i) }, to: 'graveyard' }));
  return [moves.reduce(send, createGame({ ...wdfSetup(deckOf(1), cardData(1)), deal: false }))];
});

const summonByName = (state) => send(state, { type: 'special-summon', player: 'A1', card: { name: cardName(25) } });

const rewind = (rewindTo) => ({ type: 'ruling', reason: 'Benchmark', rewindTo });

/** A duel whose second half is all rewinds, each to one step earlier than the last. */
const nestedRewinds = memoize((scale) => {
  const half = 150 * scale;
  const gain = { type: 'life', player: 'referee', changes: [{ seat: 'A1', kind: 'gain', amount: 100 }] };
  const actions = [...times(half, () => gain), ...times(half, (i) => rewind(half - 1 - i))];
  return [actions.reduce(send, createGame(wdfSetup()))];
});

const viewOfA1 = (state) => view(state, 'A1');
const steps = '300 steps';
const graveyard = '20 cards in the Graveyard';

export const cases = [
  {
    name: 'legalPlays',
    size: steps,
    afterAction: true,
    prepare: overEach(wdfMoves, legalPlays, ({ seen }) => copy(seen)),
  },
  {
    name: 'legalPlays, no decks',
    size: graveyard,
    afterAction: true,
    prepare: overEach(fullGraveyard, legalPlays, viewOfA1),
  },
  {
    name: 'legalActions, no decks',
    size: graveyard,
    afterAction: true,
    prepare: overEach(fullGraveyard, legalActions, viewOfA1),
  },
  {
    name: 'view, no decks, stored state',
    size: graveyard,
    afterAction: true,
    prepare: overEach(fullGraveyard, viewOfA1, copy),
  },
  { name: 'apply, on paper', afterAction: true, prepare: overEach(onPaper, summonByName) },
  { name: 'apply, on paper, stored state', afterAction: true, prepare: overEach(onPaper, summonByName, copy) },
  { name: 'view, on paper, stored state', afterAction: true, prepare: overEach(onPaper, viewOfA1, copy) },
  { name: 'legalPlays, on paper', afterAction: true, prepare: overEach(onPaper, legalPlays, viewOfA1) },
  {
    name: 'apply, a rewind by one step',
    size: steps,
    afterAction: true,
    prepare: overEach(wdfMoves, ({ state, seen }) => must(apply(state, rewind(seen.step - 1)))),
  },
  {
    name: 'apply, a rewind after nested rewinds',
    size: steps,
    afterAction: true,
    prepare: overEach(nestedRewinds, (state) => must(apply(state, rewind(view(state, 'referee').step - 1)))),
  },
  {
    name: 'parseState, nested rewinds',
    size: steps,
    prepare: overEach(nestedRewinds, (text) => must(parseState(text)), JSON.stringify),
  },
  {
    name: 'createGame, card data used before',
    size: '13,000 cards',
    prepare: afterFirstCall(overEach((scale) => [wdfSetup(deckOf(1), cardData(scale))], createGame)),
  },
  { name: 'faceOf', prepare: overEach(cardData, faceOf) },
  { name: 'describePenalty', prepare: overEach(() => [1, 2, 3], describePenalty) },
  { name: 'partnerOf', prepare: overEach(() => SEATS, partnerOf) },
  { name: 'teamOf', prepare: overEach(() => SEATS, teamOf) },
].map((each) => ({ ...each, entry: 'wdf' }));

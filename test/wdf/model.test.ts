// Random duels, checked against a model that keeps its own offense counts, penalties and Hot Tags. The assertions are
// Node's, which are quick enough to run after every move.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { apply, check, createGame, legalActions, parseState, view } from 'tag-team-rules/wdf';
import { beforeAll, describe, test } from 'vitest';
import { holds } from '../tag-team/properties/support/holds.js';
import { cardsIn, listingsIn, SEATS, TEAMS } from './support/cards-in.js';
import { moveSeeds, nextMove, paperSetups, setups } from './support/moves.js';
import { countOf, hasLevel, recordAfter } from './support/offense-record.js';
import { CARD_PLAYS } from './support/random-plays.js';

const OFFENSES = ['tag-in-opening', 'extra-hot-tag', 'benched-attack', 'benched-action', 'mistimed-tag'];
const rivalOf = (team) => (team === 'A' ? 'B' : 'A');
const isOut = ({ players }, team) => players[`${team}1`].eliminated && players[`${team}2`].eliminated;

// How often each case must be reached: under half of what is usual, so that any seed passes.
const atLeast = (floor, names) => Object.fromEntries(names.map((name) => [name, floor]));
const floors = {
  ...atLeast(1, OFFENSES),
  ...atLeast(15, [...CARD_PLAYS, 'toss', 'correction']),
  ...atLeast(15, ['card with counters', 'card equipped', 'card excavated', 'changed Level', 'Extra Monster Zone']),
  ...atLeast(1, ['equip lost', 'Pendulum to the Extra Deck', "card in another's hand"]),
  ...atLeast(15, ['attack', 'life', 'tag', 'hot-tag', 'action-card', 'roll', 'choose-start', 'penalize', 'ruling']),
  ...atLeast(100, ['verdict: legal', 'verdict: offense', 'verdict: refused', 'junk']),
  ...atLeast(15, ['offense refused', ...[1, 2, 3, 4].map((level) => `offense of level ${level}`)]),
  ...atLeast(
    25,
    ['opening', 'roll', 'choose-start', 'tag', 'over'].map((stage) => `stage: ${stage}`),
  ),
  ...atLeast(8, ['ended by elimination', 'ended by offenses', 'ended by ruling']),
  ...atLeast(25, ['exact rewind', 'rewind with penalties', 'rewind of cards', 'rewind of a result']),
  ...atLeast(25, ['rewind over a rewind', 'saved after several rewinds', 'count lowered by a ruling']),
  ...atLeast(5, ['last Hot Tag used', 'gain past the top', 'loss past 0', 'monster attacked']),
  ...atLeast(8, ['pardon', 'penalty lifted', 'draw skipped', 'offender named']),
  ...atLeast(50, ['listed card on the table']),
  ...atLeast(300, [
    'played on short-handed',
    'card moved between zones',
    'Xyz material on the field',
    'dealt cards counted',
  ]),
};

/** Each rule, with the function that checks it after every accepted move. The first keeps the model's penalties. */
const INVARIANTS = {
  'each offense raises the count of its team, and only a ruling lowers it': offenseCountsFallOnlyByRuling,
  'an Illegal Tag never takes effect, and changes only what its penalty changes': offendingActNeverStands,
  'a rewind restores the earlier view, apart from the penalties given since': rewindRestoresTheView,
  'every player whom an unfinished duel waits for has a legal move': unfinishedDuelCanGoOn,
  'you cannot attack a player who is not tagged in': onlyTheTaggedInAreAttacked,
  'a team wins by elimination only when both opposing players are eliminated': eliminationTakesBothPlayers,
  'a team never uses more Hot Tags than it is allowed': hotTagsStayWithinAllowance,
  "Life Points stay in range, a player at 0 is eliminated, and the team total is both players' sum":
    lifePointsStayInRange,
  'a skipped draw takes no card': skippedDrawTakesNoCard,
  'every card is in exactly one place': everyCardIsInOnePlace,
  'only face-up cards on the field have counters, equips or a changed Level': effectsStayOnFaceUpCards,
};

const duels = fc.tuple(
  fc.oneof({ arbitrary: setups, weight: 4 }, { arbitrary: paperSetups, weight: 1 }),
  moveSeeds(300),
);

describe('in random duels of legal play, offenses, junk and rulings', () => {
  // The duels are slow, so they are played once for all the tests. This holds the first duel that failed each check.
  const failedDuels = new Map();
  let runError;

  beforeAll(() => {
    try {
      holds(duels, { runs: 100, floors }, (duel, hit) =>
        playDuel(duel, hit, (checker) => failedDuels.has(checker) || failedDuels.set(checker, duel)),
      );
    } catch (error) {
      runError = error;
    }
  }, 0);

  test('every accepted move adds one step, and the duels reach every case that the checks are about', () => {
    assert.ifError(runError);
  });

  test.each([
    ...Object.entries(INVARIANTS),
    ['check gives the same verdict as apply', checkAgreesWithApply],
    ['a saved duel opens as the same state', survivesSaving],
  ])('%s', (_, checker) => {
    if (!failedDuels.has(checker)) return;
    // Playing the failed duel again lets fast-check shrink it for this check alone.
    const property = fc.property(duels, (duel) =>
      playDuel(
        duel,
        () => {},
        (failed, error) => {
          if (failed === checker) throw error;
        },
      ),
    );
    fc.assert(property, { examples: [[failedDuels.get(checker)]], numRuns: 1 });
    assert.fail('A duel failed this check, but passed when it was played again');
  });
});

/** Plays one duel and runs every check on it. A check that fails is passed to `onFailure`, and the duel goes on. */
function playDuel([setup, seeds], hit, onFailure) {
  let duel = look(createGame(setup));
  const model = {
    records: { A: [], B: [] },
    penalties: [],
    lifted: [],
    // By step: the referee's view, and each team's Hot Tags on the line of play that led to it.
    views: [duel.see('referee')],
    hotTags: [Object.fromEntries(TEAMS.map((team) => [team, { used: 0, allowed: setup.rules.hotTags ?? 1 }]))],
  };
  const run = (checker, when, ...args) => {
    try {
      checker(...args);
    } catch (cause) {
      onFailure(checker, new Error(when, { cause }));
    }
  };
  for (const seed of seeds) {
    const { action, as: sentBy } = nextMove(duel.see, seed);
    const outcome = apply(duel.state, action, { as: sentBy });
    // An action that the referee enters for a seat is that seat's.
    const isForSeat = sentBy === 'referee' && SEATS.includes(action?.player) && action.type !== 'penalize';
    const as = isForSeat ? action.player : sentBy;
    const next = outcome.ok ? look(outcome.state) : duel;
    const [before, after] = [duel.see('referee'), next.see('referee')];
    const offense = as === 'referee' ? undefined : outcome.events?.find(({ type }) => type === 'offense');
    const move = { action, as, outcome, offense, before, after, model, hit, sender: duel.see(sentBy), next };
    const when = `At step ${before.step}, ${sentBy} sent ${JSON.stringify(action)}`;
    run(checkAgreesWithApply, when, move);
    if (!outcome.ok) continue;
    assert.equal(after.step, model.views.push(after) - 1, when);
    hit(offense?.offense ?? action.type);
    hit('listed card on the table', setup.deal === false && cardsIn(after).some(({ face }) => face.passcode));
    for (const invariant of Object.values(INVARIANTS)) run(invariant, when, move);
    if (seed % 50 === 0) run(survivesSaving, when, next.state, hit);
    duel = next;
  }
  run(survivesSaving, 'After the last move', duel.state, hit);
}

function look(state) {
  const views = {};
  return { state, see: (viewer) => (views[viewer] ??= view(state, viewer)) };
}

function checkAgreesWithApply({ action, outcome, offense, sender, hit }) {
  const verdict = check(sender, action);
  const code = outcome.error?.code;
  // The two documented differences: `check` needs no step, and cannot see the duel behind a rewind.
  if (code === 'missing-step') return;
  if (code === 'invalid-ruling' && action.rewindTo !== undefined && verdict.verdict === 'legal') return;
  if (code) assert.deepEqual(verdict, { verdict: 'refused', error: outcome.error });
  else if (offense) assert.deepEqual(verdict, { verdict: 'offense', offense: offense.offense, level: offense.level });
  else assert.deepEqual(verdict, { verdict: 'legal' });
  hit(`verdict: ${verdict.verdict}`);
  hit('junk', code === 'invalid-action');
  hit('offense refused', OFFENSES.includes(code));
}

function survivesSaving(state, hit) {
  const text = JSON.stringify(state);
  assert.deepEqual(JSON.parse(text), state);
  assert.deepEqual(parseState(text), { ok: true, state });
  const rewinds = view(state, 'spectator').refereeLog.filter(({ rewindTo }) => Number.isInteger(rewindTo));
  hit('saved after several rewinds', rewinds.length > 1);
}

function offenseCountsFallOnlyByRuling({ action, as, offense, before, after, model, hit }) {
  const { step } = before;
  const charge = offense ? { team: as[0] } : action;
  for (const team of TEAMS) {
    const was = model.records[team];
    const now = (model.records[team] = recordAfter(was, team, charge, step));
    assert.ok(charge.team !== team || (countOf(now) > countOf(was) && countOf(now) <= 4));
    assert.equal(after.teams[team].offenses, countOf(now));

    const lifted = model.penalties.filter((penalty) => penalty.team === team && !hasLevel(now, penalty.level));
    const given = [1, 2, 3, 4].filter((level) => hasLevel(now, level) && !hasLevel(was, level));
    model.lifted.push(...lifted.map((penalty) => ({ ...penalty, liftedAt: step })));
    model.penalties = model.penalties.filter((penalty) => !lifted.includes(penalty));
    model.penalties.push(...given.map((level) => ({ step, team, level })));
    hit('count lowered by a ruling', action.offenses?.[team] < countOf(was));
    hit('penalty lifted', lifted.length > 0);
  }
  if (action.type === 'penalize') assert.equal(after.refereeLog.at(-1).player, action.player ?? null);
  hit('offender named', action.type === 'penalize' && action.player);
  hit('pardon', action.pardon !== undefined);
}

function offendingActNeverStands({ action, as, offense, before, after, model, hit }) {
  if (!offense) {
    // An act that the engine failed to call an offense must not stand either.
    const mayBeBenched = ['tag', 'concede', 'roll', 'choose-start'].includes(action.type);
    const declinesTag = before.phase === 'tag-window' && action.phase === 'draw';
    if (as !== 'referee' && !mayBeBenched && !declinesTag) assert.equal(as, before.teams[as[0]].active);
    if (action.type === 'tag') assert.deepEqual([before.phase, before.turnTeam], ['tag-window', as[0]]);
    if (action.type === 'hot-tag') {
      assert.deepEqual([before.stage, before.phase], ['tag', 'battle']);
      assert.ok(before.turnTeam === as[0] || before.rules.hotTagWindow === 'either-turn');
    }
    return;
  }
  assert.equal(before.rules.illegalTags, 'penalize');
  assertSameButForPenalties(before, after, model.penalties.slice(-1));
  hit(`offense of level ${offense.level}`);
}

function rewindRestoresTheView({ action, after, model, hit }) {
  const { rewindTo, lp, active, hotTags, result } = action;
  if (rewindTo === undefined || lp || active || hotTags || result !== undefined) return;
  // referee/appeals-model.test.ts checks a rewind to a step that showed a penalty which has been lifted since.
  if (model.lifted.some(({ step, level, liftedAt }) => level > 1 && step < rewindTo && rewindTo <= liftedAt)) return;
  const shown = model.views[rewindTo];
  const since = model.penalties.filter(({ step }) => step >= rewindTo);
  assertSameButForPenalties(shown, after, since);
  const undone = model.views.at(-2);
  hit(since.some(({ level }) => level > 1) ? 'rewind with penalties' : 'exact rewind');
  hit('rewind of cards', cardsIn(shown).length !== cardsIn(undone).length);
  hit('rewind of a result', undone.result && !after.result);
  hit(
    'rewind over a rewind',
    undone.refereeLog.some((note) => note.step >= rewindTo && Number.isInteger(note.rewindTo)),
  );
}

/** Compares two views whole, after taking over from the later one just what these penalties can change. */
function assertSameButForPenalties(from, to, penalties) {
  const expected = structuredClone({ ...from, refereeLog: null });
  const allow = (part, ...keys) => keys.forEach((key) => (part(expected)[key] = part(to)[key]));
  const top = (seen) => seen;
  allow(top, 'step', 'refereeLog');
  for (const team of TEAMS) {
    const own = (seen) => seen.teams[team];
    const seats = [`${team}1`, `${team}2`];
    // Once the duel is over, penalties are only counted.
    const levels = from.result ? [] : penalties.filter((each) => each.team === team).map(({ level }) => level);
    allow(own, 'offenses', 'strikes');

    const fine = 2000 * levels.filter((level) => level === 2).length;
    if (fine > 0) {
      const left = Math.max(0, own(from).lp - fine);
      assert.ok(own(to).lp === left || (to.result && own(to).lp > left && own(to).lp <= own(from).lp));
      allow(own, 'lp');
      for (const seat of seats) allow((seen) => seen.players[seat], 'lp', 'refundableLp');
    }
    const fallen = seats.filter((seat) => fine > 0 && to.players[seat].eliminated && !from.players[seat].eliminated);
    if (fallen.length > 0) {
      allow(top, 'phase', 'waitingFor');
      for (const seat of fallen) allow((seen) => seen.players[seat], 'eliminated', 'hand', 'deck', 'extraDeck');
      for (const seat of SEATS)
        allow((seen) => seen.players[seat], 'monsters', 'extraMonster', 'extraDeck', 'outOfPlay');
      for (const each of TEAMS) allow((seen) => seen.teams[each], 'graveyard', 'spellTraps');
      allow(own, 'active');
    }
    if (levels.includes(3)) {
      allow(own, 'active', 'forcedIn', 'tagBarred', 'battleSkips');
      allow(top, 'waitingFor', ...(from.turnTeam === team ? ['phase', 'battleAllowed'] : []));
    }
    if (levels.includes(4)) assert.ok(to.result);
    if (levels.includes(4) || (fine > 0 && isOut(to, team))) allow(top, 'result', 'stage', 'waitingFor', 'reports');
  }
  // The end of a Battle Phase lets in the defenders' waiting forced tag.
  if (from.phase === 'battle' && to.phase === 'main2') {
    allow((seen) => seen.teams[rivalOf(from.turnTeam)], 'active', 'forcedIn');
  }
  assert.deepEqual(to, expected);
}

function unfinishedDuelCanGoOn({ after, next, hit }) {
  assert.equal(after.waitingFor.length === 0, after.result !== null);
  for (const seat of after.waitingFor) {
    // An Action Card is legal, but would not get a stuck duel any further.
    const onward = legalActions(next.see(seat)).findLast(({ type }) => type !== 'action-card');
    assert.ok(onward && apply(next.state, onward, { as: seat }).ok, `${seat} is waited for, and cannot go on`);
  }
  hit(`stage: ${after.stage}`);
  hit('played on short-handed', !after.result && SEATS.some((seat) => after.players[seat].eliminated));
}

function onlyTheTaggedInAreAttacked({ action, as, outcome, offense, before, after, hit }) {
  if (offense || (action.type !== 'attack' && action.type !== 'battle')) return;
  assert.deepEqual([before.phase, before.turnTeam], ['battle', as[0]]);
  const target = before.teams[rivalOf(as[0])].active;
  assert.equal(before.players[target].eliminated, false);
  for (const named of [action, ...outcome.events]) assert.equal(named.target ?? target, target);
  if (action.defender) assert.equal(cardsIn(before).find(({ id }) => id === action.defender).seat, target);
  for (const seat of SEATS.filter((seat) => seat !== as && seat !== target)) {
    assert.equal(after.players[seat].lp, before.players[seat].lp);
  }
  hit('monster attacked', 'defender' in action);
}

function eliminationTakesBothPlayers({ after, hit }) {
  const { result, teams, players } = after;
  for (const team of TEAMS) {
    if (result?.reason === 'elimination') assert.equal(isOut(after, team), result.winner !== team);
    if (!result) assert.ok(!players[teams[team].active].eliminated && teams[team].offenses < 4);
  }
  hit(`ended by ${result?.reason}`, result);
}

function hotTagsStayWithinAllowance({ action, as, offense, before, after, model, hit }) {
  const counts = structuredClone(model.hotTags[action.rewindTo ?? before.step]);
  if (action.type === 'hot-tag' && !offense) counts[as[0]].used++;
  for (const [team, left] of Object.entries(action.hotTags ?? {})) counts[team].allowed = counts[team].used + left;
  for (const [team, { used, allowed }] of Object.entries(counts)) {
    assert.ok(used <= allowed);
    assert.equal(after.teams[team].hotTags, allowed - used);
    hit('last Hot Tag used', action.type === 'hot-tag' && !offense && as[0] === team && used === allowed);
  }
  model.hotTags.push(counts);
}

function skippedDrawTakesNoCard({ action, offense, outcome, hit }) {
  if (!action.skipDraw || offense) return;
  assert.ok(!outcome.events.some(({ type }) => type === 'drew'));
  hit('draw skipped');
}

function lifePointsStayInRange({ action, offense, before, after: { players, teams }, hit }) {
  for (const seat of SEATS) {
    const { lp, eliminated } = players[seat];
    assert.ok(Number.isInteger(lp) && lp >= 0 && lp <= 1e9, `${seat} has ${lp} LP`);
    assert.equal(eliminated, lp === 0);
  }
  for (const team of TEAMS) assert.equal(teams[team].lp, players[`${team}1`].lp + players[`${team}2`].lp);
  for (const { seat, kind, amount } of (!offense && action.changes) || []) {
    const { lp } = before.players[seat];
    hit('gain past the top', kind === 'gain' && lp + amount > 1e9);
    hit('loss past 0', (kind === 'damage' || kind === 'lose') && amount > lp);
  }
}

function everyCardIsInOnePlace({ action, outcome, before, after, model, hit }) {
  const listings = listingsIn(after);
  // What an eliminated player left in the shared Graveyard can still be summoned later.
  const fallen = outcome.events.filter(({ type }) => type === 'eliminated').map(({ player }) => player);
  for (const { card, zone, holder, slot } of listings) {
    assert.deepEqual([card.zone, card.slot, card.seat.startsWith(holder)], [zone, slot, true]);
    const isOnField = zone === 'monster' || zone === 'spell-trap';
    assert.ok(isOnField || ((zone === 'hand' || card.owner.startsWith(holder)) && !card.token));
    hit("card in another's hand", zone === 'hand' && card.owner !== holder);
    if (zone === 'monster') assert.ok(!after.players[card.seat].eliminated && !fallen.includes(card.owner));
    hit('Xyz material on the field', zone === 'material');
  }
  assert.equal(new Set(listings.map(({ card }) => card.id)).size, listings.length);
  hit('dealt cards counted', after.hasDecks);
  model.wasHandedOver ||= outcome.events.some(({ to, owner }) => to?.zone === 'hand' && to.seat !== owner);
  if (after.hasDecks) {
    const [now, dealt] = [after, model.views[0]].map(countsByOwner);
    // No view says whose the cards in an eliminated player's hand were.
    const isTraceable = !model.wasHandedOver || SEATS.every((seat) => !after.players[seat].eliminated);
    return isTraceable ? assert.deepEqual(now, dealt) : assert.equal(sum(now), sum(dealt));
  }

  // Without decks cards come and go, so none on the table may do so without an event that says it.
  const start = action.rewindTo === undefined ? before : model.views[action.rewindTo];
  const ids = new Set(laidOut(start).map(({ id }) => id));
  for (const { from, to, was, card } of outcome.events.filter(({ type }) => type === 'card-moved')) {
    if (was && !isHeld(from)) assert.ok(ids.delete(was), `${was} left a place where it was not`);
    if (card && !isHeld(to)) ids.add(card);
    hit('card moved between zones', was && card);
  }
  assert.deepEqual(new Set(laidOut(after).map(({ id }) => id)), ids);
}

function effectsStayOnFaceUpCards({ outcome, after, hit }) {
  const cards = cardsIn(after);
  for (const { zone, slot, face, faceUp, counters, equippedTo, monster } of cards) {
    const counts = Object.values(counters);
    const hasNewLevel = monster && monster.level !== (face.level ?? null);
    if (counts.length > 0 || equippedTo || hasNewLevel) assert.ok(faceUp && slot !== null);
    assert.ok(counts.every((count) => count > 0));
    if (equippedTo) assert.ok(cards.some((host) => host.id === equippedTo && host.monster && host.faceUp));
    hit('card with counters', counts.length > 0);
    hit('card equipped', equippedTo);
    hit('changed Level', hasNewLevel);
    hit('card excavated', zone === 'deck' && faceUp);
    hit('Extra Monster Zone', slot === 'extra');
  }
  for (const { reason, from, to, face } of outcome.events.filter(({ type }) => type === 'card-moved')) {
    if (to?.slot === 'extra' && from?.slot !== 'extra') assert.equal(from.zone, 'extra-deck');
    if (face?.pendulum && from?.zone === 'monster' && reason !== 'effect') assert.notEqual(to?.zone, 'graveyard');
    hit('Pendulum to the Extra Deck', reason !== 'effect' && to?.zone === 'extra-deck');
    hit('equip lost', reason === 'unequipped');
  }
}

const sum = (counts) => counts.reduce((total, count) => total + count);
const isHeld = ({ zone }) => zone === 'hand' || zone === 'deck' || zone === 'extra-deck';
const laidOut = (seen) => cardsIn(seen).filter((card) => !isHeld(card));

function countsByOwner(seen) {
  return SEATS.map((seat) => {
    const { deck, extraDeck, outOfPlay } = seen.players[seat];
    const inHands = cardsIn(seen).filter(({ zone }) => zone === 'hand');
    const played = [...laidOut(seen), ...inHands].filter(({ owner, token }) => owner === seat && !token);
    return deck.count + extraDeck.count + outOfPlay + played.length;
  });
}

// Each property makes a twin of a game that differs in what a viewer may not know. What is secret is worked out here
// from the rules and the inside of the state, never from a view.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { play, publicLog, startMatch } from 'tag-team-rules';
import { milady } from 'tag-team-rules/fighters';
import { apply, check, createGame, engine, legalActions, view } from 'tag-team-rules/tag-team';
import { test } from 'vitest';
import { holds } from '../tag-team/properties/support/holds.js';
import { shippedRoster, draftSetup, playedGame, setup, teamsSetup } from '../tag-team/support/arbitraries.js';
import { accepted } from '../tag-team/support/play-out.js';
import { rngFrom } from '../wdf/support/rng.js';
import { shipped } from '../tag-team/support/shipped.js';

const PLAYERS = [0, 1];
const viewers = fc.noBias(fc.constantFrom(0, 1, 'spectator'));
const seeds = fc.noBias(fc.integer());

/** Text, so that the order of keys counts too. The definitions are long, so their ids stand for them. */
const textOf = (value) =>
  JSON.stringify(value, (key, part) => (key === 'definitions' ? part.map(({ id }) => id) : part));
const assertSame = (a, b) => assert.equal(textOf(a), textOf(b));

function shuffle(items, rng) {
  const left = [...items];
  return items.map(() => left.splice(rng.below(left.length), 1)[0]);
}

/** Deals again all that the viewer has not held. A player has held their own deal, and then what was passed to them. */
function redeal({ draft, fighters }, viewer, rng) {
  const { dealt, picks, discards } = draft;
  const isKnown = (id, player) =>
    player === viewer || id === picks?.[player] || (picks && viewer !== 'spectator' && id !== discards[player]);
  const known = PLAYERS.flatMap((player) => dealt[player].filter((id) => isKnown(id, player)));
  const unknown = fighters.map(({ id }) => id).filter((id) => !known.includes(id));
  const swapped = shuffle(unknown, rng);
  const swap = (id) => swapped[unknown.indexOf(id)] ?? id;
  return { ...draft, seed: 'another seed', dealt: dealt.map((ids) => ids.map(swap)), discards: discards.map(swap) };
}

/** `builds` is how many Build steps are complete. */
function twinOf(state, viewer, builds, rng) {
  const decks = state.decks.map((own, player) => {
    const { buildDeck } = own;
    // A player knows the three cards that they hold, and those that they have put underneath.
    const from = player === viewer && state.stage === 'build' ? 3 : 0;
    const to = player === viewer ? Math.max(from, 18 - 3 * builds) : buildDeck.length;
    return { ...own, buildDeck: buildDeck.toSpliced(from, to - from, ...shuffle(buildDeck.slice(from, to), rng)) };
  });
  const pieces = state.pieces.map((own) => ({
    ...own,
    bags: Object.fromEntries(Object.entries(own.bags).map(([id, tokens]) => [id, shuffle(tokens, rng)])),
  }));
  const twin = { ...state, decks, pieces, draft: state.draft && redeal(state, viewer, rng) };
  const early = PLAYERS.find((player) => player !== viewer && state.answers[player]);
  if (early === undefined) return twin;
  const asked = { ...twin, answers: [null, null] };
  return accepted(apply(asked, rng.pick(legalActions(view(asked, early))))).state;
}

test('hands, pending answers, Build Decks and bags can change, and a viewer sees and is told the same', () => {
  const floors = {
    ...{ 'pending draft': 10, 'pending lead': 3, 'pending build': 40, 'draft hand': 15, discard: 2, bag: 25 },
    ...{ 'own Build Deck': 80, 'not-allowed': 300, 'invalid-card': 50, 'invalid-option': 10, 'first answer': 30 },
  };
  const setups = fc.noBias(fc.oneof(setup(shippedRoster), draftSetup(shippedRoster)));
  holds(fc.tuple(playedGame(setups), viewers, seeds), { runs: 50, floors }, ([{ frames }, viewer, seed], hit) => {
    const rng = rngFrom(seed);
    let builds = 0;
    for (const { before, action, state } of frames) {
      if (action.type === 'build' && state.step > before.step) builds++;
      const twin = twinOf(state, viewer, builds, rng);
      const [seen, seenInTwin] = [view(state, viewer), view(twin, viewer)];
      assertSame([seenInTwin, legalActions(seenInTwin)], [seen, legalActions(seen)]);

      // The viewer tries what either player could send, in either name.
      const options = PLAYERS.flatMap((player) => rng.pick(legalActions(view(state, player))) ?? []);
      for (const option of [...options, action]) {
        for (const player of PLAYERS) {
          const probe = { ...option, player, step: seen.step };
          assertSame(check(seenInTwin, probe), check(seen, probe));
          const [real, other] = [state, twin].map((game) => apply(game, probe, { as: viewer }));
          assertSame(other.error, real.error);
          const isFirst = real.ok && seen.waitingFor.length === 2;
          if (isFirst) assertSame(other.events, real.events);
          hit(isFirst ? 'first answer' : real.error?.code);
        }
      }
      const differs = (part) => textOf(part(twin)) !== textOf(part(state));
      hit(
        `pending ${state.stage}`,
        differs(({ answers }) => answers),
      );
      hit(
        'draft hand',
        differs(({ draft }) => draft?.dealt),
      );
      hit(
        'discard',
        differs(({ draft }) => draft?.discards),
      );
      hit(
        'bag',
        differs(({ pieces }) => pieces),
      );
      hit(
        'own Build Deck',
        differs(({ decks }) => decks[viewer]),
      );
    }
  });
});

test('an answer says nothing of itself until the other is in', () => {
  const floors = { draft: 4, lead: 10, build: 50 };
  holds(fc.tuple(playedGame(setup(shippedRoster)), seeds), { runs: 30, floors }, ([{ frames }, seed], hit) => {
    const rng = rngFrom(seed);
    for (const { before, action, events, state } of frames.filter(({ before, state }) => state.step === before.step)) {
      const other = accepted(apply(before, rng.pick(legalActions(view(before, action.player)))));
      assertSame(other.events, events);
      assertSame(view(other.state, 1 - action.player), view(state, 1 - action.player));
      hit(action.type);
    }
  });
});

/** The public log after some actions, each with a private note. */
function logOf(setup, actions) {
  const send = (match, action) => accepted(play(engine, match, action, { meta: action })).match;
  return publicLog(engine, actions.reduce(send, startMatch(engine, setup)));
}

test('nor does the public log tell of a pending answer', () => {
  const floors = { draft: 2, lead: 4, build: 15 };
  const setups = fc.noBias(fc.oneof(teamsSetup(shippedRoster), draftSetup(shippedRoster)));
  holds(fc.tuple(playedGame(setups), seeds), { runs: 24, floors }, ([{ setup, frames }, seed], hit) => {
    const rng = rngFrom(seed);
    frames.forEach(({ before, action, state }, i) => {
      if (state.step > before.step) return;
      const earlier = frames.slice(0, i).map((frame) => frame.action);
      const instead = rng.pick(legalActions(view(before, action.player)));
      assertSame(logOf(setup, [...earlier, instead]), logOf(setup, [...earlier, action]));
      hit(action.type, textOf(instead) !== textOf(action));
    });
  });
});

test('a card without an Instant Bonus, and its place, stay secret until it is played', () => {
  const cards = shipped.flatMap((fighter) => fighter.cards);
  const hasBonus = ({ card }) => cards.some(({ id, bonus }) => id === card && bonus?.length > 0);
  const floors = { 'no turn alike': 20, 'some turns alike': 50, 'never played': 3 };
  holds(fc.tuple(playedGame(teamsSetup(shippedRoster)), seeds), { runs: 70, floors }, ([{ frames }, seed], hit) => {
    const rng = rngFrom(seed);
    for (const { before, action, events, state } of frames) {
      if (action.type !== 'build' || state.step === before.step || hasBonus(action)) continue;
      const instead = rng.pick(legalActions(view(before, action.player)).filter((other) => !hasBonus(other)));
      const other = accepted(apply(before, instead));
      const alike = Math.min(action.position, instead.position);
      const opening = (all) => {
        const last = all.findIndex(({ type, turn }) =>
          alike ? type === 'turn-ended' && turn === alike : type === 'fight-started',
        );
        return last < 0 ? all : all.slice(0, last + 1);
      };
      assertSame(opening(other.events), opening(events));
      hit(alike ? 'some turns alike' : 'no turn alike');

      if (events.filter(({ type }) => type === 'turn-ended').length > alike) continue;
      assertSame(other.events, events);
      for (const viewer of [1 - action.player, 'spectator']) assertSame(view(other.state, viewer), view(state, viewer));
      hit('never played');
    }
  });
});

test('with another seed, a game is the same for as long as the cards and tokens that were turned up are', () => {
  // Milady is in every game, for her bag.
  const withMilady = (size) =>
    shippedRoster(size).map((roster) => (roster.includes(milady) ? roster : roster.with(1, milady)));
  const floors = { 'other cards': 15, 'other tokens': 15, 'token turned up': 3 };
  const games = fc.tuple(playedGame(teamsSetup(withMilady)), viewers, fc.noBias(fc.integer({ min: 2, max: 12 })));
  holds(games, { runs: 40, floors }, ([{ setup, first, frames }, viewer, length], hit) => {
    const played = frames.slice(0, length);
    const last = played.at(-1).state;
    const buildDecks = PLAYERS.map((player) => {
      const builds = played.filter(({ action }) => action.type === 'build' && action.player === player).length;
      const drawn = first.decks[player].buildDeck.slice(0, 3 * (builds + (player === viewer ? 1 : 0)));
      return drawn.map((card) => first.fighters[Math.floor(card / 16)].cards[(card % 16) - 1].id);
    });
    const bags = {};
    first.fighters.forEach(({ id, firstForm }, seat) => {
      if (firstForm?.by === 'chance') bags[`${id}/${firstForm.bag}`] = [first.pieces[seat].form];
      for (const [bag, tokens] of Object.entries(first.pieces[seat].bags)) {
        bags[`${id}/${bag}`] = tokens.slice(0, tokens.length - last.pieces[seat].bags[bag].length);
      }
    });

    const twinSetup = { ...setup, seed: 'another seed', fixed: { buildDecks, bags } };
    const actions = played.map(({ action }) => action);
    assertSame(logOf(twinSetup, actions), logOf(setup, actions));
    let twin = createGame(twinSetup);
    assertSame(view(twin, viewer), view(first, viewer));
    for (const { action, events, state } of played) {
      const outcome = accepted(apply(twin, action));
      twin = outcome.state;
      assertSame([outcome.events, view(twin, viewer)], [events, view(state, viewer)]);
    }
    hit('other cards', textOf(twin.decks) !== textOf(last.decks));
    hit('other tokens', textOf(twin.pieces) !== textOf(last.pieces));
    hit('token turned up', bags['milady/schemes'].length > 0);
  });
});

import { wdfFrench } from 'tag-team-rules/french';
import { apply, createGame, createText, describeAction, legalPlays, view } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { cards, teamsWithDecks } from '../wdf/support/dealt.js';
import { opening, teams } from '../wdf/support/duel.js';
import { nextMove } from '../wdf/support/moves.js';
import { faultsIn, typeset } from './support.js';

const text = createText(wdfFrench);
const seen = opening().view;

const life = (from, to, reason) => ({ type: 'lp-changed', player: 'A1', from, to, reason });
const destroyed = (face, zone) => ({
  type: 'card-moved',
  reason: 'destroyed',
  owner: 'A1',
  face,
  from: { zone, seat: 'A1', slot: 0 },
  to: { zone: 'graveyard', seat: 'A1', slot: null },
});

describe('events', () => {
  test.each([
    ['Ann paie 1_000 LP et tombe à 7_000 LP.', life(8000, 7000, 'pay')],
    ['Ann reçoit 1 point de dommages et tombe à 0 LP.', life(1, 0, 'damage')],
    ['Ann gagne 1_000_000 de LP et monte à 1_008_000 LP.', life(8000, 1_008_000, 'gain')],
    ['Les LP d’Ann passent de 8_000 à 1.', life(8000, 1, 'later')],
    ['Bea pioche une carte.', { type: 'drew', player: 'B1', count: 1 }],
    ['Bea pioche 2 cartes.', { type: 'drew', player: 'B1', count: 2 }],
    ['Le monstre «~Harpie~» d’Ann est détruit.', destroyed({ name: 'Harpie' }, 'monster')],
    ['La Magie «~Raigeki~» d’Ann est détruite.', destroyed({ name: 'Raigeki', kind: 'spell' }, 'spell-trap')],
    ['Le Piège n°~44095762 d’Ann est détruit.', destroyed({ passcode: 44095762, kind: 'trap' }, 'spell-trap')],
    ['Une carte d’Ann est détruite.', destroyed(null, 'spell-trap')],
    ['La main d’Abe est montrée à l’équipe Faces.', { type: 'shown', seat: 'A2', zone: 'hand' }],
    ['L’Extra Deck de Bo est montré à l’équipe Heels.', { type: 'shown', seat: 'B2', zone: 'extra-deck' }],
    ['Les pièces tombent sur face, pile et face.', { type: 'tossed', results: ['heads', 'tails', 'heads'] }],
    ['Le dé donne 6.', { type: 'tossed', results: [6] }],
    [
      'Un effet place 2 Compteurs Magie sur «~Tour~», pour un total de 3.',
      { type: 'counters-changed', face: { name: 'Tour' }, name: 'Compteur Magie', change: 2, count: 3 },
    ],
    [
      'L’arbitre sanctionne l’équipe Heels (deuxième infraction)~: Trop lent !',
      { type: 'offense', team: 'A', offense: null, level: 2, player: null, reason: 'Trop lent !' },
    ],
  ])('%s', (line, event) => {
    expect(text.describeEvent(event, seen)).toBe(typeset(line));
  });

  test.each([
    [undefined, 'l’équipe A'],
    ['Équipe Rouge', 'l’équipe Rouge'],
    ['Team Rocket', 'l’équipe Team Rocket'],
  ])('a team called %s', (name, said) => {
    const duel = opening({ teams: { ...teams, A: { ...teams.A, name } } });
    const event = { type: 'turn-started', turn: 1, team: 'A' };
    expect(text.describeEvent(event, duel.view)).toBe(`Le tour 1 commence pour ${said}.`);
  });
});

test.each([
  ['Passer le relais à Abe', { type: 'tag', player: 'A1' }],
  ['Abandonner en tant qu’Ann', { type: 'concede', player: 'A1' }],
  ['Abandonner en tant que Bea', { type: 'concede', player: 'B1' }],
  ['Envoyer la carte du dessus du Deck d’Ann au Cimetière', { type: 'move', card: { top: 'A1' }, to: 'graveyard' }],
])('the button %s', (label, action) => {
  expect(text.describeAction(action, seen)).toBe(label);
});

describe('refusals', () => {
  test('give the figures', () => {
    const error = opening().refusal({
      type: 'life',
      player: 'A1',
      changes: [{ seat: 'A1', kind: 'pay', amount: 9000 }],
    });
    expect(text.describeRefusal(error, seen)).toBe(typeset('Ann ne peut pas payer 9_000 LP avec seulement 8_000 LP.'));
  });

  test.each([
    [0, 'Le Deck d’Ann est vide.'],
    [1, 'Le Deck d’Ann n’a qu’une carte.'],
    [2, 'Le Deck d’Ann n’a que 2 cartes.'],
  ])('count %i', (count, line) => {
    const details = { reason: 'too-few-cards', seat: 'A1', count };
    expect(text.describeRefusal({ code: 'invalid-card', message: '', details }, seen)).toBe(line);
  });

  test.each([
    [
      {
        count: 0,
        card: {},
        zone: 'monster',
        slot: 'extra',
        actor: null,
        stat: 'atk',
        found: null,
        unused: [],
        copies: 1,
        nearest: null,
      },
    ],
    [
      {
        count: 2,
        card: { name: 'Ox' },
        zone: 'spell-trap',
        slot: 1,
        actor: 'A1',
        found: 'record',
        unused: ['Bell'],
        copies: 3,
        nearest: 'Oz',
      },
    ],
  ])('all are sound French with %j', (varied) => {
    const who = { player: 'A1', partner: 'A2', seat: 'A2', starter: 'A2', target: 'B1', active: 'B2', team: 'A' };
    const numbers = { max: 9999, limit: 6, amount: 9000, lp: 1, needed: 1, given: 2, names: 8, firstBattleTurn: 4 };
    const rest = {
      owner: 'A1',
      field: 'atk',
      entry: 0,
      phase: 'main1',
      position: 'set',
      name: 'Magie',
      expected: 'state',
    };
    const details = { ...who, ...numbers, ...rest, ...varied };
    const lines = Object.keys(wdfFrench.refusals).map((code) => {
      const given = code === 'no-such-action-card' ? { ...details, card: 'Chair' } : details;
      return text.describeRefusal({ code, message: 'the message', details: given }, seen);
    });
    expect(faultsIn(lines)).toEqual([]);
  });
});

test.each([
  ['without decks', { teams }],
  ['with decks', { teams: teamsWithDecks }],
  ['with card data', { teams: teamsWithDecks, cards }],
])('random duels %s are sound French, and their buttons differ wherever the English ones do', (_, table) => {
  const lines = [];
  for (const duel of [1, 2]) {
    let state = createGame({ ...table, seed: `duel ${duel}` });
    for (let move = 0; move < 100; move++) {
      const { action, as } = nextMove((viewer) => view(state, viewer), duel * 1000 + move);
      const before = view(state, 'referee');
      const outcome = apply(state, action, { as });
      if (!outcome.ok) {
        lines.push(text.describeRefusal(outcome.error, before));
        continue;
      }
      state = outcome.state;
      lines.push(text.describeAction(action, before), ...outcome.events.map((one) => text.describeEvent(one, before)));

      if (move % 20 > 0 || !before.turnTeam) continue;
      const own = view(state, before.teams[before.turnTeam].active);
      const plays = legalPlays(own);
      const distinct = (label) => new Set(plays.map((play) => label(play, own))).size;
      expect(distinct(text.describeAction)).toBe(distinct(describeAction));
    }
  }
  // The referee's reasons and the counters' names are users' own text, and French cards print « la End Phase ».
  const typed = ['Slow play', 'Seen on the replay', 'Two lines', '__proto__', 'End Phase'];
  expect(new Set(lines).size).toBeGreaterThan(100);
  expect(faultsIn(lines, typed)).toEqual([]);
});

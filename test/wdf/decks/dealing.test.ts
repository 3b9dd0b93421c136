import { describe, expect, test } from 'vitest';
import { dealt, dealtTagStage, deckOf, passcode, SEATS, teamsWith } from '../support/dealt';
import { refused } from '../support/refused.js';
import { counts, deckOrder, draw, hand, idOf, move, namesOf } from './piles';

const passcodesOf = (cards) => cards.map(({ face }) => face.passcode).sort();
const summon = (card, rest) => ({ type: 'normal-summon', player: 'A1', card, ...rest });

describe('the deal', () => {
  test('gives everyone five cards', () => {
    expect(['hand', 'deck', 'extraDeck'].map((pile) => counts(dealt(), pile))).toEqual([
      [5, 5, 5, 5],
      [35, 35, 35, 35],
      [3, 3, 3, 3],
    ]);
  });

  test.each(SEATS)('gives %s their own Main and Extra Deck, and no Side Deck', (seat) => {
    const { hand, extraDeck } = dealt().play(draw('A1', 35, seat)).view.players[seat];
    expect(passcodesOf(hand.cards)).toEqual(deckOf(seat).main);
    expect(passcodesOf(extraDeck.cards)).toEqual(deckOf(seat).extra);
    for (const card of [...hand.cards, ...extraDeck.cards]) expect(card).toMatchObject({ owner: seat, faceUp: false });
  });

  test('follows from the seed', () => {
    const order = (seed) => deckOrder(dealt({ seed }), 'A1');
    expect(order('one')).toEqual(order('one'));
    expect(order('one')).not.toEqual(order('two'));
  });

  test('shuffles equal decks differently', () => {
    const duel = dealt({ teams: teamsWith(Object.fromEntries(SEATS.map((seat) => [seat, deckOf('A1')]))) });
    expect(new Set(SEATS.map((seat) => deckOrder(duel, 'A1', seat).join())).size).toBe(4);
  });

  test('can put any card in the opening hand', () => {
    const hands = Array.from({ length: 40 }, (_, i) => namesOf(hand(dealt({ seed: `seed ${i}` }), 'A1')));
    expect(new Set(hands.flat()).size).toBe(20);
  });
});

describe('card data', () => {
  const holding = dealtTagStage().to('main1').play(draw('A1', 34));
  const id = (name) => idOf(holding, `A1 ${name}`);
  const special = (name, rest) => ({ type: 'special-summon', player: 'A1', card: id(name), ...rest });

  test.each([
    ['Brawler', { kind: 'monster', pendulum: false, level: 4, atk: 1800, def: 1200 }],
    ['Mystery', { kind: 'monster', pendulum: false, level: 1, atk: '?', def: '?' }],
    ['Swinger', { kind: 'monster', pendulum: true, level: 3, atk: 1000, def: 500 }],
    ['Fusion', { kind: 'extra-monster', subtype: 'fusion', pendulum: false, level: 7, atk: 2800, def: 2100 }],
    ['Xyz', { kind: 'extra-monster', subtype: 'xyz', pendulum: false, level: 4, atk: 2500, def: 1900 }],
    ['Link', { kind: 'link-monster', pendulum: false, linkRating: 2, atk: 1600 }],
    ['Spell', { kind: 'spell' }],
    ['Ring', { kind: 'field-spell' }],
    ['Trap', { kind: 'trap' }],
  ])('says what a %s is', (name, data) => {
    const [{ face }] = holding.play({ type: 'reveal', player: 'A1', card: id(name) }).events;
    expect(face).toStrictEqual({ name: `A1 ${name}`, passcode: passcode('A1', name), ...data });
  });

  test('is found by another artwork, whose passcode the card keeps', () => {
    const A1 = { ...deckOf('A1'), extra: [passcode('A1', 'Xyz') + 1] };
    const [{ face }] = dealt({ teams: teamsWith({ A1 }) }).view.players.A1.extraDeck.cards;
    expect(face).toMatchObject({ name: 'A1 Xyz', passcode: A1.extra[0], atk: 2500 });
  });

  test('sets the Tributes, whatever a player says of the Level', () => {
    expect(holding.refusal(summon(id('Brawler')))).toBeUndefined();
    expect(holding.refusal(summon(id('Champion')))).toEqual(
      refused('invalid-tributes', 'tribute-count', { needed: 1, given: 0 }),
    );
    expect(holding.refusal(summon(id('Giant'), { details: { level: 4 } }))).toEqual(
      refused('invalid-card', 'contradicts-known', { field: 'level' }),
    );
    expect(holding.refusal(summon(id('Giant')))).toEqual(
      refused('invalid-tributes', 'tribute-count', { needed: 2, given: 0 }),
    );
  });

  test('keeps cards to their own kind of play', () => {
    expect(holding.refusal(summon(id('Trap')))).toEqual(
      refused('invalid-card', 'not-main-deck-monster', { card: expect.objectContaining({ kind: 'trap' }) }),
    );
    expect(holding.refusal(special('Link', { position: 'defense' }))).toEqual(refused('invalid-card', 'link-position'));
    const { view } = holding.play({ type: 'activate', player: 'A1', card: id('Ring') });
    expect(view.teams.A.fieldZone.face.name).toBe('A1 Ring');
  });

  test('gives a battle its ATK and DEF', () => {
    const field = holding.play(special('Giant'), special('Brawler', { seat: 'B1', position: 'set' })).to('battle');
    const [attacker, defender] = ['A1', 'B1'].map((seat) => field.view.players[seat].monsters[0].id);
    const after = field.play({ type: 'battle', player: 'A1', attacker, defender, piercing: true });
    expect(after.lp).toEqual([8000, 8000, 8000 - (3000 - 1200), 8000]);
    expect(namesOf(after.view.teams.A.graveyard)).toEqual(['A1 Brawler']);
  });

  test('leaves a "?" to be given', () => {
    const field = holding.play(special('Mystery')).to('battle');
    const battle = { type: 'battle', player: 'A1', attacker: field.view.players.A1.monsters[0].id };
    expect(field.refusal(battle)).toEqual(
      refused('missing-value', 'unknown-stat', { card: expect.objectContaining({ name: 'A1 Mystery' }), stat: 'atk' }),
    );
    expect(field.play({ ...battle, atk: 700 }).lp).toEqual([8000, 8000, 7300, 8000]);
  });

  test('cannot be made up: a dealt duel takes no described card', () => {
    expect(holding.refusal(summon({ name: 'Ringer' }))).toEqual(refused('invalid-card', 'card-not-dealt'));
  });
});

describe('decks without card data', () => {
  const duel = dealtTagStage({ cards: undefined }).to('main1');
  const [first] = hand(duel, 'A1');

  test('deal cards known only by passcode, or by name', () => {
    expect(deckOf('A1').main.map((passcode) => ({ passcode }))).toContainEqual(first.face);
    const A1 = { main: Array.from({ length: 40 }, (_, i) => `Card ${i}`), extra: ['Big One'], side: [] };
    const { hand, extraDeck } = dealt({ cards: undefined, teams: teamsWith({ A1 }) }).view.players.A1;
    expect(A1.main.map((name) => ({ name }))).toContainEqual(hand.cards[0].face);
    expect(extraDeck.cards[0].face).toStrictEqual({ name: 'Big One', kind: 'extra-monster' });
  });

  test("take the player's word for the rest", () => {
    expect(duel.refusal(summon(first.id, { details: { level: 5 } })).code).toBe('invalid-tributes');
    expect(duel.refusal(summon(first.id, { details: { passcode: 1 } })).details.field).toBe('passcode');
    const [monster] = duel.play(summon(first.id, { details: { atk: 1900 } })).view.players.A1.monsters;
    expect(monster.face).toEqual({ ...first.face, atk: 1900 });
  });

  test('still send an Extra Deck monster home', () => {
    const out = duel.play({ type: 'special-summon', player: 'A1', card: duel.view.players.A1.extraDeck.cards[0].id });
    expect(counts(out, 'extraDeck')).toEqual([2, 3, 3, 3]);
    const back = out.play(move('A1', out.view.players.A1.monsters[0].id, 'hand'));
    expect(back.view.players.A1).toMatchObject({ hand: { count: 6 }, extraDeck: { count: 3 } });
  });
});

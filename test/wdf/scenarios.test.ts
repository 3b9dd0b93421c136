// Three long turns, as a table would report them. The cards are made up.
import { parseState } from 'tag-team-rules/wdf';
import { expect, test } from 'vitest';
import { hand, namesOf } from './decks/piles.js';
import { byName, main, names } from './field/support.js';
import { dealt } from './support/dealt.js';

const expectToReload = ({ state }) => expect(parseState(JSON.stringify(state))).toEqual({ ok: true, state });

test('a Link climb', () => {
  const link = (name, atk) => ({ name, kind: 'link-monster', atk });
  let duel = main()
    .with('B1', { name: 'Guard', atk: 2000 })
    .do('normal-summon', { card: { name: 'Scout', level: 1, atk: 300 } })
    .do('move', { card: { name: 'Runner' }, to: 'hand' })
    .with('A1', link('Spark', 800), { materials: ['Scout'] });
  expect(duel.where('Spark').slot).toBe('extra');

  duel = duel
    .do('make-token', { details: { name: 'Bit' } })
    .with('A1', link('Relay', 1400), { materials: ['Spark', 'Bit'] })
    .do('special-summon', { card: 'Spark' })
    .with('A1', { name: 'Runner', level: 4 });
  expect(['Relay', 'Spark', 'Runner'].map((name) => duel.where(name).slot)).toEqual(['extra', 0, 1]);

  duel = duel
    .with('A1', link('Tower', 2300), { materials: ['Relay', 'Spark', 'Runner'] })
    .do('counters', { card: 'Tower', name: 'Signal', change: 3 })
    .do('activate', { card: { name: 'Lance', kind: 'spell' } })
    .do('equip', { card: 'Lance', to: 'Tower' })
    .do('change-stats', { card: 'Tower', atk: 3300 })
    .to('battle')
    .do('battle', { attacker: 'Tower', defender: 'Guard' })
    .do('move', { player: 'B1', card: 'Tower', to: 'hand' });
  expect(duel.moves).toEqual(['Tower effect extra-deck', 'Lance unequipped graveyard']);
  expect(duel.graveyard('A')).toEqual(['Scout', 'Relay', 'Spark', 'Runner', 'Lance']);
  expect(duel.lp).toEqual([8000, 8000, 6700, 8000]);
  expectToReload(duel);
});

test('a Pendulum turn with an Xyz upgrade', () => {
  const pendulum = (name, level) => ({ name, kind: 'monster', pendulum: true, level, atk: 1500 });
  let duel = main()
    .do('activate', { card: pendulum('Low', 3), slot: 0 })
    .do('activate', { card: pendulum('High', 5), slot: 4 })
    .do('normal-summon', { card: pendulum('Juggler', 4) })
    .do('normal-summon', { card: { name: 'Ringmaster', level: 6 }, tributes: ['Juggler'], byEffect: true });
  expect(names(duel.seenBy('B1').players.A1.extraDeck.cards)).toEqual(['Juggler']);

  duel = duel.do('special-summon', { card: 'Juggler' }).with('A1', pendulum('Tumbler', 3));
  expect(duel.where('Juggler').slot).toBe('extra');

  duel = duel
    .do('change-stats', { card: 'Tumbler', level: 4 })
    .with('A1', { name: 'Duet', atk: 2000 }, { xyz: true, materials: ['Juggler', 'Tumbler'] })
    .do('detach', { card: 'Tumbler' })
    .with('A1', { name: 'Finale', atk: 3000 }, { xyz: true, materials: ['Duet'] })
    .to('battle')
    .do('battle', { attacker: 'Finale' });
  expect(names(duel.card('Finale').monster.materials)).toEqual(['Juggler', 'Duet']);
  expect(duel.graveyard('A')).toEqual(['Tumbler']);
  expect(duel.lp).toEqual([8000, 8000, 5000, 8000]);
  expectToReload(duel);
});

test('an excavation, with a look at the other hand', () => {
  const own = (seat, list) => list.split(' ').map((name) => `${seat} ${name}`);
  const decks = {
    A1: own('A1', 'Spell Spell Trap Ring Mystery Giant Brawler Champion Swinger'),
    B1: own('B1', 'Trap Giant Giant Spell Ring'),
  };
  let duel = byName(dealt({ fixed: { decks } })).to('main1');
  duel = duel.do('activate', { card: hand(duel, 'A1')[0].id }).do('excavate', { count: 3 });
  const found = duel.seenBy('B2').players.A1.deck.cards;
  expect(namesOf(found)).toEqual(own('A1', 'Giant Brawler Champion'));

  duel = duel
    .do('move', { card: found[1].id, to: 'hand' })
    .do('move', { card: found[0].id, to: 'deck', bottom: true })
    .do('move', { card: found[2].id, to: 'graveyard' })
    .do('move', { card: 'A1 Spell', to: 'graveyard' })
    .do('life', { changes: [{ seat: 'A1', kind: 'pay', amount: 1000 }], source: 'Peek' })
    .do('show', { player: 'B1', zone: 'hand' });
  const theirs = duel.seenBy('A1').players.B1.hand.cards;
  expect(namesOf(theirs)).toEqual(decks.B1);

  duel = duel
    .do('move', { card: theirs[0].id, to: 'graveyard' })
    .do('normal-summon', { card: hand(duel, 'A1').at(-1).id })
    .do('move', { card: { top: 'A1' }, to: 'graveyard' })
    .do('move', { card: { bottom: 'A1' }, to: 'graveyard' });
  expect(duel.seenBy('A1').players.B1.hand).toEqual({ count: 4, cards: [] });
  expect(duel.where('A1 Brawler').zone).toBe('monster');
  expect([duel.graveyard('A'), duel.graveyard('B')]).toEqual([own('A1', 'Champion Spell Swinger Giant'), ['B1 Trap']]);
  expectToReload(duel);
});

// Both sides of each correction: what a duel does now, and what one that began under version 2 goes on doing.
import { parseState, view } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { cardsIn } from '../support/cards-in.js';
import { dealtTagStage } from '../support/dealt.js';
import { opening } from '../support/duel.js';
import { arena, byName, imp, knight, link, mage, main, names, ogre, sheep, spell, trap, wall } from './support.js';

const dealt = (setup) => byName(dealtTagStage(setup).to('main1'));

/** Plays an action that `check` must call legal, and whose saved duel must load as it was. */
function played(duel, action) {
  expect(duel.check(action.player ?? 'referee', action).verdict).toBe('legal');
  const after = byName(duel.play(action));
  const loaded = parseState(JSON.stringify(after.state));
  expect(loaded.error).toBeUndefined();
  expect(view(loaded.state, 'referee')).toEqual(after.view);
  return after;
}

/** The reason for a refusal, 'offense' or 'legal', on which `apply` and `check` must agree. */
function judged(duel, action) {
  const error = duel.refusal(action);
  const checked = duel.check(action.player ?? 'referee', action);
  expect(checked.error).toEqual(error);
  if (error) return error.details.reason;
  if (checked.verdict === 'legal') played(duel, action);
  else expect(duel.play(action).eventsOf('offense')).toHaveLength(1);
  return checked.verdict;
}

const play = (duel, type, fields) => played(duel, duel.action(type, fields));
const verdict = (duel, type, fields) => judged(duel, duel.action(type, fields));
const correction = (duel, type, fields) => ({ type: 'correction', play: duel.action(type, fields) });
const correct = (duel, type, fields) => played(duel, correction(duel, type, fields));

const ritual = { name: 'Ritual', kind: 'monster', subtype: 'ritual', level: 4 };
const hybrid = { ...knight, name: 'Hybrid', pendulum: true };
const copies = (duel, name) => cardsIn(duel.view).filter(({ face }) => face.name === name);
const landed = (duel) => duel.eventsOf('card-moved').at(-1).to;
const deckOf = (duel, seat) => duel.seenBy(seat).players[seat].deck.cards;
const excavated = (duel, seat) => duel.seenBy('spectator').players[seat].deck.cards.length;
const lpEvents = (duel) => duel.eventsOf('lp-changed').map(({ player, to, reason }) => `${player} ${to} ${reason}`);

/** A dealt duel in which A1's Deck has been drawn but for the named card. */
function withOnly(setup, name) {
  const drawn = dealt(setup).do('draw', { count: 34 });
  return drawn.do('move', { card: copies(drawn, `A1 ${name}`)[0].id, to: 'deck' });
}

/** A dealt duel in which the named monster is the only one left in A1's Extra Deck. */
function withOnlyExtra(setup, name) {
  const others = ['Fusion', 'Xyz', 'Link'].filter((each) => each !== name);
  return others.reduce((duel, each) => duel.do('move', { card: `A1 ${each}`, to: 'banished' }), dealt(setup));
}

const twoXyz = (setup) =>
  main(setup)
    .with('A1', ogre)
    .with('A1', knight, { xyz: true, materials: ['Ogre'] })
    .with('A2', imp)
    .with('A2', { name: 'Queen' }, { xyz: true, materials: ['Imp'] })
    .with('A1', wall);
const king = (materials, fields) => ({ card: { name: 'King' }, xyz: true, materials, ...fields });
const under = (duel) => names(duel.card('King').monster.materials);

const buried = (setup, to = 'graveyard', owner = 'A1') => main(setup).do('move', { card: { ...ogre, owner }, to });
const fullBackRow = (duel) => [0, 1, 2, 3, 4].reduce((before) => before.do('set-card', { card: spell }), duel);
const turnDown = { card: 'Trap', position: 'set', byEffect: true };

const table = (setup) =>
  main(setup)
    .with('A1', ogre)
    .do('activate', { card: spell })
    .do('equip', { card: 'Spell', to: 'Ogre' })
    .do('move', { card: imp, to: 'graveyard' })
    .do('move', { card: wall, to: 'banished' })
    .do('move', { card: mage, to: 'extra-deck', faceUp: true })
    .do('move', { card: hybrid, to: 'extra-deck', faceUp: true })
    .do('show', { zone: 'hand' });

// prettier-ignore
const CORRECTIONS = {
  'an empty list in place of an object': [
    ['as a card', (s) => verdict(main(s), 'set-card', { card: [] }), 'invalid-action', 'legal'],
    ['as details', (s) => verdict(main(s), 'make-token', { details: [] }), 'invalid-action', 'legal'],
    ['in a correction', (s) => judged(main(s), correction(main(s), 'special-summon', { card: [] })), 'invalid-action', 'legal'],
    ['in a ruling', (s) => judged(main(s), { type: 'ruling', reason: 'Why', lp: { A1: 1 }, hotTags: [] }), 'invalid-action', 'legal'],
  ],

  'a tag in the End Phase': [
    ...['B1', 'B2'].map((player) => [`by ${player}, who is next`, (s) => verdict(main(s).to('end'), 'tag', { player }), 'tag-too-early', 'offense']),
    ['in a later turn', (s) => verdict(main(s).endTurns().to('end'), 'tag', { player: 'A2' }), 'tag-too-early', 'offense'],
    ['if offenses are refused', (s) => verdict(main({ ...s, rules: { illegalTags: 'refuse' } }).to('end'), 'tag', { player: 'B1' }), 'tag-too-early', 'mistimed-tag'],
    ['by the turn team', (s) => verdict(main(s).to('end'), 'tag'), 'offense', 'offense'],
    ['a Hot Tag', (s) => verdict(main(s).to('end'), 'hot-tag', { player: 'B1' }), 'offense', 'offense'],
    ['in the opening', (s) => judged(opening(s).to('end'), { type: 'tag', player: 'B1' }), 'offense', 'offense'],
    ['a phase earlier', (s) => verdict(main(s).to('battle').to('main2'), 'tag', { player: 'B1' }), 'offense', 'offense'],
  ],

  'the Life Points of a player who leaves': [
    ['by conceding from the bench', (s) => lpEvents(play(main(s), 'concede', { player: 'B2' })), ['B2 0 concession'], []],
    ["by an effect's draw", (s) => lpEvents(play(dealt(s), 'draw', { seat: 'A2', count: 35 })), ['A2 0 deck-out'], []],
    ["by the turn's draw", (s) => lpEvents(play(dealt(s).do('draw', { seat: 'B2', count: 34 }).endTurns(), 'tag')), ['B2 0 deck-out'], []],
  ],

  'a move within a Deck': [
    ...[[{ top: 'A1' }, true], [{ bottom: 'A1' }, false]].map(([card, bottom]) => [
      `${JSON.stringify(card)} leaves an open search as it was`,
      (s) => {
        const searching = dealt(s).do('search');
        return JSON.stringify(deckOf(play(searching, 'move', { card, to: 'deck', bottom }), 'A1')) === JSON.stringify(deckOf(searching, 'A1'));
      },
      true,
      false,
    ]),
    ['a card from the hand hides excavated cards', (s) => excavated(play(dealt(s).do('excavate', { seat: 'A2', count: 2 }), 'move', { card: { random: 'A2' }, to: 'deck' }), 'A2'), 0, 2],
    ['so does the bottom card', (s) => excavated(play(dealt(s).do('excavate', { count: 3 }), 'move', { card: { bottom: 'A1' }, to: 'deck' }), 'A1'), 0, 3],
    ['a card put underneath does not', (s) => excavated(play(dealt(s).do('excavate', { count: 2 }), 'move', { card: { random: 'A1' }, to: 'deck', bottom: true }), 'A1'), 2, 2],
    ['an excavated card put on top stays excavated', (s) => {
      const duel = dealt(s).do('excavate', { count: 3 });
      return excavated(play(duel, 'move', { card: deckOf(duel, 'A1')[2].id, to: 'deck' }), 'A1');
    }, 3, 2],
  ],

  'a move to the Extra Deck': [
    ...[ogre, spell, trap, arena].map((card) => [card.name, (s) => verdict(main(s), 'move', { card, to: 'extra-deck', faceUp: true }), 'not-for-extra-deck', 'legal']),
    ['a correction', (s) => judged(buried(s), correction(buried(s), 'move', { card: 'Ogre', to: 'extra-deck' })), 'not-for-extra-deck', 'legal'],
    ...[{ top: 'A1' }, { random: 'A2' }].map((card) => [JSON.stringify(card), (s) => verdict(dealt(s), 'move', { card, to: 'extra-deck' }), 'not-for-extra-deck', 'legal']),
    ['a Pendulum Monster lies face-up', (s) => play(main(s).with('B2', mage), 'move', { card: 'Mage', to: 'extra-deck', faceUp: false }).card('Mage')?.faceUp ?? false, true, false],
    ["the other team's Set monster", (s) => landed(play(main(s).with('B1', ogre).do('change-position', { ...turnDown, card: 'Ogre' }), 'move', { card: 'Ogre', to: 'extra-deck' })).zone, 'deck', 'extra-deck'],
    ['a dealt card of unknown kind', (s) => {
      const duel = dealt({ ...s, cards: undefined });
      return landed(play(duel, 'move', { card: duel.view.players.A1.hand.cards[0].id, to: 'extra-deck' })).zone;
    }, 'extra-deck', 'extra-deck'],
    ['a card picked unseen from the Extra Deck', (s) => verdict(dealt(s), 'move', { card: { random: 'A1', from: 'extra-deck' }, to: 'extra-deck' }), 'legal', 'legal'],
    ['a Link Monster', (s) => landed(play(main(s).with('A1', link), 'move', { card: 'Link', to: 'extra-deck' })).zone, 'extra-deck', 'extra-deck'],
  ],

  'a banished Token': [
    ['face-down', (s) => verdict(main(s).do('make-token', { details: sheep, seat: 'B2' }), 'move', { card: 'Sheep', to: 'banished', faceUp: false }), 'face-down-token', 'legal'],
    ['face-up', (s) => verdict(main(s).do('make-token', { details: sheep }), 'move', { card: 'Sheep', to: 'banished' }), 'legal', 'legal'],
  ],

  'a Ritual Monster': [
    ['Set', (s) => verdict(main(s), 'normal-summon', { card: ritual, set: true }), 'ritual-monster', 'legal'],
    ['Normal Summoned by an effect', (s) => verdict(main(s), 'normal-summon', { player: 'B1', card: ritual, byEffect: true }), 'ritual-monster', 'legal'],
    ['Tribute Summoned', (s) => verdict(main(s).with('A2', imp), 'normal-summon', { card: { level: 6 }, details: { subtype: 'ritual' }, tributes: ['Imp'] }), 'ritual-monster', 'legal'],
    ['Special Summoned', (s) => verdict(main(s), 'special-summon', { card: ritual }), 'legal', 'legal'],
  ],

  'a Trap Monster that is turned face-down': [
    ["goes to its controller's zones", (s) => play(main(s).with('A1', trap).do('change-control', { card: 'Trap', seat: 'B2' }), 'change-position', turnDown).where('Trap'), { zone: 'spell-trap', seat: 'B2', slot: 0 }, { zone: 'monster', seat: 'B2', slot: 0 }],
    ['takes a free zone', (s) => play(main(s).do('set-card', { card: spell }).with('A2', trap), 'change-position', turnDown).where('Trap').slot, 1, 0],
    ['with no free zone', (s) => play(fullBackRow(main(s)).with('A1', trap), 'change-position', turnDown).where('Trap').zone, 'graveyard', 'monster'],
    ['in a correction', (s) => correct(main(s).with('B1', trap), 'change-position', turnDown).where('Trap').zone, 'spell-trap', 'monster'],
  ],

  'the zone of a card that is picked unseen': [
    ['a Field Spell from the Deck', (s) => landed(play(withOnly(s, 'Ring'), 'move', { card: { bottom: 'A1' }, to: 'spell-trap' })).slot, 'field', 0],
    ['with another zone named', (s) => landed(play(withOnly(s, 'Ring'), 'move', { card: { top: 'A1' }, to: 'spell-trap', slot: 3 })).slot, 'field', 3],
    ['in a correction', (s) => landed(correct(withOnly(s, 'Ring'), 'move', { card: { top: 'A1' }, to: 'spell-trap' })).slot, 'field', 0],
    ['in a correction, with another zone named', (s) => landed(correct(withOnly(s, 'Ring'), 'move', { card: { top: 'A1' }, to: 'spell-trap', slot: 3 })).slot, 'field', 3],
    ["in a correction that names the other team's card", (s) => landed(correct(withOnly(s, 'Ring'), 'move', { player: 'B1', card: { top: 'A1' }, details: { name: 'A1 Ring' }, to: 'spell-trap' })).slot, 'field', 0],
    ['Set for its owner by the other team', (s) => landed(withOnly(s, 'Ring').do('move', { player: 'B1', card: { top: 'A1' }, to: 'spell-trap', seat: 'A1', faceUp: false })).slot, 'field', 0],
    ['a Trap, with the Field Zone named', (s) => landed(play(withOnly(s, 'Trap'), 'move', { card: { top: 'A1' }, to: 'spell-trap', slot: 'field' })).slot, 0, 'field'],
    ['a Link Monster that is moved', (s) => landed(play(withOnlyExtra(s, 'Link'), 'move', { card: { random: 'A1', from: 'extra-deck' }, to: 'monster' })).slot, 'extra', 0],
    ['a Fusion Monster', (s) => landed(play(withOnlyExtra(s, 'Fusion'), 'special-summon', { card: { random: 'A1', from: 'extra-deck' } })).slot, 0, 0],
    ['a Link Monster is the card that was placed', (s) => {
      const summons = [...'abcdefgh'].map((seed) => play(dealt({ ...s, seed }), 'special-summon', { card: { random: 'A1', from: 'extra-deck' } }));
      return [...new Set(summons.map((duel) => `${duel.events[0].face.kind} ${landed(duel).slot}`))].sort();
    }, ['extra-monster 0', 'link-monster extra'], ['extra-monster 0', 'link-monster 0']],
  ],

  'a description that contradicts what is known': [
    ...[{ name: 'Imp' }, { level: 5 }, { def: '?' }, { kind: 'trap' }].map((details) => [JSON.stringify(details), (s) => verdict(main(s).with('B2', ogre), 'describe', { card: 'Ogre', details }), 'contradicts-known', 'legal']),
    ['in a summon', (s) => verdict(buried(s), 'special-summon', { card: 'Ogre', details: { atk: 1 } }), 'contradicts-known', 'legal'],
    ['of a new card', (s) => verdict(main(s), 'normal-summon', { card: imp, details: { level: 3 } }), 'contradicts-known', 'legal'],
    ['of card data', (s) => verdict(dealt(s), 'special-summon', { card: 'A1 Xyz', details: { atk: 1 } }), 'contradicts-known', 'legal'],
    ['of a list without card data', (s) => {
      const duel = dealt({ ...s, cards: undefined });
      return verdict(duel, 'describe', { card: duel.view.players.A1.hand.cards[0].id, details: { kind: 'link-monster' } });
    }, 'contradicts-list', 'legal'],
    ['of a stated kind', (s) => verdict(main(s).with('A1', knight), 'describe', { card: 'Knight', details: { kind: 'link-monster' } }), 'contradicts-known', 'legal'],
    ["of a new card's kind", (s) => verdict(main(s), 'special-summon', { card: knight, details: { kind: 'link-monster' } }), 'contradicts-known', 'legal'],
    ['of a card picked unseen from the Deck', (s) => verdict(dealt(s), 'special-summon', { card: { top: 'A1' }, details: { kind: 'extra-monster' } }), 'contradicts-list', 'legal'],
    ['of a Main Deck card in the Extra Deck', (s) => {
      const duel = dealt({ ...s, cards: undefined });
      const moved = duel.do('move', { card: duel.view.players.A1.hand.cards[0].id, to: 'extra-deck', faceUp: true });
      return verdict(moved, 'describe', { card: moved.events[0].card, details: { kind: 'extra-monster' } });
    }, 'contradicts-list', 'legal'],
    ['the kind of a card picked unseen from the Extra Deck', (s) => verdict(withOnlyExtra(s, 'Fusion'), 'special-summon', { card: { random: 'A1', from: 'extra-deck' }, details: { kind: 'extra-monster' } }), 'legal', 'legal'],
    ['a kind that no list has fixed', (s) => verdict(main(s).with('A1', { name: 'King' }), 'describe', { card: 'King', details: { kind: 'extra-monster' } }), 'legal', 'legal'],
    ['the same value again', (s) => verdict(buried(s), 'special-summon', { card: 'Ogre', details: { atk: 1900 } }), 'legal', 'legal'],
  ],

  'the copies of a card that is named from an open zone': [
    ...[['graveyard', 'move', { to: 'banished' }], ['banished', 'special-summon', {}], ['banished', 'attach', { to: 'Wall' }]].flatMap(([from, type, fields]) =>
      ['A1', 'A2', 'B2'].map((owner) => [`${type} of ${owner}'s from ${from}`, (s) => copies(play(buried(s, from, owner).with('A1', wall), type, { card: { name: 'Ogre', from }, ...fields }), 'Ogre').length, 1, 2]),
    ),
    ['a face-up Pendulum Monster', (s) => copies(play(table(s), 'special-summon', { card: { name: 'Mage', from: 'extra-deck' } }), 'Mage').length, 1, 2],
    ['a correction', (s) => copies(correct(buried(s), 'special-summon', { card: { name: 'Ogre', from: 'graveyard' } }), 'Ogre').length, 1, 2],
    ['another zone', (s) => copies(play(buried(s), 'special-summon', { card: { name: 'Ogre', from: 'banished' } }), 'Ogre').length, 2, 2],
    ["the player's own comes first", (s) => {
      const both = buried(s).do('move', { card: { ...ogre, owner: 'A2' }, to: 'graveyard' });
      return play(both, 'special-summon', { card: { name: 'Ogre', from: 'graveyard' } }).view.teams.A.graveyard.map(({ owner }) => owner);
    }, ['A2'], ['A1', 'A2']],
    ['one that was known by its passcode gains its name', (s) => {
      const duel = main(s).do('move', { card: { passcode: 7, atk: 5 }, to: 'graveyard' });
      return play(duel, 'special-summon', { card: { passcode: 7, name: 'Ogre', from: 'graveyard' } }).events[0].face;
    }, { passcode: 7, name: 'Ogre', atk: 5 }, { passcode: 7, name: 'Ogre' }],
    ['one that was known by its name gains its passcode', (s) => play(buried(s), 'special-summon', { card: { name: 'Ogre', passcode: 7, from: 'graveyard' } }).events[0].face, { ...ogre, passcode: 7 }, { name: 'Ogre', passcode: 7 }],
    ...[[7, 0], [8, 1]].map(([passcode, left]) => [
      `passcode ${passcode}, when 7 lies there`,
      (s) => play(main(s).do('move', { card: { ...ogre, passcode: 7 }, to: 'graveyard' }), 'special-summon', { card: { passcode, from: 'graveyard' } }).graveyard('A').length,
      left,
      1,
    ]),
    ["never the other team's face-down card", (s) => {
      const hidden = main(s).do('move', { player: 'B1', card: { ...ogre, passcode: 7 }, to: 'banished', faceUp: false });
      return play(hidden, 'special-summon', { card: { name: 'Ogre', passcode: 7, from: 'banished' } }).view.teams.B.banished.length;
    }, 1, 1],
    ["never one in another player's Extra Deck", (s) => copies(play(table(s), 'special-summon', { player: 'B1', card: { name: 'Mage', from: 'extra-deck' } }), 'Mage').length, 2, 2],
    ["its name with another artwork's passcode", (s) => copies(play(main(s).do('move', { card: { ...ogre, passcode: 7 }, to: 'graveyard' }), 'special-summon', { card: { name: 'Ogre', passcode: 8, from: 'graveyard' } }), 'Ogre').length, 1, 2],
    ['its passcode with another name', (s) => verdict(main(s).do('move', { card: { ...ogre, passcode: 7 }, to: 'graveyard' }), 'special-summon', { card: { passcode: 7, name: 'Imp', from: 'graveyard' } }), 'contradicts-known', 'legal'],
  ],

  "a new card, face-down on the other team's side": [
    ...[{ to: 'spell-trap', seat: 'B2', faceUp: false }, { to: 'monster', seat: 'B1', position: 'set' }, { to: 'banished', faceUp: false }].flatMap((fields) => [
      [`named, to ${fields.to}`, (s) => verdict(main(s), 'move', { card: { name: 'Bait', owner: 'B1' }, ...fields }), 'hidden-details', 'legal'],
      [`unnamed, to ${fields.to}`, (s) => verdict(main(s), 'move', { card: { owner: 'B1' }, ...fields }), 'legal', 'legal'],
      [`in a correction, to ${fields.to}`, (s) => judged(main(s), correction(main(s), 'move', { card: { name: 'Bait', owner: 'B1' }, ...fields })), 'legal', 'legal'],
    ]),
    ['Special Summoned', (s) => verdict(main(s), 'special-summon', { card: { ...imp, owner: 'B1' }, seat: 'B1', position: 'set' }), 'hidden-details', 'legal'],
    ...['graveyard', 'banished', 'material'].map((from) => [`one that was public, from ${from}`, (s) => verdict(main(s), 'move', { card: { ...imp, owner: 'B1', from }, to: 'monster', seat: 'B1', position: 'set' }), 'legal', 'legal']),
    ['to their hand, where the engine tracks no card', (s) => verdict(main(s), 'move', { card: { ...imp, owner: 'B1' }, to: 'hand', seat: 'B1', faceUp: false, byEffect: true }), 'legal', 'legal'],
    ["on the player's own side", (s) => verdict(main(s), 'move', { card: { ...trap, owner: 'B1' }, to: 'spell-trap', faceUp: false }), 'legal', 'legal'],
    ["the player's own card", (s) => verdict(main(s), 'special-summon', { card: imp, seat: 'B1', position: 'set' }), 'legal', 'legal'],
  ],

  'a correction': [
    ...[
      ['describe', { card: 'Ogre', details: { atk: 1900 } }],
      ['change-stats', { card: 'Ogre', def: 1200, atk: null }],
      ['counters', { card: 'Ogre', name: 'Spell Counter', change: 0 }],
      ['equip', { card: 'Spell', to: 'Ogre' }],
      ['move', { card: 'Spell', to: 'spell-trap', seat: 'A2', slot: 0 }],
      ['move', { card: 'Hybrid', to: 'extra-deck', faceUp: true }],
      ['show', { zone: 'hand' }],
      ['move', { card: 'Ogre', to: 'monster', slot: 0 }],
      ['move', { card: 'Spell', to: 'spell-trap', slot: 0 }],
      ['move', { card: 'Imp', to: 'graveyard' }],
      ['move', { card: 'Wall', to: 'banished' }],
      ['move', { card: 'Mage', to: 'extra-deck' }],
      ['move', { card: 'Mage', to: 'extra-deck', faceUp: false }],
    ].map(([type, fields]) => [`${type} ${JSON.stringify(fields)}`, (s) => judged(table(s), correction(table(s), type, fields)), 'changes-nothing', 'legal']),
    ...['hand', 'deck'].map((to) => [`an Extra Deck monster to the ${to}`, (s) => judged(dealt(s), correction(dealt(s), 'move', { card: 'A1 Xyz', to })), 'changes-nothing', 'legal']),
    ...[
      ['describe', { card: 'Ogre', details: { atk: 1800 } }],
      ['move', { card: 'Wall', to: 'banished', faceUp: false }],
      ['move', { card: 'Hybrid', to: 'extra-deck' }],
      ['move', { card: 'Hybrid', to: 'deck' }],
      ['change-stats', { card: 'Ogre', atk: 1800 }],
      ['counters', { card: 'Ogre', name: 'Spell Counter', change: 1 }],
      ['move', { card: 'Mage', to: 'deck' }],
      ['move', { card: 'Imp', to: 'banished' }],
      ['move', { card: 'Ogre', to: 'monster', seat: 'A2', slot: 0 }],
      ['move', { card: 'Spell', to: 'spell-trap', slot: 1 }],
      ['move', { card: 'Spell', to: 'spell-trap', seat: 'B1', slot: 0 }],
    ].map(([type, fields]) => [`${type} ${JSON.stringify(fields)}`, (s) => judged(table(s), correction(table(s), type, fields)), 'legal', 'legal']),
    ...[
      ['a "?" that is reset', (s) => main(s).with('A1', { ...ogre, atk: '?' }), 'change-stats', { card: 'Ogre', atk: null }, 'changes-nothing'],
      ['one value as it is, when another has changed', (s) => table(s).do('change-stats', { card: 'Ogre', atk: 1 }), 'change-stats', { card: 'Ogre', def: 1200 }, 'changes-nothing'],
      ['an equip to another monster', (s) => table(s).with('A1', knight), 'equip', { card: 'Spell', to: 'Knight' }, 'legal'],
      ['a card to the bottom of its Graveyard', (s) => buried(s).do('move', { card: imp, to: 'graveyard' }), 'move', { card: 'Imp', to: 'graveyard', bottom: true }, 'legal'],
      ['an Extra Deck monster to the Graveyard', dealt, 'move', { card: 'A1 Xyz', to: 'graveyard' }, 'legal'],
    ].map(([title, arrange, type, fields, now]) => [title, (s) => {
      const duel = arrange(s);
      return judged(duel, correction(duel, type, fields));
    }, now, 'legal']),
    ...[[undefined, 'changes-nothing'], ['B1', 'legal']].map(([seat, now]) => [`a card in A1's hand to ${seat ?? 'its owner'}'s hand`, (s) => {
      const duel = dealt(s);
      return judged(duel, correction(duel, 'move', { card: duel.view.players.A1.hand.cards[0].id, to: 'hand', seat }));
    }, now, 'legal']),
    ['an excavated card to the top of its Deck', (s) => {
      const duel = dealt(s).do('excavate', { count: 3 });
      return judged(duel, correction(duel, 'move', { card: deckOf(duel, 'A1')[1].id, to: 'deck' }));
    }, 'legal', 'legal'],
  ],

  'the materials of Xyz materials': [
    ['two Xyz Monsters', (s) => play(twoXyz(s), 'special-summon', king(['Knight', 'Queen'])).graveyard('A'), ['Ogre', 'Imp'], []],
    ['one, with another monster', (s) => under(play(twoXyz(s), 'special-summon', king(['Wall', 'Queen']))), ['Wall', 'Queen'], ['Wall', 'Imp', 'Queen']],
    ['in a correction', (s) => under(correct(twoXyz(s), 'special-summon', king(['Knight', 'Queen']))).length, 2, 4],
    ['with keepMaterials', (s) => under(play(twoXyz(s), 'special-summon', king(['Knight', 'Queen'], { keepMaterials: true }))).length, 4, 4],
    ['one alone', (s) => under(play(twoXyz(s), 'special-summon', king(['Queen']))), ['Imp', 'Queen'], ['Imp', 'Queen']],
  ],

  'the controller of a monster that changes zones': [
    ...['A2', 'B2'].map((seat) => [seat, (s) => play(main(s).with(seat, ogre), 'move', { card: 'Ogre', to: 'monster', slot: 3 }).where('Ogre').seat, seat, 'A1']),
    ['in a correction', (s) => correct(main(s).with('B1', ogre), 'move', { card: 'Ogre', to: 'monster', slot: 4 }).where('Ogre').seat, 'B1', 'A1'],
    ['with a seat named', (s) => play(main(s).with('B1', ogre), 'move', { card: 'Ogre', to: 'monster', seat: 'A2' }).where('Ogre').seat, 'A2', 'A2'],
  ],

  'a Pendulum Monster that is moved to the Graveyard': [
    ...[
      ['from a Pendulum Zone', (s) => main(s).do('activate', { card: mage, slot: 4 }), {}, 'extra-deck'],
      ["from the other team's field, face-down", (s) => main(s).with('B2', mage).do('change-position', { ...turnDown, card: 'Mage' }), {}, 'extra-deck'],
      ['byEffect', (s) => main(s).with('A1', mage), { byEffect: true }, 'graveyard'],
      ['from Xyz material', (s) => main(s).with('A1', mage).with('A1', knight, { xyz: true, materials: ['Mage'] }), {}, 'graveyard'],
      ['from the Extra Deck', table, {}, 'graveyard'],
    ].map(([title, arrange, fields, zone]) => [title, (s) => play(arrange(s), 'move', { card: 'Mage', to: 'graveyard', ...fields }).where('Mage').zone, zone, 'graveyard']),
    ['in a correction', (s) => correct(main(s).with('A1', mage), 'move', { card: 'Mage', to: 'graveyard' }).where('Mage').zone, 'graveyard', 'graveyard'],
  ],
};

describe.each(Object.entries(CORRECTIONS))('%s', (_, rows) => {
  describe.each(rows)('%s', (_, outcome, now, before) => {
    test('under version 3', () => expect(outcome({})).toEqual(now));
    test('under version 2', () => expect(outcome({ rulesVersion: 2 })).toEqual(before));
  });
});

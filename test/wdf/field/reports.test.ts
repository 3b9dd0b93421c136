// What a client reads from events, faces and lists of plays, and how it reports a skipped draw.
import { faceOf, legalPlays } from 'tag-team-rules/wdf';
import { describe, expect, test } from 'vitest';
import { setLp } from '../referee/acts.js';
import { dealtAtRoll, dealtTagStage } from '../support/dealt.js';
import { attack, choose, concede, dice, life, tag } from '../support/table-talk.js';
import { byName, imp, knight, link, main, ogre, spell, trap } from './support.js';

const dealt = () => byName(dealtTagStage().to('main1'));

describe('skipDraw', () => {
  const outcome = ({ view }, seat) => [view.phase, view.players[seat].hand.count];

  test('on a tag, brings the partner in without a draw', () => {
    const window = dealt().endTurns();
    expect(outcome(window.play(tag('B1')), 'B2')).toEqual(['draw', 7]);
    const skipped = window.play({ ...tag('B1'), skipDraw: true });
    expect([skipped.view.teams.B.active, ...outcome(skipped, 'B2')]).toEqual(['B2', 'standby', 6]);
  });

  test('on the last choice of a starter, begins turn 5 without a draw', () => {
    const chosen = dealtAtRoll().play(dice(6, 1), choose('A1', 'A2', 'A'));
    expect(outcome(chosen.play(choose('B1', 'B1')), 'A2')).toEqual(['draw', 7]);
    expect(outcome(chosen.play({ ...choose('B1', 'B1'), skipDraw: true }), 'A2')).toEqual(['standby', 6]);
  });

  test('does not make a mistimed tag legal', () => {
    const after = dealt().play({ ...tag('A1'), skipDraw: true });
    expect([after.view.phase, after.view.teams.A.offenses]).toEqual(['main1', 1]);
  });
});

test.each([
  ['a report', () => main().play(life('B1', ['A1', 'gain', 100])), 'B1'],
  ['an attack', () => main().to('battle').play(attack('A1', 'B1')), 'A1'],
  [
    'a battle that the attacker loses',
    () => main().with('A1', imp).with('B1', ogre).to('battle').do('battle', { attacker: 'Imp', defender: 'Ogre' }),
    'A1',
  ],
  ['a concession', () => main().play(concede('B2')), 'B2'],
  ['a failed draw by an effect', () => dealt().do('draw', { seat: 'B2', count: 35 }), 'A1'],
  ['a failed draw for the turn', () => dealt().do('draw', { seat: 'B2', count: 34 }).endTurns().do('tag'), null],
  ["the referee's report", () => main().play(setLp({ A1: 5 })), null],
  ['a penalty', () => main().play(tag('A1'), tag('A1')), null],
])('lp-changed says who caused %s', (_, act, by) => {
  expect(act().eventsOf('lp-changed')).toMatchObject([{ by }]);
});

test.each([
  ['xyz', { card: knight, xyz: true }],
  ['link', { card: link }],
  ['fusion', { card: { ...knight, subtype: 'fusion' } }],
  ['synchro', { card: { ...knight, subtype: 'synchro' } }],
  ['ritual', { card: { ...imp, subtype: 'ritual' } }],
  [undefined, { card: knight }],
  [undefined, { card: link, materials: [] }],
  [undefined, { card: { ...link, from: 'graveyard' } }],
  [undefined, { card: { ...knight, subtype: 'fusion' }, position: 'set' }],
])('card-moved has the summon %s for %j', (summon, fields) => {
  const after = main()
    .with('A1', ogre)
    .do('special-summon', { materials: ['Ogre'], ...fields });
  expect(after.events.filter(({ reason }) => reason === 'special-summon').map((each) => each.summon)).toEqual([summon]);
});

test.each([
  [
    { type: 'Normal Monster', level: 4, atk: 0, def: '?' },
    { kind: 'monster', pendulum: false, level: 4, atk: 0, def: '?' },
  ],
  [{ type: 'Pendulum Effect Ritual Monster' }, { kind: 'monster', pendulum: true, subtype: 'ritual' }],
  [{ type: 'Fusion Monster' }, { kind: 'extra-monster', pendulum: false, subtype: 'fusion' }],
  [{ type: 'Synchro Tuner Monster' }, { kind: 'extra-monster', pendulum: false, subtype: 'synchro' }],
  [{ type: 'XYZ Pendulum Effect Monster' }, { kind: 'extra-monster', pendulum: true, subtype: 'xyz' }],
  [
    { type: 'Link Monster', linkRating: 3 },
    { kind: 'link-monster', pendulum: false, linkRating: 3 },
  ],
  [
    { type: 'Spell Card', race: 'Quick-Play' },
    { kind: 'spell', subtype: 'quick-play' },
  ],
  [{ type: 'Spell Card', race: 'Ritual' }, { kind: 'spell' }],
  [{ type: 'Spell Card', race: 'Field' }, { kind: 'field-spell' }],
  [{ type: 'Trap Card', race: 'Counter' }, { kind: 'trap' }],
])('faceOf reads %j', (data, face) => {
  expect(faceOf({ id: 7, name: 'Card', ...data })).toStrictEqual({ passcode: 7, name: 'Card', ...face });
});

describe('legalPlays offers nothing that only an effect allows', () => {
  const offered = (duel, name) => {
    const seen = duel.seenBy('A1');
    const id = seen.players.A1.hand.cards.find(({ face }) => face.name === name)?.id ?? duel.id(name);
    return legalPlays(seen, id).map(({ type }) => type);
  };
  const holding = dealt().do('draw', { count: 34 });
  const set = (card) => main().do('set-card', { card });
  const otherTurn = (duel) => duel.endTurns().to('main1');
  const quick = { ...spell, subtype: 'quick-play' };

  test.each([
    ['a Trap in the hand', holding, 'A1 Trap', ['set-card']],
    ['a Spell in the hand', holding, 'A1 Spell', ['set-card', 'activate']],
    ['a Spell in the Battle Phase', holding.to('battle'), 'A1 Spell', []],
    ['a monster that lacks its Tributes, but for its effect', holding, 'A1 Giant', ['activate']],
    ['a Pendulum Monster in the Battle Phase', holding.to('battle'), 'A1 Swinger', ['activate']],
    ['a Fusion Monster', holding, 'A1 Fusion', []],
    ['a Link Monster', holding, 'A1 Link', ['special-summon']],
    ["a Link Monster in the other team's turn", otherTurn(dealt()), 'A1 Link', []],
    ['a Trap that was Set in this turn', set(trap), 'Trap', []],
    ['a Trap in the next turn', otherTurn(set(trap)), 'Trap', ['activate']],
    ['a Spell that was Set in this turn', set(spell), 'Spell', ['activate']],
    ["a Set Spell in the other team's turn", otherTurn(set(spell)), 'Spell', []],
    ['a Quick-Play Spell that was Set in this turn', set(quick), 'Spell', []],
    ['a Quick-Play Spell in the next turn', otherTurn(set(quick)), 'Spell', ['activate']],
  ])('%s', (_, duel, name, types) => {
    expect(offered(duel, name)).toEqual(types);
  });
});

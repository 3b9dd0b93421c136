import { createGame, describeEvent, view } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { atRoll, opening, tagStage, teams } from './support/duel.js';

const table = opening().seenBy('spectator');
const say = (event) => describeEvent(event, table);
const told = (duel) => duel.events.map(say);

const ox = { name: 'Ox' };
const at = (zone, seat = 'A1', slot = null) => ({ zone, seat, slot });
const [hand, field, grave] = [at('hand'), at('monster', 'A1', 0), at('graveyard')];
const moved = (reason, from, to, more = {}) => ({
  type: 'card-moved',
  reason,
  owner: 'A1',
  face: ox,
  from,
  to,
  position: null,
  ...more,
});
const lp = (reason, to) => ({ type: 'lp-changed', player: 'B1', from: 8000, to, reason });
const cameIn = (reason) => ({ type: 'tagged-in', player: 'A2', reason });
const out = (reason) => ({ type: 'eliminated', player: 'B2', reason });
const ended = (winner, reason) => ({ type: 'game-ended', result: { winner, reason } });
const turned = (reason, position) => ({ type: 'position-changed', face: ox, seat: 'A1', position, reason });
const battled = (defender) => ({
  type: 'battled',
  player: 'A1',
  target: 'B1',
  attacker: { face: ox, value: 1700 },
  defender,
});
const offense = (name, level) => ({ type: 'offense', team: 'A', offense: name, level, player: 'A2', reason: null });

describe('describeEvent', () => {
  // prettier-ignore
  it.each([
    ['Turn 6 began for Faces.', { type: 'turn-started', turn: 6, team: 'B' }],
    ['The tag window opened for Faces.', { type: 'window-opened', team: 'B' }],
    ['The Battle Phase began.', { type: 'phase-entered', phase: 'battle' }],
    ['The opening ended, and the teams must roll for turn 5.', { type: 'opening-ended' }],
    ['Faces won the roll, 5 to 2.', { type: 'rolled', dice: { A: 2, B: 5 }, winner: 'B' }],
    ['Both teams rolled 3 and must roll again.', { type: 'rolled', dice: { A: 3, B: 3 }, winner: null }],
    ['Heels chose to go first, with Abe to start.', { type: 'start-chosen', team: 'A', starter: 'A2', first: 'A' }],
    ['Heels chose to go second, with Abe to start.', { type: 'start-chosen', team: 'A', starter: 'A2', first: 'B' }],
    ['Faces chose Bo to start.', { type: 'start-chosen', team: 'B', starter: 'B2', first: null }],
    ['Abe came in for Heels.', cameIn('opening')],
    ['Abe tagged in for Heels.', cameIn('tag')],
    ['Abe came in for Heels to replace an eliminated partner.', cameIn('elimination')],
    ['Abe came in for Heels on a forced tag.', cameIn('penalty')],
    ["Abe came in for Heels by the referee's ruling.", cameIn('ruling')],
    ['Ann attacked Bea for 1,000,000 damage.', { type: 'attacked', player: 'A1', target: 'B1', damage: 1e6 }],
    ['Ann attacked Bea for no damage.', { type: 'attacked', player: 'A1', target: 'B1', damage: 0 }],
    ['Ann used the Action Card Chair.', { type: 'action-card-used', player: 'A1', card: 'Chair' }],
    ['Bea lost 500 LP to battle damage, leaving 7,500.', lp('battle', 7500)],
    ['Bea lost 500 LP to damage, leaving 7,500.', lp('damage', 7500)],
    ['Bea lost 500 LP, leaving 7,500.', lp('lose', 7500)],
    ['Bea paid 8,000 LP, leaving 0.', lp('pay', 0)],
    ['Bea gained 2,000 LP, making 10,000.', lp('gain', 10000)],
    ["Bea's LP were halved, from 8,000 to 4,000.", lp('halve', 4000)],
    ["Bea's LP went from 8,000 to 100.", lp('set', 100)],
    ["The referee changed Bea's LP from 8,000 to 100.", lp('ruling', 100)],
    ['Bea stayed at 8,000 LP.', lp('gain', 8000)],
    ['Bo was eliminated.', out('lp')],
    ['Bo could not draw and was eliminated.', out('deck-out')],
    ['Bo conceded and was eliminated.', out('concession')],
    ["Bo was eliminated by the referee's ruling.", out('ruling')],
    ['Heels won the duel, with both opponents eliminated.', ended('A', 'elimination')],
    ['The duel ended in a draw, with all four players eliminated.', ended(null, 'elimination')],
    ["Faces won the duel on the other team's fourth offense.", ended('B', 'offenses')],
    ["The duel ended in a draw by the referee's ruling.", ended(null, 'ruling')],

    ['Ann Normal Summoned Ox.', moved('normal-summon', hand, field)],
    ['Ann Normal Summoned a monster.', moved('normal-summon', hand, field, { face: {} })],
    ['Ann Normal Summoned monster #123.', moved('normal-summon', hand, field, { face: { passcode: 123 } })],
    ["Ox was Special Summoned from Heels' Graveyard to Bo's field in Attack Position.", moved('special-summon', grave, at('monster', 'B2', 0), { position: 'attack' })],
    ["A Token was Special Summoned to Ann's field in Defense Position.", moved('token', null, field, { face: {}, position: 'defense' })],
    ["Ann placed a Field Spell in Heels' Field Zone.", moved('activation', hand, at('spell-trap', 'A1', 'field'), { face: { kind: 'field-spell' } })],
    ["Bea took control of Ann's Ox.", moved('control', field, at('monster', 'B1', 0))],
    ["Ann's Ox was Tributed.", moved('tribute', field, grave)],
    ["Ann's Ox was used as material.", moved('material', field, grave)],
    ["Ann's Ox was attached as Xyz material.", moved('attached', field, at('material'))],
    ["Ann's Ox was detached and sent to Heels' Graveyard.", moved('detached', at('material'), grave)],
    ["Bea's Ox was destroyed.", moved('destroyed', at('monster', 'B1', 0), grave)],
    ["Ann's Ox made way for a new Field Spell.", moved('replaced', at('spell-trap', 'A1', 'field'), grave)],
    ['Ann discarded Ox for the hand limit.', moved('hand-limit', hand, grave)],
    ["Ann's Ox left play with an eliminated player.", moved('elimination', field, at('out'))],
    ["Ann's Ox left play.", moved('effect', grave, at('out'))],
    ["Ann's Token left the field and vanished.", moved('effect', field, null, { face: {} })],
    ["Ox was banished from Ann's Extra Monster Zone.", moved('effect', at('monster', 'A1', 'extra'), at('banished'))],
    ["Ox went from Heels' banished cards to Ann's Extra Deck.", moved('effect', at('banished'), at('extra-deck'))],
    ["A card went from Ann's Deck to Ann's hand.", moved('effect', at('deck'), hand, { face: null })],
    ['Ann activated Ox.', { type: 'activated', player: 'A1', face: ox, at: field }],
    ["Ann activated Ox in Heels' Graveyard.", { type: 'activated', player: 'A1', face: ox, at: grave }],
    ["Bea revealed Ox in Ann's hand.", { type: 'revealed', player: 'B1', face: ox, at: hand }],
    ['Ann changed Ox to Defense Position.', turned('player', 'defense')],
    ['Ann Flip Summoned Ox.', turned('flip-summon', 'attack')],
    ["The attack flipped Ann's Ox face-up.", turned('battle', 'defense')],
    ["An effect changed Ann's Ox to face-down Defense Position.", turned('effect', 'set')],
    ['An effect left Ox with 0 ATK and its original DEF.', { type: 'stats-changed', face: ox, atk: 0, def: null }],
    ["Ann's Ox attacked Bea directly with 1,700 ATK.", battled(null)],
    ["Ann's Ox attacked Bea's monster, 1,700 ATK against 900.", battled({ face: {}, value: 900 })],
    ['The battle against Ox must be reported again, with its DEF.', { type: 'battle-paused', face: ox }],
    ['Ann drew a card.', { type: 'drew', player: 'A1', count: 1 }],
    ['Ann drew 2 cards.', { type: 'drew', player: 'A1', count: 2 }],
    ["Ann's Deck was shuffled.", { type: 'shuffled', player: 'A1' }],
    ["Ann's Deck was searched.", { type: 'searched', player: 'A1' }],

    ['Abe of Heels made an Illegal Tag by tagging in the opening turns (first offense, a warning).', offense('tag-in-opening', 1)],
    ['Abe of Heels made an Illegal Tag by calling a Hot Tag with none left (second offense).', offense('extra-hot-tag', 2)],
    ['Abe of Heels made an Illegal Tag by attacking from the bench (third offense).', offense('benched-attack', 3)],
    ['Abe of Heels made an Illegal Tag by playing from the bench (fourth offense).', offense('benched-action', 4)],
    ['A forced tag is waiting to bring Abe in.', { type: 'tag-forced', player: 'A2' }],
    ["Heels lost this turn's Battle Phase as a penalty.", { type: 'battle-skipped', team: 'A' }],
    ['The referee made a ruling: Play on!', { type: 'ruling', reason: 'Play on!' }],
    ['The referee rewound the duel to step 7.', { type: 'rewound', to: 7 }],
    ["The penalty for Heels' second offense still applies.", { type: 'penalty-repeated', team: 'A', level: 2 }],
    ["The referee set Heels' offense count to 0.", { type: 'offenses-set', team: 'A', count: 0, pardoned: [] }],
// Release 1.1.0 had no `pardoned`, and apps store events.
["The referee set Heels' offense count to 1.", { type: 'offenses-set', team: 'A', count: 1 }],
    ['The referee left Heels with 1 Hot Tag.', { type: 'hot-tags-set', team: 'A', count: 1 }],
    ['The referee left Heels with 2 Hot Tags.', { type: 'hot-tags-set', team: 'A', count: 2 }],
    ['The referee brought Bo back into the duel.', { type: 'revived', player: 'B2' }],
    ['The result was cleared, and the duel resumed.', { type: 'resumed' }],
  ])('%s', (line, event) => {
    expect(say(event)).toBe(line);
  });

  it("tells a duel's own events", () => {
    expect(told(tagStage().to('battle').play({ type: 'hot-tag', player: 'A1' }))).toEqual([
      'Abe came in for Heels on a Hot Tag.',
      'Main Phase 2 began.',
    ]);
    const penalty = { type: 'penalize', team: 'B', offense: 'mistimed-tag', level: 2, reason: 'on purpose' };
    expect(told(atRoll().play(penalty))).toEqual([
      'The referee penalized Faces for tagging at the wrong time (second offense): on purpose.',
      'Bo lost 2,000 LP as a penalty, leaving 6,000.',
    ]);
  });

  it.each([
    [{ type: 'normal-summon', set: true }, 'Ann Set a monster.'],
    [{ type: 'set-card' }, "Ann Set a card in Heels' Spell and Trap Zone."],
  ])("keeps a Set card secret, even with the referee's view: %j", (play, line) => {
    const duel = tagStage()
      .to('main1')
      .play({ ...play, player: 'A1', card: ox });
    expect(duel.events.map((event) => describeEvent(event, duel.view))).toEqual([line]);
  });

  it('stays on one line, whatever a name or a reason holds', () => {
    const seen = view(createGame({ teams: { ...teams, A: { ...teams.A, name: 'The\r\nHeels' } }, seed: 's' }), 'B1');
    const event = { ...offense(null, 2), player: null, reason: 'slow\u2028\u001b\u0085play\n' };
    expect(describeEvent(event, seen)).toBe('The referee penalized The Heels (second offense): slow play.');
  });

  it.each([
    [{ type: 'coin-tossed' }, 'Something else happened ("coin-tossed").'],
    [cameIn('new'), 'Abe came in for Heels.'],
    [lp('new', 1), "Bea's LP went from 8,000 to 1."],
    [ended('A', 'new'), 'Heels won the duel.'],
    [moved('new', hand, grave), "Ox went from Ann's hand to Heels' Graveyard."],
    [offense('new', 5), 'Abe of Heels made an Illegal Tag (further offense).'],
  ])('has a line for what a later release may send: %j', (event, line) => {
    expect(say(event)).toBe(line);
  });
});

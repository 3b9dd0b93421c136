// Each reason for refusing an action: its code, the details that an app words it from, and the cause in its message.
import { describeRefusal } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { refusals } from '../../../src/wdf/text/english/refusals.js';
import { arena, byName, imp, link, main, mage, ogre, sheep, spell, trap, wall } from '../field/support.js';
import { penalize, ruling } from '../referee/acts.js';
import { dealtTagStage } from '../support/dealt.js';
import { atRoll, opening, tagStage } from '../support/duel.js';
import { choose, concede, dice, hotTag, tag } from '../support/table-talk.js';

const mystery = { name: 'Mystery', kind: 'monster', atk: '?', def: '?' };

const empty = main();
// The monsters came a turn ago, so they can move and attack.
const field = empty
  .with('A1', ogre)
  .with('A1', wall, { position: 'defense' })
  .with('A1', mage, { position: 'set' })
  .with('A1', link)
  .with('A2', { name: 'Bench' })
  .with('B1', imp)
  .with('B1', mystery, { position: 'defense' })
  .with('B2', { name: 'Reserve' })
  .do('make-token', { details: sheep })
  .do('activate', { card: spell })
  .do('activate', { card: arena })
  .do('set-card', { card: trap })
  .nextTurn();
const battle = field.to('battle');
const dealt = byName(dealtTagStage().to('main1'));
const [inHand] = dealt.view.players.A1.hand.cards;
const paper = byName(dealtTagStage({ deal: false }).to('main1'));
const ritual = { ...imp, subtype: 'ritual' };
const alone = byName(empty.play(concede('A2')));
const rolled = atRoll().play(dice(6, 1));

/** A card play by the turn player, or a whole action. */
const at = (duel, type, fields) => [duel, typeof type === 'string' ? duel.action(type, fields) : type];
const life = (kind, amount, seat = 'A1') => ({ changes: [{ seat, kind, amount }] });

// prettier-ignore
const REASONS = {
  'bad-amount': [at(empty, 'life', life('gain', -1)), 'invalid-action', 'at least 0', { max: 1e9 }],
  'bad-name': [at(empty, 'set-card', { card: { name: '' } }), 'invalid-action', 'card.name'],
  'bad-reason': [at(empty, ruling({ reason: '' })), 'invalid-action', 'reason'],
  'wrong-results': [at(empty, 'toss', { kind: 'coin', results: [3] }), 'invalid-action', 'heads or tails for each coin'],
  'other-sender': [[empty, tag('A1'), { as: 'B1' }], 'not-allowed', 'Only A1 can do that', { actor: 'A1' }],
  'game-over': [at(empty.play(penalize('A', { level: 4 })), tag('A1')), 'game-over', 'is over'],
  'player-eliminated': [at(alone, tag('A2')), 'eliminated', 'A2 has been eliminated, and can no longer act', { player: 'A2' }],
  'partner-eliminated': [at(alone, tag('A1')), 'no-partner', 'A2 has been eliminated, so A1 has nobody to tag', { player: 'A1', partner: 'A2' }],
  'seat-eliminated': [at(alone, 'draw', { seat: 'A2' }), 'invalid-target', 'A2 has been eliminated. Choose a player', { seat: 'A2' }],
  'tag-barred': [at(tagStage().endTurns().play(penalize('B', { level: 3 })), tag('B1')), 'tag-barred', 'forced tag'],
  'tag-too-early': [at(empty.to('end'), tag('B1')), 'wrong-phase', 'has not ended yet'],
  'mistimed-tag': [at(tagStage({ rules: { illegalTags: 'refuse' } }), tag('A1')), 'mistimed-tag', "just before the team's own turn"],

  'between-stages': [at(atRoll(), { type: 'draw', player: 'A1' }), 'wrong-stage', 'until the teams have rolled and chosen their starters'],
  'in-tag-window': [at(empty.endTurns(), 'draw'), 'wrong-phase', 'tag window'],
  'other-turn': [at(empty, 'end-turn', { player: 'B1' }), 'not-your-turn', "It is team A's turn, and only the turn team", { team: 'A' }],
  'needs-main-phase': [at(battle, 'set-card', { card: trap }), 'wrong-phase', 'only in a Main Phase'],
  'needs-battle-phase': [at(field, 'battle', { attacker: 'Ogre' }), 'wrong-phase', 'only in the Battle Phase'],
  'earlier-phase': [at(empty, 'enter-phase', { phase: 'draw' }), 'wrong-phase', 'Draw Phase has passed', { phase: 'draw', current: 'main1' }],
  'main2-needs-battle': [at(empty, 'enter-phase', { phase: 'main2' }), 'wrong-phase', 'only after a Battle Phase'],
  'battle-too-early': [at(byName(opening()), 'enter-phase', { phase: 'battle' }), 'no-battle-phase', 'turn 4', { firstBattleTurn: 4 }],
  'battle-skipped': [at(byName(empty.play(penalize('A', { level: 3 }))), 'enter-phase', { phase: 'battle' }), 'no-battle-phase', 'penalty', { team: 'A' }],
  'battle-hot-tagged': [at(byName(battle.play(hotTag('A1'))), 'enter-phase', { phase: 'battle', byEffect: true }), 'no-battle-phase', 'Hot Tag'],
  'over-hand-limit': [at(dealt.do('draw'), 'end-turn'), 'hand-limit', 'A1 holds 7 cards, and must play or discard down to 6', { player: 'A1', count: 7, afterDraw: false, limit: 6 }],
  'within-hand-limit': [at(dealt, 'discard', { card: inHand.id }), 'hand-limit', 'no more than 6', { player: 'A1', limit: 6 }],

  'no-roll-due': [at(empty, dice(1, 2)), 'wrong-stage', 'roll only once, after turn 4'],
  'no-choice-due': [at(atRoll(), choose('A1', 'A1', 'A')), 'wrong-stage', 'after the roll'],
  'other-team-chooses': [at(rolled, choose('B1', 'B1')), 'not-your-turn', "team A's turn", { team: 'A' }],
  'first-needed': [at(rolled, choose('A1', 'A1')), 'invalid-option', 'goes first', { team: 'A' }],
  'first-not-theirs': [at(rolled.play(choose('A1', 'A1', 'A')), choose('B1', 'B1', 'B')), 'invalid-option', 'A won the roll, so only they choose', { team: 'A' }],
  'no-draw-to-skip': [at(rolled, { ...choose('A1', 'A1', 'A'), skipDraw: true }), 'invalid-option', "second team's choice"],
  'invalid-starter': [at(rolled, choose('A1', 'B1', 'A')), 'invalid-option', 'B1 cannot start for team A', { team: 'A', starter: 'B1' }],
  'forced-starter': [at(rolled.play(penalize('A', { level: 3 })), choose('A1', 'A2', 'A')), 'invalid-option', 'A1 must start', { team: 'A', starter: 'A1' }],

  'too-few-lp': [at(empty, 'life', life('pay', 8001)), 'cannot-pay', 'A1 cannot pay 8,001 LP with only 8,000', { seat: 'A1', amount: 8001, lp: 8000 }],
  'wrong-target': [at(battle, 'attack', { target: 'B2', damage: 1 }), 'invalid-target', 'B2 cannot be attacked. Only B1', { target: 'B2', active: 'B1' }],
  'not-own-attacker': [at(battle, 'battle', { attacker: 'Bench' }), 'invalid-card', "A1 cannot attack with A2's monster", { player: 'A1', seat: 'A2' }],
  'attacker-position': [at(battle, 'battle', { attacker: 'Wall' }), 'invalid-card', 'Attack Position', { card: wall }],
  'has-attacked': [at(battle.do('battle', { attacker: 'Ogre', defender: 'Imp' }), 'battle', { attacker: 'Ogre' }), 'once-per-turn', '"Ogre" has already attacked', { card: ogre }],
  'no-direct-attack': [at(battle, 'battle', { attacker: 'Ogre' }), 'invalid-target', 'B1 has a monster, and cannot be attacked directly', { target: 'B1' }],
  'benched-defender': [at(battle, 'battle', { attacker: 'Ogre', defender: 'Reserve' }), 'invalid-target', "Only B1's monsters can be attacked", { target: 'B1' }],
  'unknown-stat': [at(battle, 'battle', { attacker: 'Ogre', defender: 'Mystery' }), 'missing-value', 'The DEF of "Mystery" is not known', { card: mystery, stat: 'def' }],

  'no-such-action-card': [at(empty, 'action-card', { card: 'Bell' }), 'invalid-card', `A1 cannot use "Bell", only "Ann's Chair" or "Ann's Ladder"`, { player: 'A1', card: 'Bell', unused: ["Ann's Chair", "Ann's Ladder"] }],
  'unknown-card': [at(empty, 'reveal', { card: 'gone' }), 'invalid-card', 'no longer there, or cannot be seen'],
  'no-decks': [at(empty, 'reveal', { card: { top: 'A1' } }), 'invalid-card', 'kept at the table'],
  'card-not-dealt': [at(dealt, 'reveal', { card: ogre }), 'invalid-card', 'the decks that were handed in'],
  'empty-pile': [at(dealt.do('draw', { count: 34 }), 'reveal', { card: { top: 'A1' } }), 'invalid-card', "no cards in A1's Deck", { seat: 'A1', zone: 'deck' }],
  'none-face-down': [at(onlyFaceUpExtras(), 'reveal', { card: { random: 'A1', from: 'extra-deck' } }), 'invalid-card', 'no face-down card', { seat: 'A1' }],
  'too-few-cards': [at(dealt, 'excavate', { count: 35 }), 'invalid-card', "A1's Deck has only 34 cards", { seat: 'A1', count: 34 }],
  'hidden-details': [at(field, 'describe', { player: 'B1', card: 'Trap', details: spell }), 'invalid-card', 'Only team A', { team: 'A' }],
  'contradicts-known': [at(field, 'describe', { card: 'Ogre', details: { atk: 1 } }), 'invalid-card', '"Ogre" is known to have another ATK', { card: ogre, field: 'atk' }],
  'contradicts-list': [at(paper, 'normal-summon', { card: { name: 'A1 Giant', level: 4 } }), 'invalid-card', 'another Level or Rank in the deck list', { card: expect.objectContaining({ name: 'A1 Giant', level: 8 }), field: 'level' }],
  'not-registered': [at(paper, 'normal-summon', { card: { name: 'A1 Brawlr' } }), 'invalid-card', 'The nearest name there is "A1 Brawler"', { owner: 'A1', card: { name: 'A1 Brawlr' }, nearest: 'A1 Brawler' }],
  'no-copy-left': [at(paper.with('A1', { name: 'A1 Xyz' }), 'special-summon', { card: { name: 'A1 Xyz' } }), 'invalid-card', 'registered one copy of "A1 Xyz"', { owner: 'A1', card: expect.objectContaining({ name: 'A1 Xyz' }), copies: 1 }],
  'not-own-pile': [at(dealt, 'show', { seat: 'B1', zone: 'hand' }), 'invalid-target', 'Only team B', { team: 'B' }],
  'random-needs-effect': [at(dealt, 'set-card', { card: { random: 'A1' } }), 'invalid-card', 'only by an effect'],
  'no-place-for-counters': [at(field, 'counters', { card: 'Trap', name: 'Ice', change: 1 }), 'invalid-card', 'face-up card on the field'],
  'too-few-counters': [at(field, 'counters', { card: 'Ogre', name: 'Ice', change: -2 }), 'invalid-card', '"Ogre" has no Ice', { card: ogre, name: 'Ice', count: 0 }],
  'too-many-counters': [at(field.do('counters', { card: 'Ogre', name: 'Ice', change: 9999 }), 'counters', { card: 'Ogre', name: 'Ice', change: 1 }), 'invalid-card', 'at most 9,999 counters each of 20 kinds', { max: 9999, names: 20 }],
  'not-an-equip': [at(field, 'equip', { card: 'Arena', to: 'Ogre' }), 'invalid-card', 'Spell and Trap Zone'],
  'face-down-equip': [at(field, 'equip', { card: 'Spell', to: 'Mage' }), 'invalid-target', 'face-down monster'],
  'not-a-monster': [at(field, 'change-stats', { card: 'Spell', atk: 1 }), 'invalid-card', 'not a monster', { card: spell }],
  'not-in-hand': [at(field, 'set-card', { card: 'Spell' }), 'invalid-card', `"Spell" is not in A1's hand`, { player: 'A1', card: spell }],
  'not-own-card': [at(field, 'activate', { card: 'Imp' }), 'invalid-card', 'their own cards', { player: 'A1' }],
  'face-down-activation': [at(field, 'activate', { card: 'Mage' }), 'invalid-card', 'turned face-up before its effect is used'],
  'monster-in-back-row': [at(empty, 'set-card', { card: imp }), 'invalid-card', '"Imp" cannot be Set as a Spell or Trap', { card: imp }],

  'has-normal-summoned': [at(empty.do('normal-summon', { card: imp }), 'normal-summon', { card: ogre }), 'once-per-turn', 'Normal Summon or Set has already been made'],
  'not-main-deck-monster': [at(empty, 'normal-summon', { card: spell }), 'invalid-card', '"Spell" is not a Main Deck monster', { card: spell }],
  'ritual-monster': [at(empty, 'normal-summon', { card: ritual }), 'invalid-card', '"Imp" is a Ritual Monster', { card: ritual }],
  'summon-elsewhere': [at(empty, 'normal-summon', { card: imp, seat: 'A2' }), 'invalid-zone', 'own field', { player: 'A1' }],
  'not-summoned-in-place': [at(field, 'normal-summon', { card: 'Imp', byEffect: true }), 'invalid-card', "the player's own and face-up"],
  'repeated-tribute': [at(field, 'normal-summon', { card: {}, tributes: ['Ogre', 'Ogre'] }), 'invalid-tributes', 'only once'],
  'opposing-secret': [[...at(dealt, 'excavate', { seat: 'B2', count: 1 }), { as: 'A1' }], 'not-allowed', 'hidden card', { seat: 'B2', zone: 'deck' }],
  'opposing-tribute': [at(field, 'normal-summon', { card: {}, tributes: ['Imp'] }), 'invalid-tributes', "A1 can Tribute only their own or their partner's monsters", { player: 'A1' }],
  'tribute-count': [at(empty, 'normal-summon', { card: { level: 5 } }), 'invalid-tributes', 'That monster takes 1 Tribute.', { card: { level: 5 }, needed: 1, given: 0 }],
  'on-field-already': [at(field, 'special-summon', { card: 'Ogre' }), 'invalid-card', 'already', { card: ogre }],
  'repeated-material': [at(field, 'special-summon', { card: {}, materials: ['Ogre', 'Ogre'] }), 'invalid-card', 'only once'],
  'unseen-with-materials': [at(dealt, 'special-summon', { card: { random: 'A1' }, materials: [inHand.id] }), 'invalid-card', 'picked unseen'],
  'token-material': [at(field, 'special-summon', { card: {}, materials: ['Sheep'], xyz: true }), 'invalid-card', 'Token'],
  'invalid-material': [at(field, 'attach', { card: 'Ogre', to: 'Ogre' }), 'invalid-card', 'the monster itself'],
  'not-material': [at(field, 'detach', { card: 'Ogre' }), 'invalid-card', 'detached'],
  'token-kind': [at(empty, 'make-token', { details: spell }), 'invalid-card', 'A Token cannot be a Spell'],

  'face-down-token': [at(field, 'move', { card: 'Sheep', to: 'spell-trap', faceUp: false }), 'invalid-card', 'Token cannot be face-down'],
  'link-position': [at(field, 'change-position', { card: 'Link', position: 'defense' }), 'invalid-card', 'Link Monster', { card: link }],
  'same-position': [at(field, 'change-position', { card: 'Ogre', position: 'attack' }), 'invalid-card', 'already', { card: ogre, position: 'attack' }],
  'not-own-monster': [at(field, 'change-position', { card: 'Bench', position: 'defense' }), 'invalid-card', 'own monsters', { player: 'A1' }],
  'position-needs-effect': [at(field, 'change-position', { card: 'Ogre', position: 'set' }), 'invalid-card', 'never turned face-down'],
  'has-moved': [at(empty.with('A1', ogre), 'change-position', { card: 'Ogre', position: 'defense' }), 'once-per-turn', 'in this turn', { card: ogre }],
  'same-controller': [at(field, 'change-control', { card: 'Ogre' }), 'invalid-card', 'already', { seat: 'A1' }],
  'face-down-stats': [at(field, 'change-stats', { card: 'Mage', atk: 1 }), 'invalid-card', "face-down monster's values"],

  'zones-full': [at(empty.filled('A1'), 'make-token'), 'invalid-zone', "All of A1's Main Monster Zones are taken", { zone: 'monster', seat: 'A1' }],
  'no-such-slot': [at(empty, 'set-card', { card: {}, slot: 'extra' }), 'invalid-zone', "team A's Spell and Trap Zones", { zone: 'spell-trap', seat: 'A1', slot: 'extra' }],
  'slot-taken': [at(field, 'make-token', { slot: 0 }), 'invalid-zone', 'is taken', { zone: 'monster', seat: 'A1', slot: 0 }],
  'field-zone': [at(empty, 'activate', { card: arena, slot: 0 }), 'invalid-zone', 'Field Spell'],
  'needs-main-zone': [at(empty, 'normal-summon', { card: imp, slot: 'extra' }), 'invalid-zone', 'Main Monster Zone'],
  'not-from-extra-deck': [at(empty, 'special-summon', { card: imp, slot: 'extra' }), 'invalid-zone', 'from the Extra Deck'],
  'pendulum-zone': [at(empty, 'activate', { card: mage, slot: 2 }), 'invalid-zone', 'only in the outer two'],
  'slot-not-from-hand': [at(field, 'activate', { card: 'Trap', slot: 4 }), 'invalid-zone', 'from the hand'],
  'slot-off-field': [at(field, 'move', { card: 'Ogre', to: 'graveyard', slot: 0 }), 'invalid-zone', "owner's pile"],
  'position-not-entering': [at(field, 'move', { card: 'Ogre', to: 'monster', position: 'set' }), 'invalid-zone', 'enters the field'],
  'not-for-extra-deck': [at(field, 'move', { card: 'Ogre', to: 'extra-deck' }), 'invalid-zone', '"Ogre" cannot enter the Extra Deck', { card: ogre }],
  'face-down-arrival': [at(field, 'move', { card: 'Ogre', to: 'graveyard', faceUp: false }), 'invalid-zone', 'Cards in the Graveyard are face-up'],

  'not-earlier': [at(opening(), ruling({ rewindTo: 2 })), 'invalid-rewind', 'only to an earlier moment', { current: 0, rewindTo: 2 }],
  'no-higher-level': [at(empty.play(penalize('A', { level: 4 })), penalize('A', { rewindTo: 0 })), 'invalid-level', "beyond team A's fourth offense", { team: 'A' }],
  'level-too-low': [at(empty.play(penalize('A', { level: 2 })), penalize('A', { level: 1 })), 'invalid-level', "A's next penalty must be at least that for a third offense", { team: 'A', count: 2, level: 1 }],
  'offender-on-other-team': [at(empty, penalize('A', { player: 'B1' })), 'invalid-target', 'B1 does not play for', { player: 'B1', team: 'A' }],
  'no-such-offense': [at(empty, ruling({ pardon: 0 })), 'invalid-ruling', 'no such offense', { pardon: 0 }],
  'changes-nothing': [at(field, { type: 'correction', play: field.action('change-stats', { card: 'Ogre', atk: 1900 }) }), 'invalid-ruling', 'would change nothing'],
  'active-too-early': [at(opening(), ruling({ active: { A: 'A2' } })), 'invalid-ruling', 'from turn 5'],
  'active-eliminated': [at(alone, ruling({ active: { A: 'A2' } })), 'invalid-ruling', 'A2 has been eliminated, and needs Life Points', { seat: 'A2' }],
  'team-out': [at(alone.play(concede('A1')), ruling({ result: null })), 'invalid-ruling', "both of team A's players eliminated", { team: 'A' }],
  'team-disqualified': [at(empty.play(penalize('B', { level: 4 })), ruling({ result: null })), 'invalid-ruling', 'four offenses against team B', { team: 'B' }],
};

function onlyFaceUpExtras() {
  const banish = (duel, { id }) => duel.do('move', { card: id, to: 'banished' });
  const none = dealt.view.players.A1.extraDeck.cards.reduce(banish, dealt);
  return none.do('move', { card: inHand.id, to: 'extra-deck', faceUp: true });
}

describe('a refused action', () => {
  it.each(Object.entries(REASONS))('%s', (reason, [[duel, action, options], code, words, details]) => {
    const error = duel.refusal(action, options);
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
    expect(error.details).toEqual({ reason, ...details });
  });

  // No row above reaches these, and the tests of their rules check only the code or the reason.
  it.each([
    ['too-long', 'too long to continue. The referee must rule on a result'],
    ['tag-in-opening', 'in the first four turns'],
    ['extra-hot-tag', 'no Hot Tag left'],
    ['benched-attack', 'tagged in can attack'],
    ['benched-action', 'tagged in can make plays'],
    ['invalid-card', 'no more than 500 cards', { reason: 'too-many-cards', max: 500 }],
  ])('has words for %s: %s', (code, words, details) => {
    expect(describeRefusal({ code, message: '', details }, empty.view)).toContain(words);
  });

  it('has a row for every reason that is not also a code, but for the limit that the tests of zones reach', () => {
    const codes = Object.values(REASONS).map(([, code]) => code);
    const rest = Object.keys(refusals()).filter((key) => !(key in REASONS) && !codes.includes(key));
    const onlyCodes = ['too-long', 'tag-in-opening', 'extra-hot-tag', 'benched-attack', 'benched-action'];
    expect(rest.sort()).toEqual([...onlyCodes, 'too-many-cards'].sort());
  });
});

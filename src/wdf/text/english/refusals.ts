// The table of refusals: each reason's error code and its English. A line gives the cause, then what would be right.
import type { OwnRefusals } from '../../../core/refusals.js';
import { once } from '../../../core/schema.js';
import { listOf } from '../../../core/text.js';
import type { WdfErrorCode, WdfRefusals } from '../../checks/refusals.js';
import type { CardFace } from '../../model/card.js';
import { teamOf, type Seat } from '../../model/seats.js';
import type { WdfWords } from '../language.js';
import { PHASE_NAMES } from './duel-lines.js';
import { offenseName } from './events.js';
import { placeName, POSITIONS } from './field-lines.js';
import { counterName, figure, possessive } from './grammar.js';

const subject = (face: CardFace, words: WdfWords, noun = 'monster'): string => words.card(face) ?? `That ${noun}`;

const rowName = (zone: 'monster' | 'spell-trap', seat: Seat, words: WdfWords): string =>
  zone === 'monster'
    ? `${possessive(words.name(seat))} Main Monster Zones`
    : `${possessive(words.name(teamOf(seat)))} Spell and Trap Zones`;

const FIELDS: Readonly<Record<keyof CardFace, string>> = {
  name: 'name',
  passcode: 'passcode',
  kind: 'card type',
  subtype: 'card type',
  pendulum: 'card type',
  level: 'Level or Rank',
  linkRating: 'Link rating',
  atk: 'ATK',
  def: 'DEF',
};

type Lines = OwnRefusals<WdfRefusals, WdfWords>;

/**
 * Every reason for a refusal, under its error code. The line with the code's own name is for a code that has only one
 * reason, and for a refusal that comes without details.
 */
const BY_CODE = {
  'not-allowed': {
    'not-allowed': () => 'That is for someone else to do',
    'other-sender': ({ actor }, words) =>
      `Only ${actor === null ? 'a player or the referee' : actor === 'referee' ? 'the referee' : words.name(actor)} can do that`,
    'opposing-secret': ({ seat, zone }, words) =>
      `Only ${words.name(teamOf(seat))} or the referee can take or uncover a hidden card in ${placeName({ zone, seat, slot: null }, words)}`,
  },
  'game-over': {
    'game-over': () =>
      'The duel is over. Only the referee can reopen it, by rewinding, by ruling on the result or by pardoning the loss',
  },
  'too-long': {
    'too-long': () => 'The duel has gone on too long to continue. The referee must rule on a result',
  },
  eliminated: {
    eliminated: () => 'An eliminated player can no longer act',
    'player-eliminated': ({ player }, words) => `${words.name(player)} has been eliminated, and can no longer act`,
  },
  'no-partner': {
    'no-partner': () => 'There is no partner left to tag',
    'partner-eliminated': ({ player, partner }, words) =>
      `${words.name(partner)} has been eliminated, so ${words.name(player)} has nobody to tag`,
  },
  'wrong-stage': {
    'wrong-stage': () => 'That does not fit this part of the duel',
    'between-stages': () => 'Nothing is played until the teams have rolled and chosen their starters',
    'no-roll-due': () => 'The teams roll only once, after turn 4',
    'no-choice-due': () => 'Starters are chosen after the roll, before turn 5',
  },
  'wrong-phase': {
    'wrong-phase': () => 'That cannot be done in this phase',
    'in-tag-window': () =>
      'Nothing is played in the tag window. The team about to play must first tag, or go on to the Draw Phase',
    'needs-main-phase': () => 'Without an effect, that can be done only in a Main Phase',
    'needs-battle-phase': () => 'Attacks are made only in the Battle Phase',
    'earlier-phase': ({ phase, current }) =>
      `${PHASE_NAMES[phase]} ${phase === current ? 'has begun already' : 'has passed'}. Go on to a later phase, or end the turn`,
    'main2-needs-battle': () => 'Main Phase 2 comes only after a Battle Phase',
    'tag-too-early': () => "The other team's turn has not ended yet. Tag once it has",
  },
  'not-your-turn': {
    'not-your-turn': () => "It is the other team's turn",
    'other-turn': ({ team }, words) =>
      `${team ? `It is ${possessive(words.name(team))} turn, and only` : 'Only'} the turn team can do that`,
    'other-team-chooses': ({ team }, words) => `It is ${possessive(words.name(team))} turn to choose`,
  },
  'no-battle-phase': {
    'no-battle-phase': () => 'This turn has no Battle Phase',
    'battle-too-early': ({ firstBattleTurn }) => `There is no Battle Phase before turn ${firstBattleTurn}`,
    'battle-skipped': ({ team }, words) => `A penalty has cost ${words.name(team)} this turn's Battle Phase`,
    'battle-hot-tagged': () => "A Hot Tag has ended this turn's Battle Phase, and no effect begins another",
  },
  'tag-barred': {
    'tag-barred': () => 'After a forced tag the team cannot tag in this window. Go on to the Draw Phase',
  },
  'hand-limit': {
    'hand-limit': () => 'The hand limit does not allow that',
    'over-hand-limit': ({ player, count, afterDraw, limit }, words) =>
      `${words.name(player)} ${afterDraw ? 'would hold' : 'holds'} ${count} cards${afterDraw ? ' after the draw' : ''}, and must play or discard down to ${limit} before the turn ends`,
    'within-hand-limit': ({ player, limit }, words) =>
      `${words.name(player)} holds no more than ${limit} cards, so there is nothing to discard for the hand limit`,
  },
  'invalid-option': {
    'invalid-option': () => 'That cannot be chosen',
    'first-needed': ({ team }, words) => `${words.name(team)} won the roll, and must also choose which team goes first`,
    'first-not-theirs': ({ team }, words) =>
      `${words.name(team)} won the roll, so only they choose which team goes first`,
    'invalid-starter': ({ team, starter }, words) =>
      `${words.name(starter)} cannot start for ${words.name(team)}. Choose a member who is still in the duel`,
    'forced-starter': ({ team, starter }, words) =>
      `After ${possessive(words.name(team))} third offense, ${words.name(starter)} must start`,
    'no-draw-to-skip': () => "The draw of turn 5 is skipped with the second team's choice of a starter",
  },
  'invalid-target': {
    'invalid-target': () => 'That cannot be the target',
    'seat-eliminated': ({ seat }, words) =>
      `${words.name(seat)} has been eliminated. Choose a player who is still in the duel`,
    'wrong-target': ({ target, active }, words) =>
      `${words.name(target)} cannot be attacked. Only ${words.name(active)}, who is tagged in for the other team, can be`,
    'no-direct-attack': ({ target }, words) => `${words.name(target)} has a monster, and cannot be attacked directly`,
    'benched-defender': ({ target }, words) => `Only ${possessive(words.name(target))} monsters can be attacked`,
    'not-own-pile': ({ team }, words) => `Only ${words.name(team)} can show those cards`,
    'face-down-equip': () => 'Nothing can be equipped to a face-down monster',
    'offender-on-other-team': ({ player, team }, words) =>
      `${words.name(player)} does not play for ${words.name(team)}`,
  },
  'cannot-pay': {
    'cannot-pay': () => 'There are not enough Life Points to pay that',
    'too-few-lp': ({ seat, amount, lp }, words) =>
      `${words.name(seat)} cannot pay ${figure(amount)} LP with only ${figure(lp)}`,
  },
  'invalid-card': {
    'invalid-card': () => 'That card cannot be used that way',
    'not-own-attacker': ({ player, seat }, words) =>
      `${words.name(player)} cannot attack with ${possessive(words.name(seat))} monster`,
    'attacker-position': ({ card }, words) => `${subject(card, words)} must be in face-up Attack Position to attack`,
    'no-such-action-card': ({ player, card, unused }, words) =>
      unused.length > 0
        ? `${words.name(player)} cannot use ${words.actionCard(card)}, only ${listOf([...new Set(unused)].map(words.actionCard), 'or')}`
        : `${words.name(player)} has used both Action Cards`,
    'unknown-card': () => 'That card is no longer there, or cannot be seen. Choose it again',
    'no-decks': () => 'The hands and Decks of this duel are kept at the table. Say which card it is',
    'empty-pile': ({ seat, zone }, words) => `There are no cards in ${placeName({ zone, seat, slot: null }, words)}`,
    'none-face-down': ({ seat }, words) => `${possessive(words.name(seat))} Extra Deck has no face-down cards`,
    'too-few-cards': ({ seat, count }, words) =>
      `${possessive(words.name(seat))} Deck has ${count === 0 ? 'no' : `only ${count}`} card${count === 1 ? '' : 's'}`,
    'hidden-details': ({ team }, words) => `Only ${words.name(team)} can say what that card is while it is hidden`,
    'random-needs-effect': () => 'A card picked at random from the hand is played only by an effect',
    'no-place-for-counters': () => 'Only a face-up card on the field holds counters',
    'too-few-counters': ({ card, name, count }, words) =>
      `${subject(card, words, 'card')} has ${count === 0 ? 'no' : `only ${count}`} ${counterName(name, count)}`,
    'too-many-counters': ({ max, names }) => `A card holds at most ${figure(max)} counters each of ${names} kinds`,
    'not-an-equip': () =>
      'A card must be face-up in a Spell and Trap Zone to be equipped. Activate it, or move it there, first',
    'card-not-dealt': () => 'This duel is played with the decks that were handed in. Choose one of their cards',
    'too-many-cards': ({ max }) => `A duel can keep track of no more than ${max} cards`,
    'not-a-monster': ({ card }, words) => `${subject(card, words, 'card')} is not a monster on the field`,
    'not-in-hand': ({ player, card }, words) =>
      `${subject(card, words, 'card')} is not in ${possessive(words.name(player))} hand`,
    'not-own-card': ({ player }, words) =>
      `${words.name(player)} can activate only their own cards, and those that the team shares`,
    'face-down-activation': () => 'A face-down monster must be turned face-up before its effect is used',
    'monster-in-back-row': ({ card }, words) => `${subject(card, words)} cannot be Set as a Spell or Trap`,
    'not-main-deck-monster': ({ card }, words) =>
      `${subject(card, words, 'card')} is not a Main Deck monster, and cannot be Normal Summoned or Set as one`,
    'not-summoned-in-place': () =>
      "A monster on the field is Normal Summoned only if it is the player's own and face-up, and it stays where it is",
    'on-field-already': ({ card }, words) => `${subject(card, words)} is already on the field`,
    'repeated-material': () => 'Each card can be used only once in a summon',
    'unseen-with-materials': () => 'A card that is picked unseen cannot use materials from the same kind of pile',
    'token-material': () => 'A Token cannot be Xyz material',
    'invalid-material': () => 'Neither a Token nor the monster itself can be attached as Xyz material',
    'not-material': () => 'Only Xyz material can be detached',
    'token-kind': () => 'A Token cannot be a Spell, a Trap or an Extra Deck monster',
    'face-down-token': () => 'A Token cannot be face-down',
    'link-position': ({ card }, words) =>
      `${subject(card, words)} is a Link Monster, and can only be in Attack Position`,
    'same-position': ({ card, position }, words) => `${subject(card, words)} is already in ${POSITIONS[position]}`,
    'not-own-monster': ({ player }, words) =>
      `Without an effect, ${words.name(player)} can change the position of only their own monsters`,
    'position-needs-effect': () =>
      'Without an effect, a monster is never turned face-down, and is Flip Summoned only to Attack Position',
    'same-controller': ({ seat }, words) => `${words.name(seat)} already controls that monster`,
    'face-down-stats': () => "A face-down monster's values cannot be changed",
    'contradicts-known': ({ card, field }, words) =>
      `${subject(card, words, 'card')} is known to have another ${FIELDS[field]}. A description only adds what is not known yet`,
    'contradicts-list': ({ card, field }, words) =>
      `${subject(card, words, 'card')} has another ${FIELDS[field]} in the deck list or the card data, which nobody can overrule`,
    'not-registered': ({ owner, card, nearest }, words) =>
      `${subject(card, words, 'card')} is not in ${possessive(words.name(owner))} Main or Extra Deck${nearest === null ? '' : `. The nearest name there is ${words.card({ name: nearest })!}`}`,
    'no-copy-left': ({ owner, card, copies }, words) =>
      `${words.name(owner)} registered ${copies === 1 ? 'one copy' : `${copies} copies`} of ${words.card(card) ?? 'that card'}, and ${copies === 1 ? 'it is' : 'all are'} on the table already`,
    'ritual-monster': ({ card }, words) =>
      `${subject(card, words)} is a Ritual Monster, and cannot be Normal Summoned or Set`,
  },
  'invalid-zone': {
    'invalid-zone': () => 'The card cannot go there',
    'summon-elsewhere': ({ player }, words) =>
      `Without an effect, ${words.name(player)} can Normal Summon only to their own field`,
    'zones-full': ({ zone, seat }, words) => `All of ${rowName(zone, seat, words)} are taken`,
    'no-such-slot': ({ zone, seat, slot }, words) =>
      `${slot === 'field' ? 'The Field Zone' : 'The Extra Monster Zone'} is not one of ${rowName(zone, seat, words)}`,
    'slot-taken': ({ zone, seat, slot }, words) =>
      `${placeName({ zone, seat, slot }, words)}${typeof slot === 'number' ? ` ${slot + 1}` : ''} is taken. Choose a free zone`,
    'field-zone': () => 'A Field Spell goes in the Field Zone, and no other card does',
    'needs-main-zone': () => 'A monster is Normal Summoned or Set only in a Main Monster Zone',
    'not-from-extra-deck': () => 'Only a monster summoned from the Extra Deck enters the Extra Monster Zone',
    'pendulum-zone': () => 'Only a Pendulum Monster is activated in a Spell and Trap Zone, and only in the outer two',
    'slot-not-from-hand': () => 'Only a card from the hand is placed in a zone when it is activated',
    'slot-off-field': () => "Off the field a card goes to its owner's pile, so there is no player or zone to choose",
    'position-not-entering': () =>
      'A position is chosen only for a monster that enters the field. For one that is there, change its position',
    'face-down-arrival': () =>
      'Cards in the Graveyard are face-up, and a monster is face-down only in face-down Defense Position',
    'not-for-extra-deck': ({ card }, words) =>
      `${subject(card, words, 'card')} cannot enter the Extra Deck. Of Main Deck cards, only one that is known to be a Pendulum Monster does`,
  },
  'invalid-tributes': {
    'invalid-tributes': () => 'Those are not the right Tributes',
    'repeated-tribute': () => 'A monster can be Tributed only once',
    'opposing-tribute': ({ player }, words) =>
      `Without an effect, ${words.name(player)} can Tribute only their own or their partner's monsters`,
    'tribute-count': ({ card, needed, given }, words) =>
      `${subject(card, words)} takes ${needed === 0 ? 'no' : needed} Tribute${needed === 1 ? '' : 's'}${given === 0 ? '' : `, not ${given}`}`,
  },
  'once-per-turn': {
    'once-per-turn': () => 'That can be done only once a turn',
    'has-attacked': ({ card }, words) => `${subject(card, words)} has already attacked in this turn`,
    'has-normal-summoned': () => "This turn's Normal Summon or Set has already been made",
    'has-moved': ({ card }, words) =>
      `${subject(card, words)} came to the field, changed position or attacked in this turn, so its position must stay`,
  },
  'missing-value': {
    'missing-value': () => 'An ATK or DEF in this battle is not known. Say what it is',
    'unknown-stat': ({ card, stat }, words) =>
      `The ${stat === 'atk' ? 'ATK' : 'DEF'} of ${words.card(card) ?? 'a monster in this battle'} is not known. Say what it is`,
  },
  'invalid-level': {
    'invalid-level': () => 'That penalty cannot be given',
    'no-higher-level': ({ team }, words) => `There is no penalty beyond ${possessive(words.name(team))} fourth offense`,
    'level-too-low': ({ team, count }, words) =>
      `${possessive(words.name(team))} next penalty must be at least that for a ${offenseName(count + 1)}`,
  },
  'invalid-rewind': {
    'invalid-rewind': () => 'The duel cannot be rewound to that moment',
    'not-earlier': () => 'The duel can be rewound only to an earlier moment',
  },
  'invalid-ruling': {
    'invalid-ruling': () => 'That ruling cannot be made',
    'active-too-early': () => 'The referee can choose who is tagged in only from turn 5',
    'active-eliminated': ({ seat }, words) =>
      `${words.name(seat)} has been eliminated, and needs Life Points to be tagged in`,
    'team-out': ({ team }, words) =>
      `Play cannot resume with both of ${possessive(words.name(team))} players eliminated. Give one of them Life Points`,
    'team-disqualified': ({ team }, words) =>
      `Play cannot resume with four offenses against ${words.name(team)}. Pardon one first`,
    'no-such-offense': () => 'There is no such offense to pardon, or it has been pardoned already',
    'changes-nothing': () => 'That correction would change nothing',
  },
  'tag-in-opening': {
    'tag-in-opening': () => 'There is no tagging of any kind in the first four turns',
  },
  'extra-hot-tag': {
    'extra-hot-tag': () => 'The team has no Hot Tag left',
  },
  'benched-attack': {
    'benched-attack': () => 'Only the player who is tagged in can attack',
  },
  'benched-action': {
    'benched-action': () => 'Only the player who is tagged in can make plays',
  },
  'mistimed-tag': {
    'mistimed-tag': () =>
      "A tag belongs just before the team's own turn, and a Hot Tag in a Battle Phase that allows it",
  },
  'invalid-action': {
    'bad-amount': ({ max }) => `The amount must be a whole number from 0 to ${figure(max)}`,
    'bad-reason': () => 'The referee must give a reason, and keep it short',
    'bad-name': () => "A card's name cannot be blank or very long",
    'wrong-results': () => 'Give heads or tails for each coin, and 1 to 6 for each die',
  },
} satisfies Partial<Record<WdfErrorCode, Partial<Lines>>>;

type Listed = { [Code in keyof typeof BY_CODE]: keyof (typeof BY_CODE)[Code] }[keyof typeof BY_CODE];

/** The English line for each reason. This does not compile if the table lacks one. */
export const refusals = /* @__PURE__ */ once(
  (): Lines => Object.assign({}, ...Object.values(BY_CODE)) as Pick<Lines, Listed>,
);

const codes = /* @__PURE__ */ once(() => {
  const pairs = Object.entries(BY_CODE).flatMap(([code, lines]) => Object.keys(lines).map((reason) => [reason, code]));
  return Object.fromEntries(pairs) as Record<keyof Lines, WdfErrorCode>;
});

export const codeOf = (reason: keyof Lines): WdfErrorCode => codes()[reason];

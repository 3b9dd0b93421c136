import { fail, RulesError } from '../../core/result.js';
import type { WdfErrorCode } from '../actions/actions.js';
import type { ActivateAction, CardPlay, MoveAction } from '../actions/card-plays.js';
import { HAND_LIMIT } from '../duel/rules.js';
import { teamOf, type Seat } from '../duel/seats.js';
import { isMonster, ZONES_IN_A_ROW, type Slot } from '../field/card.js';
import type { WdfView } from '../game/view-types.js';
import { findCard, findMonster, findSlot, insist, refuse, type Found } from './cards.js';
import {
  judgeBattle,
  judgeNormalSummon,
  judgePositionChange,
  judgeSpecialSummon,
  needInHand,
  needPossiblePosition,
} from './monsters.js';
import { needLiving, needOwnTurn, type Refused } from './refused.js';

/** An accepted play has its `slot` filled in, so that carrying it out takes no decision. */
export function judgeCardPlay(view: WdfView, action: CardPlay): { ok: true; entry: CardPlay } | Refused {
  try {
    const slot = examine(view, action);
    return { ok: true, entry: slot === undefined ? action : ({ ...action, slot } as CardPlay) };
  } catch (error) {
    if (error instanceof RulesError) return fail(error.code as WdfErrorCode, error.message);
    throw error;
  }
}

/** Returns the zone that the play puts a card in, if it does. */
function examine(view: WdfView, action: CardPlay): Slot | undefined {
  const { player } = action;
  switch (action.type) {
    case 'normal-summon':
      return judgeNormalSummon(view, action);
    case 'special-summon':
      return judgeSpecialSummon(view, action);
    case 'make-token':
      if ((action.details?.kind ?? 'monster') !== 'monster') refuse('invalid-card', 'A Token\'s kind is "monster".');
      return findSlot(view, 'monster', action.seat ?? player, action.slot);
    case 'change-control': {
      const { seat = player } = action;
      if (findMonster(view, player, action.card).seat === seat)
        refuse('invalid-card', `${seat} controls that monster already.`);
      return findSlot(view, 'monster', seat, action.slot);
    }
    case 'set-card': {
      const card = findCard(view, player, action.card, action.details);
      needInHand(card, player);
      if (isMonster(card.face)) refuse('invalid-card', 'A monster is Set with "normal-summon".');
      return spellTrapSlot(view, player, card, action.slot);
    }
    case 'activate':
      return judgeActivation(view, action);
    case 'move':
      return judgeMove(view, action);

    case 'change-position':
      judgePositionChange(view, action);
      break;
    case 'battle':
      judgeBattle(view, action);
      break;
    case 'change-stats':
      if (!findMonster(view, player, action.card).faceUp)
        refuse('invalid-card', 'Only a face-up monster has ATK and DEF to change.');
      break;
    case 'attach': {
      const { id, token } = findCard(view, player, action.card);
      const host = findMonster(view, player, action.to);
      if (token || id === host.id) refuse('invalid-card', 'Xyz material cannot be a Token, or the monster itself.');
      break;
    }
    case 'detach':
      if (findCard(view, player, action.card).zone !== 'material')
        refuse('invalid-card', 'Only Xyz material can be detached.');
      break;
    case 'reveal':
      findCard(view, player, action.card);
      break;
    case 'discard':
      insist(needOwnTurn(view, player, 'discard for the hand limit'));
      if (view.players[player].hand.count <= HAND_LIMIT) {
        refuse('hand-limit', `${player} holds no more than ${HAND_LIMIT} cards. To discard for an effect, use "move".`);
      }
      needInHand(findCard(view, player, action.card), player);
      break;
    default:
      insist(needLiving(view, action.seat ?? player));
  }
  return undefined;
}

function spellTrapSlot(view: WdfView, player: Seat, { id, face: { kind } }: Found, wanted: Slot | undefined): Slot {
  const slot = wanted ?? (kind === 'field-spell' ? 'field' : undefined);
  if (kind && (kind === 'field-spell') !== (slot === 'field')) {
    refuse('invalid-zone', 'A Field Spell goes in the slot "field", and no other card does.');
  }
  return findSlot(view, 'spell-trap', player, slot, [id]);
}

function judgeActivation(view: WdfView, { player, card: ref, details, slot }: ActivateAction): Slot | undefined {
  const card = findCard(view, player, ref, details);
  const { zone, seat, face } = card;
  const isShared = zone === 'spell-trap' || zone === 'graveyard' || zone === 'banished';
  if (isShared ? teamOf(seat) !== teamOf(player) : seat !== player) {
    refuse('invalid-card', `${player} can activate only their own cards, and those in the team's shared zones.`);
  }
  if (card.monster && !card.faceUp) refuse('invalid-card', 'A face-down monster must be turned face-up first.');
  if (zone !== 'hand') {
    return slot === undefined
      ? undefined
      : refuse('invalid-zone', 'Only a card from the hand takes a slot; leave it out.');
  }
  if (!isMonster(face)) return spellTrapSlot(view, player, card, slot);
  if (slot === undefined) return undefined;
  if (!face.pendulum || (slot !== 0 && slot !== ZONES_IN_A_ROW - 1)) {
    refuse(
      'invalid-zone',
      'A monster is activated in a zone only if it is a Pendulum Monster, and only in slot 0 or 4.',
    );
  }
  return findSlot(view, 'spell-trap', player, slot);
}

function judgeMove(view: WdfView, action: MoveAction): Slot | undefined {
  const { player, to, seat = player, slot, position } = action;
  const card = findCard(view, player, action.card);
  if (position && (to !== 'monster' || card.monster)) {
    refuse('invalid-zone', 'Only a monster that enters the field takes a position; see "change-position".');
  }
  if (action.faceUp === false && (to === 'monster' || to === 'graveyard')) {
    refuse('invalid-zone', 'The Graveyard is always face-up, and a monster enters face-down with the position "set".');
  }
  if (to === 'spell-trap') {
    if (card.token && action.faceUp === false) refuse('invalid-card', 'A Token cannot be face-down.');
    return spellTrapSlot(view, seat, card, slot);
  }
  if (to === 'monster') {
    needPossiblePosition(card, position);
    return findSlot(view, to, seat, slot, [card.id]);
  }
  if (slot !== undefined || action.seat) {
    refuse('invalid-zone', "Off the field a card goes to its owner's pile; leave seat and slot out.");
  }
  return undefined;
}

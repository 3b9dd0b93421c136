// How rules version 1 differs from version 2. A duel that began under it goes on following it, so never change this.
import { override, overrideParts, type Override } from '../../core/overrides.js';
import { activate } from '../actions/activate.js';
import { battle } from '../actions/battle.js';
import { normalSummon } from '../actions/normal-summon.js';
import { setCard } from '../actions/set-card.js';
import { specialSummon } from '../actions/special-summon.js';
import { defaultSource, findCard, needChosenCard, needInHand } from '../checks/cards.js';
import { needValidDetails } from '../checks/descriptions.js';
import { findMonsterSlot, findSlot } from '../checks/slots.js';
import { inOwnTurn, isRefereeView, needOwnTurn } from '../checks/timing.js';
import { searchKeyOf } from '../field/decks.js';
import { pieceOf, positionOnArrival, put, replace, toGraveyard } from '../field/zones.js';
import { livesInExtraDeck } from '../model/card.js';
import { isKindAssumed } from '../model/naming.js';

export const version1 = (): Override[] => [
  // The order of a search also depended on the order in which a card's values had been told.
  override(searchKeyOf, () => (_, face) => `${face.name ?? ''}\n${face.passcode ?? 0}\n${JSON.stringify(face)}`),

  // A Pendulum Monster went to the Graveyard like any other card.
  override(toGraveyard, () => (table, piece, reason) => {
    put(table, piece, { zone: 'graveyard' }, reason);
  }),

  // Any monster could take the Extra Monster Zone, and only by naming it.
  override(
    findMonsterSlot,
    () => (view, seat, wanted, arrival) => findSlot(view, 'monster', seat, wanted, arrival?.leaving),
  ),

  // A random card from the hand could be played without an effect.
  override(needChosenCard, () => () => undefined),

  // A card that was first mentioned came from the hand, unless the card itself was described as an Extra Deck monster.
  override(defaultSource, () => (_, card) => (livesInExtraDeck(card) ? 'extra-deck' : 'hand')),

  // Anyone could give details for a hidden card, and details could make a Token a Spell.
  override(needValidDetails, () => () => undefined),

  // Without card data, an Extra Deck card could not be called a Link Monster.
  override(isKindAssumed, () => () => false),

  // A Link Monster that was summoned unseen came in the position that was asked for.
  override(positionOnArrival, () => (_table, _piece, wanted) => wanted),

  // The details of an activation could call a monster in Defense Position a Link Monster.
  overrideParts(activate, (next) => ({
    judge(view, action) {
      const { monster } = findCard(view, action.player, action.card);
      return next.judge(view, monster ? { ...action, details: undefined } : action);
    },
  })),

  // A Spell or Trap could be Set at any time.
  overrideParts(setCard, (next) => ({
    judge: (view, action) => next.judge(view, { ...action, byEffect: true }),
  })),

  // The materials of an Xyz Monster that was used for an Xyz Summon went to the Graveyard.
  overrideParts(specialSummon, (next) => ({
    judge: (view, action) => next.judge(view, { ...action, keepMaterials: action.keepMaterials ?? false }),
  })),

  // A Normal Summon by an effect was the turn team's, came from the hand, and used up the turn's own.
  overrideParts(normalSummon, (next) => ({
    reportable: inOwnTurn,
    judge(view, action) {
      if (action.byEffect && !isRefereeView(view)) {
        needOwnTurn(view, action.player);
        needInHand(findCard(view, action.player, action.card), action.player);
      }
      return next.judge(view, action);
    },
    perform(table, action, recall) {
      next.perform(table, action, recall);
      table.duel.normalSummoned = true;
    },
  })),

  // A battle that paused for an unknown DEF did not spend the attack.
  overrideParts(battle, (next) => ({
    perform(table, action, recall) {
      const attacker = pieceOf(table.duel, action.attacker);
      next.perform(table, action, recall);
      const hasPaused = table.duel.cards.some(({ id, monster }) => id === attacker.id && monster?.pausedAgainst);
      if (hasPaused) replace(table.duel, attacker);
    },
  })),
];

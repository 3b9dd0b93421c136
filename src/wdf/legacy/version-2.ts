// How rules version 2 differs from version 3. A duel that began under it goes on following it, so never change this.
import { isSameJson } from '../../core/frozen.js';
import { override, overrideParts, type Override } from '../../core/overrides.js';
import { isObject } from '../../core/schema.js';
import { needChange } from '../actions/correction.js';
import { move, needPossiblePile } from '../actions/move.js';
import { needNoRitual } from '../actions/normal-summon.js';
import { liftsLoss } from '../actions/ruling.js';
import { specialSummon } from '../actions/special-summon.js';
import { findInOpenZone } from '../checks/cards.js';
import { teamProblems } from '../checks/decks.js';
import { needNoContradiction, needRightToPlaceFaceDown } from '../checks/descriptions.js';
import { forfeit, settleLife } from '../duel/life.js';
import { setInPlace, turnFaceDown } from '../field/position.js';
import { arriveInDeck, possibleDestination } from '../field/zones.js';
import { parseAction } from '../judge/judge.js';
import { needTagNotEarly } from '../judge/offenses.js';
import { placeUnseenCard } from '../judge/unseen.js';
import { noteApplied } from '../referee/penalties.js';

const OBJECT_FIELDS = ['card', 'details', 'destroy', 'damage', 'lp', 'active', 'hotTags', 'offenses'];

function withEmptyListsAsObjects(action: Record<string, unknown>): Record<string, unknown> {
  const lists = OBJECT_FIELDS.filter((field) => isSameJson([], action[field]));
  return lists.length > 0 ? { ...action, ...Object.fromEntries(lists.map((field) => [field, {}])) } : action;
}

const nothing = (): undefined => undefined;

export const version2 = (): Override[] => [
  // An empty list was accepted for an object whose fields are all optional, and records may hold one.
  override(parseAction, (next) => (duel, input) => {
    if (!isObject(input)) return next(duel, input);
    const action = withEmptyListsAsObjects(input);
    return next(duel, isObject(action.play) ? { ...action, play: withEmptyListsAsObjects(action.play) } : action);
  }),

  // Partners whose copies count together could mix names and passcodes without the card data that matches them.
  override(
    teamProblems,
    (next) =>
      (...decks) =>
        next(...decks).filter(({ code }) => code !== 'names-not-checked'),
  ),

  // A pardon lifted no penalty: it gave nothing back, and did not reopen a lost duel. A rewind could bring the penalty back.
  override(noteApplied, () => nothing),
  override(liftsLoss, () => () => false),

  // A tag in the other team's End Phase was an offense.
  override(needTagNotEarly, () => nothing),

  // No `lp-changed` event came with a concession or a failed draw.
  override(forfeit, () => (table, player, reason) => {
    table.duel.players[player].lp = 0;
    settleLife(table, reason);
  }),

  // A card that moved within its Deck got a new id, and excavated cards stayed listed under a card that covered them.
  override(arriveInDeck, () => (_table, _piece, arrived) => arrived),

  // Any card could enter the Extra Deck, either way up, and a Token could be banished face-down.
  override(possibleDestination, () => (_table, _piece, destination) => destination),
  override(needPossiblePile, () => nothing),

  // A Ritual Monster could be Normal Summoned.
  override(needNoRitual, () => nothing),

  // A Trap Monster that was turned face-down stayed in its Monster Zone.
  override(turnFaceDown, () => setInPlace),

  // A card that was picked unseen took the zone of a card of unknown kind.
  override(placeUnseenCard, () => (_table, _viewOf, entry) => entry),

  // A value that contradicted a known one was ignored.
  override(needNoContradiction, () => nothing),

  // A card that was named from an open zone was always a new one.
  override(findInOpenZone, () => nothing),

  // Without decks, a player could describe a card that they put face-down on the other team's side.
  override(needRightToPlaceFaceDown, () => nothing),

  // A correction was accepted although it changed nothing.
  override(needChange, () => nothing),

  // Every material of an Xyz Summon took its own materials along.
  overrideParts(specialSummon, (next) => ({
    judge: (view, action) => next.judge(view, { ...action, keepMaterials: action.keepMaterials ?? true }),
  })),

  // A monster that changed zones went to the player's field, and a Pendulum Monster could be moved to the Graveyard.
  overrideParts(move, (next) => ({
    judge: (view, action) =>
      next.judge(view, action.to === 'monster' ? { ...action, seat: action.seat ?? action.player } : action),
    perform(table, action, recall) {
      next.perform(table, { ...action, byEffect: true }, recall);
    },
  })),
];

// Finds effects that are valid, but can never do anything where they stand.
import { isObject, joinPath, type Problem } from '../../core/schema.js';
import type { Amount } from '../effects/amounts.js';
import type { Condition } from '../effects/conditions.js';
import type { CardEffect } from '../effects/effect.js';
import type { Subject } from '../effects/targets.js';
import { idsOf } from '../table/lists.js';
import type { Fighter } from './fighter.js';

type Node = CardEffect | Condition | Exclude<Amount, number>;

/** What can have happened by the time that an effect is read. */
interface Place {
  /** An Attack can have been declared. */
  readonly isAfterAttacks: boolean;
  /** Power and Health markers can have moved. */
  readonly isAfterMove: boolean;
  /** It can be read during a turn, which setup and Instant Bonuses are not. */
  readonly isInTurn: boolean;
  /** Its player's card can have a Block. */
  readonly canBlock: boolean;
}

const ANY_TIME: Place = { isAfterAttacks: true, isAfterMove: true, isInTurn: true, canBlock: true };
const BETWEEN_TURNS: Place = { isAfterAttacks: false, isAfterMove: false, isInTurn: false, canBlock: false };

const AFTER_ATTACKS = "it belongs in a Block's bonus, in react or in afterwards";
const AFTER_MOVE = 'it belongs in afterwards, in last or in a turn-end passive';
const IN_TURN = 'it belongs on a card or in a passive';
const CAN_BE_YOU: readonly Subject[] = ['you', 'team', 'everyone', 'target'];

export function findIdleEffects(fighter: Fighter): Problem[] {
  const problems: Problem[] = [];
  const tokens = idsOf(fighter.tokens);

  function visit(value: unknown, path: string, place: Place): void {
    if (Array.isArray(value)) for (const [i, item] of value.entries()) visit(item, joinPath(path, i), place);
    if (!isObject(value)) return;
    // The schema has checked the Fighter, in which only effects, amounts and conditions have a `type`.
    const node = 'type' in value ? (value as Node) : undefined;
    const message = node && whyIdle(node, place, tokens);
    if (message) problems.push({ path, message });
    for (const [field, child] of Object.entries(value)) {
      visit(child, joinPath(path, field), node ? placeIn(node, field, place) : place);
    }
  }

  fighter.cards.forEach(({ effects, turned = [], bonus }, i) => {
    const face = { ...BETWEEN_TURNS, isInTurn: true, canBlock: hasBlock([...effects, ...turned]) };
    visit({ effects, turned }, `cards[${i}]`, face);
    visit({ bonus }, `cards[${i}]`, BETWEEN_TURNS);
  });
  fighter.passives?.forEach(({ on, effects }, i) => {
    visit({ effects }, `passives[${i}]`, { ...ANY_TIME, isAfterMove: on === 'turn-end' });
  });
  const { setup, health, forms, counters, bags, attackBonus, armor } = fighter;
  visit({ setup }, '', BETWEEN_TURNS);
  visit({ health, forms, counters, bags, attackBonus, armor }, '', ANY_TIME);
  return problems;
}

const hasBlock = (effects: readonly CardEffect[] = []): boolean =>
  effects.some(
    (effect) =>
      effect.type === 'block' || (effect.type === 'when' && (hasBlock(effect.effects) || hasBlock(effect.otherwise))),
  );

/** The place of what a node holds in one of its fields. */
function placeIn(node: Node, field: string, place: Place): Place {
  const isValuedLate = node.type === 'attack' && node.afterMoving && field === 'amount';
  if (node.type === 'afterwards' || node.type === 'last' || isValuedLate) {
    return { ...place, isAfterAttacks: true, isAfterMove: true };
  }
  const isReply = node.type === 'react' || field === 'success' || field === 'failure';
  return isReply ? { ...place, isAfterAttacks: true } : place;
}

function whyIdle(node: Node, place: Place, tokens: readonly string[]): string | false {
  const whom = 'target' in node ? node.target : 'of' in node ? node.of : undefined;
  if (whom === 'attackers' && !place.isAfterAttacks) {
    return `uses "attackers", but nobody has Attacked yet at this point; ${AFTER_ATTACKS}`;
  }
  switch (node.type) {
    case 'attacks-made':
      if (!place.isInTurn) return `is always 0 outside a turn; ${IN_TURN}`;
      return !place.isAfterAttacks && `is always 0 here, because nobody has Attacked yet; ${AFTER_ATTACKS}`;
    case 'power-gained':
    case 'hp-lost':
      return !place.isAfterMove && `is always 0 here, because nothing has moved yet; ${AFTER_MOVE}`;
    case 'cards-played':
    case 'opponent-starred':
    case 'remove-cards':
      return !place.isInTurn && `needs the cards of a turn, and setup and Instant Bonuses have none; ${IN_TURN}`;
    case 'redirect-attacks':
      return !place.canBlock && "has no Blocked Attack to redirect; it belongs in a Block's bonus";
    case 'attack':
      return (
        Boolean(node.failure?.length) &&
        (node.unblockable === true || !place.isInTurn) &&
        'can never be Blocked, so its failure never happens; a failure belongs on an Attack that a card can Block'
      );
    case 'count':
      return (
        !tokens.includes(node.counter) &&
        typeof node.of === 'string' &&
        !CAN_BE_YOU.includes(node.of) &&
        'is always 0, because only you have this counter; count it for "you", or make it a token'
      );
    default:
      return false;
  }
}

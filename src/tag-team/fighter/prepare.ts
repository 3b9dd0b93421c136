// Compiles a Fighter's definition to the prepared Fighter that the rules play with.
import type { DeckCard } from '../board/board.js';
import type { Cause } from '../board/events.js';
import { readingOf } from '../effects/amounts.js';
import { testOf } from '../effects/conditions.js';
import { scopeOf, type CardEffect } from '../effects/effect.js';
import { counterIndexOf, type Scope } from '../effects/rule.js';
import { copiesOf, idsOf, NONE } from '../table/lists.js';
import type { PreparedCard, PreparedFighter, PreparedIcon, PreparedTrack, Test } from '../table/prepared.js';
import { isTurned } from '../table/table.js';
import type { Card, CounterIcon, Fighter, HealthTrack } from './fighter.js';

/** The events and views of every game share these objects, so an app must not be able to change them. */
const shared = <Shared extends Cause | DeckCard>(value: Shared): Shared => Object.freeze(value);

/** The result can be played only if `report` was never called and `findInconsistencies` finds nothing. */
export function prepare(definition: Fighter, report: Scope['report']): PreparedFighter {
  const { id: fighter, power, firstForm, forms = [], counters = [], tokens = [], bags = [] } = definition;
  const scope = scopeOf(definition, report);

  /** The icons on each space of a track, from `min` up. */
  const layOut = (
    counter: string | null,
    min: number,
    max: number,
    icons: readonly CounterIcon[] = [],
  ): PreparedIcon[][] => {
    const spaces = Array.from({ length: max - min + 1 }, (): PreparedIcon[] => []);
    for (const { at, effects, immediate = false } of icons) {
      const script = scope.scriptOf(effects);
      for (const space of new Set(at)) {
        spaces[space - min]?.push({ cause: shared({ type: 'icon', fighter, counter, space }), script, immediate });
      }
    }
    return spaces;
  };
  const prepareTrack = ({ max, min = 0, start = max, stops = [], icons }: HealthTrack): PreparedTrack => ({
    min,
    max,
    start,
    stops: [...stops],
    icons: layOut(null, min, max, icons),
  });

  const health = definition.health && prepareTrack(definition.health);
  return {
    id: fighter,
    power,
    health,
    forms: forms.map((form) => ({ id: form.id, track: form.health ? prepareTrack(form.health) : health! })),
    firstForm,
    counters: [
      ...counters.map(({ id, start = 0, max, loopsTo, icons }) => ({
        id,
        start,
        max,
        loopsTo,
        icons: layOut(id, 0, max, icons),
      })),
      ...bags.map((bag) => ({
        id: bag.counter,
        start: 0,
        max: copiesOf(bag.tokens).length,
        loopsTo: undefined,
        icons: [],
      })),
    ],
    absorbingCounters: counters.flatMap(({ absorbsLoss }, index) => (absorbsLoss ? index : [])),
    cardCounters: counters.flatMap(({ countsCards }, index) => (countsCards ? index : [])),
    ...prepareBoardAmounts(definition, scope),
    passives: definition.passives?.map(({ on, effects }) => ({ on, script: scope.scriptOf(effects) })) ?? NONE,
    tokens: tokens.map(({ id, start = 0, supply, absorbsAttack = false, defeat }, index) => ({
      id,
      start,
      supply,
      absorbsAttack,
      defeat,
      index,
    })),
    bags: bags.map(({ id: bag, counter, tokens }) => ({
      id: bag,
      key: `${fighter}/${bag}`,
      counterIndex: counterIndexOf(definition, counter),
      contents: copiesOf(tokens),
      tokens: tokens.map(({ id, effects }) => ({
        id,
        cause: shared({ type: 'token', fighter, bag, token: id }),
        script: scope.scriptOf(effects),
      })),
    })),
    setup: scope.scriptOf(definition.setup),
    ...prepareCards(definition, scope),
    boardCause: shared({ type: 'board', fighter }),
    bonusCause: shared({ type: 'bonus', fighter }),
  };
}

function prepareBoardAmounts(
  definition: Fighter,
  scope: Scope,
): Pick<PreparedFighter, 'maxHp' | 'attackBonus' | 'armor'> {
  const { maxHp, attackBonus, armor, counters = [], bags = [] } = definition;
  const plain = idsOf(
    counters.filter((counter) => !counter.readAtTurnStart && !counter.absorbsLoss && !counter.countsCards),
  );
  // `maxHp` may read only plain counters, so that it changes only in step 4.
  const unfitForMax: Scope['forbids'] = (amount) =>
    ('of' in amount || amount.type === 'at-turn-start') &&
    !(amount.type === 'count' && amount.of === 'you' && plain.includes(amount.counter)) &&
    'can read only your own counters, and none that has readAtTurnStart, absorbsLoss or countsCards';
  // Planted tokens change while effects are being declared, so a bonus that counted them would depend on which player
  // is listed first.
  const unfitForBonus: Scope['forbids'] = (amount) =>
    amount.type === 'count' && bags.some(({ counter }) => counter === amount.counter) && 'cannot count planted tokens';
  const unfitForArmor: Scope['forbids'] = (amount) =>
    (['power-gained', 'attacks-made', 'hp-lost'].includes(amount.type) ||
      ('of' in amount && amount.of === 'attackers')) &&
    'cannot read what happens during a turn, because armor reads the board as the turn starts';
  return {
    armor: armor === undefined ? null : readingOf(armor, { ...scope, forbids: unfitForArmor }),
    maxHp: maxHp === undefined ? null : readingOf(maxHp, { ...scope, forbids: unfitForMax }),
    attackBonus:
      attackBonus === undefined ? null : readingOf(attackBonus, { ...scope, hasTarget: true, forbids: unfitForBonus }),
  };
}

function prepareCards(definition: Fighter, scope: Scope): Pick<PreparedFighter, 'cards' | 'buildCards'> {
  const { id: fighter, cards } = definition;
  const prepared = [cards.find((card) => card.starting) ?? cards[0]!, ...cards].map((card, number): PreparedCard => {
    const { id, effects, turned, bonus, countsAs = 1 } = card;
    const starred = number === 0;
    return {
      id,
      starred,
      owner: fighter,
      number,
      shown: shared({ id, starred }),
      front: scopeOf(definition, scope.report, turned !== undefined).scriptOf(effects, true),
      back: turned ? scope.scriptOf(turned, true) : null,
      cancels: faceTest(card, scope, ({ type }) => type === 'cancel'),
      cancelsByAttack: faceTest(card, scope, (effect) => effect.type === 'attack' && effect.cancels === true),
      blocks: faceTest(card, scope, ({ type }) => type === 'block'),
      countsAs,
      bonus: scope.scriptOf(bonus),
      cause: shared({ type: 'card', fighter, card: id }),
      blockCause: shared({ type: 'block', fighter, card: id }),
    };
  });
  const unstarred = ({ copies, starting }: Card, i: number): PreparedCard[] =>
    Array<PreparedCard>(starting ? copies - 1 : copies).fill(prepared[i + 1]!);
  return { cards: prepared, buildCards: cards.flatMap(unstarred) };
}

/**
 * A test of whether the face that is up has such an effect once its conditions are evaluated; `null` if the card has no
 * such effect anywhere.
 */
function faceTest(card: Card, scope: Scope, isSuch: (effect: CardEffect) => boolean): Test | null {
  const branch = (test: Test, ifSo?: readonly CardEffect[], ifNot?: readonly CardEffect[]): Test[] => {
    const [then, otherwise] = [testsIn(ifSo), testsIn(ifNot)];
    if (then.length + otherwise.length === 0) return [];
    return [(source) => (test(source) ? then : otherwise).some((has) => has(source))];
  };
  const testsIn = (effects: readonly CardEffect[] = []): Test[] =>
    effects.flatMap((effect) => {
      if (effect.type === 'when') return branch(testOf(effect.condition, scope), effect.effects, effect.otherwise);
      return isSuch(effect) ? [() => true] : [];
    });
  return branch((source) => isTurned(source.you, source.card!), card.turned, card.effects)[0] ?? null;
}

import fc from 'fast-check';
import { storedFighter } from './homebrew.js';

// Every homebrew Fighter uses the same ids for its parts, so that any generated effect names something that it has.
const COUNTER = 'heat';
const BAG = 'tricks';
const PLANTED = 'planted';
/** This token can be placed, moved and returned. */
const MARK = 'mark';
/** This token is only ever moved, so the number in play is constant. */
const BATON = 'baton';
const FORMS = ['sun', 'moon', 'star'];

const pick = fc.constantFrom;
const flag = fc.boolean();
const seldom = pick(false, false, true);
const int = (min, max) => fc.integer({ min, max });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const weighted = (...entries) => fc.oneof(...entries.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const shape = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const kind = (type, required = {}, optional = {}) => shape({ type: pick(type), ...required }, optional);

const token = pick(MARK, BATON);
const teammate = pick('you', 'partner');
const targetOf = (...more) =>
  weighted(
    [3, pick('you', 'partner', 'opponent')],
    [2, pick('team', 'opposing-partner', 'opponents', 'others', 'everyone', 'weakest-opponent', ...more)],
    [1, shape({ holder: token })],
  );
const target = targetOf('attackers');

const bands = fc
  .uniqueArray(fc.tuple(int(0, 12), int(0, 4)), { selector: ([from]) => from, minLength: 1, maxLength: 3 })
  .map((all) => all.toSorted(([a], [b]) => a - b));

function amountOf(of, { counters = [COUNTER, PLANTED, MARK, BATON], readsTurn = true } = {}) {
  const atStart = weighted(
    [3, int(0, 4)],
    [1, kind('power', { of })],
    [1, kind('count', { counter: pick(...counters), of })],
    [
      2,
      fc.oneof(
        shape({ type: pick('power-now', ...(readsTurn ? ['power-gained', 'attacks-made'] : [])), of }),
        kind('cards-played', { of }, { inLast: int(0, 3) }),
      ),
    ],
  );
  const leaf = readsTurn ? weighted([6, atStart], [1, kind('hp-lost', { of })]) : atStart;
  const reading = fc.oneof(leaf, kind('hp', { of }));
  return weighted(
    [8, int(0, 4)],
    [4, leaf],
    [2, shape({ type: pick('plus', 'minus', 'times', 'min', 'max'), left: leaf, right: leaf })],
    [1, kind('half', { amount: reading })],
    [1, fc.oneof(kind('at-turn-start', { amount: atStart }), kind('banded', { amount: reading, bands }))],
  );
}
const amount = amountOf(target);
const aimedAmount = amountOf(fc.oneof(target, pick('target')));
const attackBonus = amountOf(fc.oneof(target, pick('you', 'target')), { counters: [COUNTER, MARK, BATON] });
const armor = fc.oneof(int(1, 3), amountOf(targetOf(), { readsTurn: false }));
const maxHp = kind('minus', { left: int(5, 25), right: kind('count', { counter: pick(COUNTER), of: pick('you') }) });
const aimed = (type, optional = {}) => kind(type, { amount: aimedAmount, target }, optional);

function conditionOf(hasForms) {
  const simple = fc.oneof(
    kind('range', { amount }, { min: int(0, 2), max: int(2, 9) }),
    kind('holds', { token, target }),
    kind('opponent-starred'),
    ...(hasForms ? [kind('in-form', { form: pick(...FORMS) })] : []),
  );
  return weighted(
    [4, simple],
    [1, kind('not', { condition: simple })],
    [2, shape({ type: pick('all', 'any'), conditions: list(simple, 1, 2) })],
  );
}

/** Lists of effects: `effects` for bonuses, icons and tokens, and `face` for a card. */
function vocabulary({ hasForms, canTurn }) {
  const condition = conditionOf(hasForms);
  const by = weighted([3, teammate], [1, pick('opponent', 'opposing-partner')]);
  const attack = (bonuses = {}) =>
    kind('attack', {}, { target, by, amount: aimedAmount, unblockable: seldom, afterMoving: seldom, ...bonuses });
  const flat = [
    [10, kind('attack')],
    [8, attack()],
    [1, kind('attack', { afterMoving: pick(true), amount: kind('half', { amount: kind('hp', { of: pick('you') }) }) })],
    [6, aimed('damage')],
    [1, aimed('damage', { sole: flag })],
    [10, aimed('heal')],
    [8, aimed('gain-power')],
    [2, aimed('lose-power')],
    [2, kind('set-power', { amount })],
    [3, kind('transfer-power', { amount, to: teammate })],
    [1, kind('set-hp', { amount: int(1, 20) })],
    [1, kind('when', { condition, effects: list(kind('knock-out', { target }), 0, 1) })],
    [1, kind('ignore-health', { target }, { lossesOnly: flag })],
    [5, kind('gain-counter', { counter: pick(COUNTER), amount })],
    [2, shape({ type: pick('lose-counter', 'set-counter'), counter: pick(COUNTER), amount })],
    [4, kind('place-token', { token: pick(MARK), target })],
    [6, kind('move-token', { token, target })],
    [1, kind('return-tokens', { token: pick(MARK), target })],
    [10, shape({ type: pick('plant', 'unleash'), bag: pick(BAG) })],
    [2, kind('redirect-attacks', { target })],
    [3, shape({ type: pick('reverse-loss', 'double-next-card', 'remove-cards') })],
    ...(hasForms ? [[3, fc.oneof(kind('change-form', { form: pick(...FORMS) }), kind('next-form'))]] : []),
    ...(hasForms ? [[2, kind('retire-form')]] : []),
    ...(canTurn ? [[25, kind('turn-card')]] : []),
  ];
  const inner = list(weighted(...flat), 1, 2);
  const effect = weighted(
    ...flat,
    [6, attack({ success: inner, failure: inner })],
    [2, kind('steal-heals', {}, { success: inner, target })],
    [2, kind('transfer-power', { amount, to: teammate, failure: inner })],
    [3, kind('last', { effects: inner })],
    [5, kind('when', { condition, effects: inner }, { otherwise: inner })],
  );
  const effects = list(effect, 1, 2);
  const reward = shape({ type: pick('gain-power', 'heal'), amount: int(1, 3), target: teammate });
  const onCard = weighted(
    [24, effect],
    [6, kind('block', {}, { success: fc.oneof(effects, list(reward, 1, 2)) })],
    [1, kind('block', { failure: effects }, { success: effects })],
    [1, kind('cancel')],
    [1, kind('attack', { cancels: pick(true) }, { target, by: teammate, afterMoving: seldom, success: inner })],
    [3, kind('react', { trigger: pick('attacked', 'no-opponent-attacks'), effects })],
    [3, kind('react', { trigger: pick('opponent-blocks', 'opponent-heals'), effects })],
    [3, kind('afterwards', { effects })],
  );
  const branch = kind('when', { condition, effects: list(onCard, 1, 2) }, { otherwise: list(onCard, 1, 2) });
  return { effects, face: list(weighted([9, onCard], [1, branch]), 1, 3) };
}

/** Spaces are generated before the track's length is known, and then wrapped to fit it. */
const wrap = (spaces, min, max) => [...new Set(spaces.map((space) => min + (space % (max - min + 1))))];
const wrapIcons = (icons, min, max) => icons.map((icon) => ({ ...icon, at: wrap(icon.at, min, max) }));
const spaces = (least) => list(int(0, 40), least, 3);

function healthTrack(effects) {
  return shape(
    { max: int(6, 30), stops: spaces(0), icons: list(shape({ at: spaces(1), effects }), 0, 2) },
    { min: int(-2, 0), start: weighted([5, int(6, 30)], [1, pick('power')]) },
  ).map(({ stops, icons, ...track }) => ({
    ...track,
    ...(track.start > track.max && { start: track.max }),
    stops: wrap(stops, track.min ?? 0, track.max),
    icons: wrapIcons(icons, track.min ?? 0, track.max),
  }));
}

function counter(effects) {
  return shape(
    { id: pick(COUNTER), max: int(2, 6), icons: list(shape({ at: spaces(1), effects }, { immediate: flag }), 0, 2) },
    { start: int(0, 2), loopsTo: int(0, 2), readAtTurnStart: flag, absorbsLoss: seldom, countsCards: seldom },
  ).map((track) => ({ ...track, icons: wrapIcons(track.icons, 0, track.max) }));
}

const tokens = fc.tuple(
  shape(
    { id: pick(MARK), supply: int(3, 5) },
    { start: int(0, 1), absorbsAttack: flag, defeat: shape({ at: pick(3) }, { outranksKo: flag }) },
  ),
  shape({ id: pick(BATON), supply: pick(2), start: int(1, 2) }, { absorbsAttack: flag }),
);

/** Names the cards, and gives the first one, the Starting Card, enough copies to make ten cards. */
function deck([first, ...rest]) {
  const copies = 10 - rest.reduce((sum, card) => sum + card.copies, 0);
  return [{ ...first, copies, starting: true }, ...rest].map((card, i) => ({
    id: `card-${i}`,
    name: `Card ${i}`,
    ...card,
  }));
}

function definition(hasForms) {
  const { effects, face } = vocabulary({ hasForms, canTurn: false });
  const health = healthTrack(effects);
  const card = shape({ copies: int(1, 2), effects: face }, { bonus: fc.oneof(pick([]), effects), countsAs: int(0, 3) });
  const twoFaced = shape({ copies: pick(1), effects: vocabulary({ hasForms, canTurn: true }).face, turned: face });
  const tricks = list(shape({ copies: int(1, 3), effects }), 1, 2).map((all) =>
    all.map((trick, i) => ({ id: `trick-${i}`, ...trick })),
  );
  const forms = fc.tuple(...FORMS.map((id) => shape({ id: pick(id) }, { health })));
  const board = shape(
    {
      power: int(0, 4),
      health,
      counters: fc.tuple(counter(effects)),
      tokens,
      bags: fc.tuple(shape({ id: pick(BAG), counter: pick(PLANTED), tokens: tricks })),
      cards: fc.tuple(card, list(card, 1, 3), list(twoFaced, 0, 1)).map((cards) => deck(cards.flat())),
      ...(hasForms && { forms }),
    },
    { setup: effects, ...(hasForms && { firstForm: pick({ by: 'choice' }, { by: 'chance', bag: 'sky' }) }) },
  );
  const passives = list(shape({ on: pick('turn-end', 'attacked'), effects }), 1, 2);
  // Only some boards have these, so that many turns are still decided by the cards alone.
  const abilities = weighted([3, pick({})], [1, shape({ armor })], [1, shape({ passives }, { armor })]);
  return fc.tuple(board, abilities).map(([parts, more]) => ({ ...parts, ...more }));
}

/** A maximum can read only a plain counter. */
const withMaxHp = ([
  {
    counters: [{ readAtTurnStart, absorbsLoss, countsCards, ...plain }],
    ...parts
  },
  maxHp,
]) => ({ ...parts, counters: [plain], maxHp });

const formless = definition(false);
const boards = weighted([3, formless], [1, fc.tuple(formless, maxHp).map(withMaxHp)], [2, definition(true)]);
const definitions = weighted(
  [3, boards],
  [1, fc.tuple(boards, attackBonus).map(([parts, attackBonus]) => ({ ...parts, attackBonus }))],
);

/** A valid Fighter with this id, drawn from the whole vocabulary. */
export const homebrewFighter = (id) => definitions.map((parts) => storedFighter({ id, name: id, ...parts }));

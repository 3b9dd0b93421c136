import * as t from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';

const jab = { id: 'jab', name: 'Jab', copies: 1, starting: true, effects: [] };
const hook = { id: 'hook', name: 'Hook', copies: 9, effects: [] };
const boxer = { format: 1, id: 'boxer', name: 'Boxer', power: 2, health: { max: 12 }, cards: [jab, hook] };
const card = (fields) => ({ cards: [{ ...jab, ...fields }, hook] });
const health = (fields) => ({ health: { max: 12, ...fields } });
const rage = { id: 'rage', max: 5 };
const belt = { id: 'belt', supply: 1 };
const trick = { id: 'feint', copies: 1, effects: [] };
const bag = { id: 'tricks', counter: 'ready', tokens: [trick] };

function expectProblem(fields, path, message) {
  const parsed = t.parseFighter({ ...boxer, ...fields });
  expect(parsed).toMatchObject({ ok: false, error: { code: 'invalid-fighter', path } });
  expect(parsed.problems).toEqual([{ path, message: expect.stringMatching(message) }]);
}

test('the Fighter that these tests break is sound', () => {
  expect(t.parseFighter({ ...boxer, counters: [rage], tokens: [belt], bags: [bag] }).ok).toBe(true);
});

describe('a board or deck with a problem', () => {
  test.each([
    ['id', /lower-case.*not "Big Joe"/, { id: 'Big Joe' }],
    ['name', /at least 1 character/, { name: '' }],
    ['power', /whole number, not 1.5/, { power: 1.5 }],
    ['power', /at most 99, not 100/, { power: 100 }],
    ['hp', /not a known field.*health/, { hp: 12 }],
    ['health', /missing.*every form/, { health: undefined }],
    ['health', /missing.*every form/, { health: undefined, forms: [{ id: 'up', health: { max: 3 } }, { id: 'down' }] }],
    ['health.start', /from 1 to 12, not 13/, health({ start: 13 })],
    ['health.start', /number or "power", not "top"/, health({ start: 'top' })],
    ['health.stops', /from 0 to 12, not -1/, health({ stops: [-1] })],
    ['health.icons[0].at', /from 0 to 12, not 13/, health({ icons: [{ at: [13], effects: [] }] })],
    ['forms[0].health.stops', /from 0 to 12, not 13/, { forms: [{ id: 'up', ...health({ stops: [13] }) }] }],
    ['forms', /"up" twice/, { forms: [{ id: 'up' }, { id: 'up' }] }],
    ['firstForm', /needs forms/, { firstForm: { by: 'choice' } }],
    ['firstForm.by', /"choice" or "chance", not "dice"/, { firstForm: { by: 'dice' } }],
    ['counters[0].start', /from 0 to 5, not 6/, { counters: [{ ...rage, start: 6 }] }],
    ['counters[0].loopsTo', /from 0 to 5, not 6/, { counters: [{ ...rage, loopsTo: 6 }] }],
    ['counters[0].icons[0].at', /from 0 to 5, not 6/, { counters: [{ ...rage, icons: [{ at: [6], effects: [] }] }] }],
    ['counters', /"rage" twice/, { counters: [rage, rage] }],
    ['tokens', /"belt" twice/, { tokens: [belt, belt] }],
    ['tokens[0].start', /from 0 to 1, not 2/, { tokens: [{ ...belt, start: 2 }] }],
    ['tokens[0].defeat.at', /from 1 to 1, not 2/, { tokens: [{ ...belt, defeat: { at: 2 } }] }],
    ['bags', /"tricks" twice/, { bags: [bag, { ...bag, counter: 'set' }] }],
    ['bags[0].tokens', /"feint" twice/, { bags: [{ ...bag, tokens: [trick, trick] }] }],
    ['cards', /10 copies in all, not 11/, card({ copies: 2 })],
    ['cards', /exactly one starting card, not 0/, card({ starting: false })],
    ['cards', /exactly one starting card, not 2/, { cards: [jab, { ...hook, starting: true }] }],
    ['cards', /"boxer\/hook" twice/, card({ id: 'hook' })],
    ['cards[0].id', /card id.*not "Jab!"/, card({ id: 'Jab!' })],
    ['cards[1].copies', /must be 1 .*turns over/, { cards: [jab, { ...hook, turned: [] }] }],
    ['cards[0].bonus[0].type', /not "block"/, card({ bonus: [t.block()] })],
    ['cards[0].countsAs', /at least 0, not -1/, card({ countsAs: -1 })],
    ['cards[0].bonus[0].cancels', /card's face/, card({ bonus: [t.attack({ cancels: true })] })],
    ['maxHp', /without forms/, { maxHp: 5, forms: [{ id: 'up' }] }],
    ['maxHp.right', /only your own counters/, { maxHp: t.minus(12, t.power()) }],
    ['maxHp', /only your own counters/, { maxHp: t.atTurnStart(5) }],
    ['maxHp', /only your own counters/, { counters: [rage], maxHp: t.count('rage', 'partner') }],
    ['maxHp', /only your own counters/, { tokens: [belt], maxHp: t.count('belt') }],
    ...['readAtTurnStart', 'absorbsLoss', 'countsCards'].map((flag) => [
      'maxHp',
      new RegExp(flag),
      { counters: [{ ...rage, [flag]: true }], maxHp: t.count('rage') },
    ]),
    ['attackBonus', /planted tokens/, { bags: [bag], attackBonus: t.count('ready') }],
    ['attackBonus.counter', /"rage".*declare/, { attackBonus: t.count('rage') }],
    ['provisional', /at least 1 character/, { provisional: '' }],
    ['provisional', /not true/, { provisional: true }],
    ['meta', /large|long|characters/, { meta: 'x'.repeat(10_001) }],
    ['cards[0].meta', /large|values/, card({ meta: Array(201).fill(0) })],
    ['meta', /deep|nested/, { meta: [[[[[[[[[[0]]]]]]]]]] }],
    ['setup[0].type', /not "cancel"/, { setup: [t.cancel()] }],
    ['setup[0]', /turned face/, { setup: [t.turnCard()] }],
    ['setup[0].counter', /"rag".*use "rage"/, { counters: [rage], setup: [t.gainCounter('rag')] }],
    ['setup[0].counter', /"belt".*use "rage"/, { counters: [rage], tokens: [belt], setup: [t.gainCounter('belt')] }],
  ])('%s: %s', (path, message, fields) => expectProblem(fields, path, message));
});

describe("a card's effect with a problem", () => {
  test.each([
    ['.type', /"attack".*not "dance"/, { type: 'dance' }],
    ['.target', /is missing/, { type: 'heal', amount: 1 }],
    ['.target', /"opponent".*not "enemy"/, t.damage(1, 'enemy')],
    ['.amount', /at least 0, not -1/, t.heal(-1)],
    ['.amount', /a number.*not "2"/, t.heal('2')],
    ['.amount.type', /"power".*not "luck"/, t.heal({ type: 'luck' })],
    ['.amount.right.of', /"partner".*not "me"/, t.heal(t.plus(1, t.power('me')))],
    ['.amount.counter', /"rage".*declare/, t.heal(t.count('rage'))],
    ['.piercing', /not a known field/, t.attack({ piercing: true })],
    ['.by', /"opposing-partner".*not "opponents"/, t.attack({ by: 'opponents' })],
    ['.cancels', /can be Blocked/, t.attack({ cancels: true, unblockable: true })],
    ['.cancels', /by your team/, t.attack({ cancels: true, by: 'opponent' })],
    ['.effects[0].cancels', /card's face/, t.afterwards(t.attack({ cancels: true }))],
    ['.success[0].cancels', /card's face/, t.block(t.attack({ cancels: true }))],
    ['.failure[0].type', /not "block"/, t.blockOrElse([], [t.block()])],
    ['.failure[0].type', /not "cancel"/, t.transferPower(1, 'partner', { failure: [t.cancel()] })],
    ['.target.holder', /"belt".*declare/, t.stealHealsFor({ holder: 'belt' })],
    ['.amount.bands', /above the one before/, t.heal(t.banded(t.hp(), [2, 1], [2, 3]))],
    ['.amount.bands', /at least 1/, t.heal(t.banded(t.hp()))],
    ['.amount.inLast', /at least 0, not -1/, t.heal(t.cardsPlayed('you', -1))],
    ['.success[0].type', /not "block"/, t.attack({ success: [t.block()] })],
    ['.condition.type', /"range".*not "attack"/, t.when(t.attack(), [])],
    ['.condition.form', /"bear".*declare/, t.when(t.inForm('bear'), [])],
    ['.condition.amount.of', /"target" only/, t.when(t.atLeast(t.hp('target'), 1), [])],
    ['.condition.max', /at least 5/, t.when(t.between(t.hp(), 5, 2), [])],
    ['.trigger', /"attacked".*not "healed"/, t.react('healed')],
    ['.token', /"belt".*declare/, t.placeToken('belt', 'you')],
    ['.target.holder', /"belt".*declare/, t.heal(1, { holder: 'belt' })],
    ['.bag', /"tricks".*declare/, t.unleash('tricks')],
    ['', /needs forms/, t.nextForm()],
    ['', /needs forms/, t.retireForm()],
    ['', /turned face/, t.turnCard()],
    ['', /must be an object, not a function/, t.attack],
  ])('effects[0]%s: %s', (path, message, effect) => {
    expectProblem(card({ effects: [effect] }), `cards[0].effects[0]${path}`, message);
  });
});

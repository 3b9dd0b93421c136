import * as t from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';

const definitionOf = ({ effects = [], turned, bonus, ...board }) => ({
  id: 'idler',
  name: 'Idler',
  power: 1,
  health: { max: 10 },
  counters: [{ id: 'rage', max: 3 }],
  tokens: [{ id: 'mark', supply: 3 }],
  cards: [
    { id: 'wait', name: 'Wait', copies: 9, starting: true, effects: [] },
    { id: 'try', name: 'Try', copies: 1, effects, ...(turned && { turned }), ...(bonus && { bonus }) },
  ],
  ...board,
});

const thorns = t.damage(2, 'attackers');
const drain = t.heal(t.hpLost('opponent'));
const redirect = t.redirectAttacks('partner');
const face = 'cards[1].effects[0]';

it.each([
  [face, /"attackers".*Block's bonus/, { effects: [thorns] }],
  ['cards[1].turned[0]', /"attackers"/, { turned: [thorns] }],
  [`${face}.otherwise[0]`, /"attackers"/, { effects: [t.when(t.opponentStarred(), [], [thorns])] }],
  [`${face}.condition`, /"attackers"/, { effects: [t.when(t.holds('mark', 'attackers'), [t.attack()])] }],
  [`${face}.amount`, /"attackers"/, { effects: [t.heal(t.power('attackers'))] }],
  [`${face}.amount`, /always 0.*afterwards/, { effects: [t.heal(t.attacksMade('opponent'))] }],
  [`${face}.amount`, /always 0.*turn-end passive/, { effects: [drain] }],
  [`${face}.success[0].amount`, /always 0/, { effects: [t.attack({ success: [drain] })] }],
  [`${face}.effects[0].amount`, /always 0/, { effects: [t.react('attacked', t.heal(t.powerGained()))] }],
  ['passives[0].effects[0].amount', /always 0/, { passives: [{ on: 'attacked', effects: [drain] }] }],
  [face, /Block's bonus/, { effects: [redirect] }],
  [face, /never be Blocked/, { effects: [t.attack({ unblockable: true, failure: [t.heal(1)] })] }],
  [`${face}.amount`, /only you have/, { effects: [t.heal(t.count('rage', 'opponent'))] }],
  ['cards[1].bonus[0]', /cards of a turn/, { bonus: [t.removeCards()] }],
  ['cards[1].bonus[0]', /Block's bonus/, { effects: [t.block()], bonus: [redirect] }],
  ['setup[0].amount', /cards of a turn/, { setup: [t.heal(t.cardsPlayed())] }],
  ['setup[0].condition', /cards of a turn/, { setup: [t.when(t.opponentStarred(), [t.heal(1)])] }],
  ['setup[0].effects[0].amount', /outside a turn/, { setup: [t.last(t.heal(t.attacksMade()))] }],
])('%s is refused in code, and loads with a warning from storage: %s', (path, reason, parts) => {
  const definition = definitionOf(parts);
  expect(() => t.defineFighter(definition)).toThrow(reason);
  expect(() => t.defineFighter(definition)).toThrow(path);

  const { fighter, warnings } = t.parseFighter(JSON.stringify({ format: 2, ...definition }));
  expect(warnings).toEqual([{ path, message: expect.stringMatching(reason) }]);
  expect(t.parseFighter(fighter).warnings).toEqual(warnings);
});

it.each([
  ["in a Block's bonus", { effects: [t.block(thorns, redirect)] }],
  ['beside a Block in a branch', { effects: [redirect, t.when(t.opponentStarred(), [t.block()])] }],
  ['in a reaction', { effects: [t.react('attacked', thorns, t.heal(t.attacksMade('opponent')))] }],
  ['after THEN', { effects: [t.afterwards(thorns, drain)] }],
  ["in last, inside an Attack's bonus", { effects: [t.attack({ success: [t.last(drain)] })] }],
  ['in an Attack that is valued after moving', { effects: [t.attack({ afterMoving: true, amount: t.hpLost() })] }],
  ['on an icon', { health: { max: 10, icons: [{ at: [5], effects: [thorns, drain, redirect] }] } }],
  ['in an attacked passive', { passives: [{ on: 'attacked', effects: [thorns] }] }],
  ['in a turn-end passive', { passives: [{ on: 'turn-end', effects: [thorns, drain] }] }],
  ["counting another Fighter's tokens", { effects: [t.heal(t.count('mark', 'opponent'))] }],
  ['in meta, which is not read', { meta: t.count('rage', 'opponent') }],
])('the same effects are accepted %s', (_, parts) => {
  expect(t.parseFighter(t.defineFighter(definitionOf(parts))).warnings).toEqual([]);
});

it.each([
  ['armor', /as the turn starts/, { armor: t.hpLost() }],
  ['armor.amount', /as the turn starts/, { armor: t.atTurnStart(t.powerGained()) }],
  ['armor.left', /as the turn starts/, { armor: t.min(t.power('attackers'), 2) }],
  [
    `${face}.effects[0].amount.amount`,
    /start of the turn/,
    { effects: [t.afterwards(t.heal(t.atTurnStart(t.hpLost())))] },
  ],
])('%s cannot read what the turn has done', (path, reason, parts) => {
  const { problems } = t.parseFighter({ format: 3, ...definitionOf(parts) });
  expect(problems).toEqual([{ path, message: expect.stringMatching(reason) }]);
});

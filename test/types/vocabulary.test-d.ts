import { joan } from 'tag-team-rules/fighters';
import * as t from 'tag-team-rules/tag-team';

const jab: t.Card = { id: 'jab', name: 'Jab', copies: 10, starting: true, effects: [] };
const boxer: t.FighterDefinition = { id: 'boxer', name: 'Boxer', power: 2, health: { max: 12 }, cards: [jab] };
const onCard = (...effects: t.CardEffect[]) => t.defineFighter({ ...boxer, cards: [{ ...jab, effects }] });
const strong = t.atLeast(t.power(), 8);

// Right use compiles, with builders or as plain data.
onCard(
  t.attack({ target: 'opponents', amount: t.plus(t.power(), t.hp('target')), success: [t.when(strong, [t.heal(1)])] }),
  t.block(t.gainPower(1, { holder: 'belt' }), t.attack()),
  t.when(t.not(strong), [t.block()], [t.cancel()]),
  t.when(strong, [t.attack()], [t.block()]),
  t.react('attacked', t.damage(2)),
  t.afterwards(t.last(t.damage(t.half(t.hp('target')), 'opponent'))),
  { type: 'heal', amount: 2, target: 'partner' },
);

// Targets, amounts, conditions and effects are not interchangeable.
// @ts-expect-error: not a target
t.damage(1, 'enemy');
// @ts-expect-error: only an amount can read `target`
t.heal(1, 'target');
// @ts-expect-error: the amount comes first
t.heal('partner', 2);
// @ts-expect-error: a condition is not an amount
t.heal(strong);
// @ts-expect-error: an amount is not a condition
t.when(t.power(), [t.attack()]);
// @ts-expect-error: a condition is not an effect
onCard(strong);
// @ts-expect-error: a bound is a plain number
t.atLeast(t.hp(), t.power());
// @ts-expect-error: a builder must be called
onCard(t.attack);
// @ts-expect-error: a branch takes a list
t.when(strong, t.attack());

// The vocabulary is closed.
// @ts-expect-error: no such effect
onCard({ type: 'dance' });
// @ts-expect-error: an effect written as data has no defaults
onCard({ type: 'heal', amount: 1 });
// @ts-expect-error: no such option
t.attack({ piercing: true });
// @ts-expect-error: no such trigger
t.react('healed', t.attack());
// @ts-expect-error: one Fighter makes an Attack
t.attack({ by: 'team' });
// @ts-expect-error: a Transfer stays in the team
t.transferPower(1, 'opponent');
// @ts-expect-error: a token needs a target
t.placeToken('belt');

// Block, Cancel, reactions and THEN belong on a card's face only.
// @ts-expect-error: in a Block's bonus
t.block(t.block());
// @ts-expect-error: in an Attack's bonus
t.attack({ success: [t.cancel()] });
// @ts-expect-error: hidden in a branch
t.block(t.when(strong, [t.heal(1)], [t.cancel()]));
// @ts-expect-error: after THEN
t.afterwards(t.afterwards());
// @ts-expect-error: in a reaction
t.react('attacked', t.block());
// @ts-expect-error: in an Instant Bonus
t.defineFighter({ ...boxer, cards: [{ ...jab, bonus: [t.block()] }] });
// @ts-expect-error: on an icon
t.defineFighter({ ...boxer, health: { max: 12, icons: [{ at: [6], effects: [t.react('attacked')] }] } });
// @ts-expect-error: at setup
t.defineFighter({ ...boxer, setup: [t.cancel()] });

// Definitions.
// @ts-expect-error: no cards
t.defineFighter({ id: 'boxer', name: 'Boxer', power: 2, health: { max: 12 } });
// @ts-expect-error: no such field
t.defineFighter({ ...boxer, hp: 12 });
// @ts-expect-error: chance needs a bag
t.defineFighter({ ...boxer, firstForm: { by: 'chance' } });
// @ts-expect-error: only a special track's icon can be immediate
t.defineFighter({ ...boxer, health: { max: 12, icons: [{ at: [6], immediate: true, effects: [] }] } });
// @ts-expect-error: a definition is not a Fighter until it is checked
t.createGame({ draft: { roster: [boxer] }, seed: '' });
// @ts-expect-error: a Fighter is read-only
joan.power = 9;
// @ts-expect-error: a parsed Fighter is there only on success
void t.parseFighter('{}').fighter;

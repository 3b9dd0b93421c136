import { baseSet, joan, milady, shango } from 'tag-team-rules/fighters';
import * as t from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';

const seen = { definitions: baseSet };
const cards = baseSet.flatMap((fighter) => fighter.cards);
const bonus = { type: 'bonus', fighter: 'milady' } as const;
const knockedOut = { type: 'knocked-out', fighter: 'joan' } as const;
const unleashed = (token: string): t.TagTeamEvent => ({
  type: 'unleashed',
  fighter: 'milady',
  bag: 'schemes',
  token,
  cause: bonus,
});
const received = (counter: string): t.TagTeamEvent => ({
  type: 'counter-changed',
  fighter: 'milady',
  counter,
  from: 0,
  to: 1,
  cause: bonus,
});

describe('a partial language', () => {
  it.each<t.TagTeamLanguage>([{}, { events: {}, effects: {}, amounts: {}, names: {} }])('%j is English', (language) => {
    const text = t.createText(language);
    expect(cards.map((card) => text.describeCard(card))).toEqual(cards.map((card) => t.describeCard(card)));
    expect(shango.tokens!.map((token) => text.describeToken(token))).toEqual(
      shango.tokens!.map((token) => t.describeToken(token)),
    );
    expect([[t.heal(1)], []].map((effects) => text.describeEffects(effects))).toEqual(['Heal 1.', 'No effect.']);
    expect(text.describeEvent(knockedOut, seen)).toBe('Joan suffered a KO.');
  });

  it('has its lines used inside English ones, and English ones inside its own', () => {
    const { describeEffects, describeEvent } = t.createText({
      effects: { heal: ({ amount }, words) => `mend ${words.amount(amount, 'their')}` },
      amounts: {
        number: (amount) => `#${amount}`,
        plus: ({ left, right }, words) => `${words.amount(left)}+${words.amount(right)}`,
      },
      causes: { bonus: () => 'for free' },
    });
    expect(describeEffects([t.block(t.heal(t.plus(t.hp('target'), 1)), t.gainPower(2))])).toBe(
      'Block. If it succeeds, mend their HP+#1 and gain #2 Power.',
    );
    expect(describeEvent(received('aflame'), seen)).toBe('Milady received 1 Aflame token (for free).');
  });

  it('never words a negation as the condition itself', () => {
    const { describeEffects } = t.createText({ conditions: { 'opponent-starred': () => 'they starred' } });
    const ask = (condition: t.Condition): string => describeEffects([t.when(condition, [t.attack()])]);
    expect(ask(t.opponentStarred())).toBe('If they starred, Attack.');
    expect(ask(t.not(t.opponentStarred()))).toBe('If the Opponent did not play their starred card, Attack.');
  });

  it('owns its punctuation, and its lines for what it does not know', () => {
    const { describeEvent, describeEffects } = t.createText({
      sentence: (line) => `${line}。`,
      unknownEvent: ({ type }) => `?${type}`,
      player: (player) => `P${player + 1}`,
      rules: (effects) => `${effects.length}\n件`,
    });
    expect(describeEvent({ type: 'constructor' } as never, seen)).toBe('?constructor。');
    expect(describeEvent({ type: 'conceded', player: 0 }, seen)).toBe('P1 conceded。');
    expect(describeEffects([t.attack()])).toBe('1 件');
  });
});

describe('names', () => {
  it("are the app's, or else the language's, or else the Fighter's", () => {
    const language = { names: { joan: 'Jeanne', 'joan/holy-shield': 'Bouclier' } };
    const { describeEvent } = t.createText(language, { names: { joan: 'The\nMaid' } });
    const cause = { type: 'block', fighter: 'joan', card: 'joan/holy-shield' } as const;
    expect(describeEvent({ type: 'blocked', fighter: 'milady', target: 'joan', cause }, seen)).toBe(
      "The Maid's Block with Bouclier negated Milady's Attack on The Maid.",
    );
  });

  it.each(['shango/tokens/aflame', 'bodvar/counters/rage', 'bodvar/forms/human', 'milady/bags/schemes'])(
    "reach a card's text by its id alone: %s",
    (id) => {
      const { describeCard } = t.createText({}, { names: { [id]: 'Re\nnamed' } });
      const owners = cards
        .filter((card) => describeCard(card).includes('Re named'))
        .map((card) => card.id.split('/')[0]);
      expect(new Set(owners)).toEqual(new Set([id.split('/')[0]]));
    },
  );

  it('come from the Fighter when it is given', () => {
    const token = { ...shango.tokens![0]!, name: 'Ember' };
    const effects = [t.placeToken('aflame', 'you')];
    expect(t.describeEffects(effects, { ...shango, tokens: [token] })).toBe('Put 1 Ember token on yourself.');
    expect(t.describeEffects(effects)).toBe('Put 1 Aflame token on yourself.');
    expect(t.describeToken(token)).toMatch(/^5 Ember tokens/);
    expect(t.createText({ names: { 'shango/tokens/aflame': 'Flame' } }).describeToken(token, shango)).toMatch(
      /^5 Flame/,
    );
  });

  it("are those of a token's owner, not of whoever carries it", () => {
    const definitions = [milady, shango, { ...joan, tokens: [{ id: 'aflame', name: 'Pyre', supply: 1 }] }];
    const { describeEvent } = t.createText({}, { names: { 'shango/tokens/aflame': 'Flame' } });
    expect(describeEvent(received('shango/aflame'), { definitions })).toContain('1 Flame token');
    expect(describeEvent(received('joan/aflame'), { definitions })).toContain('1 Pyre token');
  });

  it('are not found among what every object inherits', () => {
    const { describeEvent } = t.createText({ names: {} }, { names: {} });
    expect(describeEvent({ ...knockedOut, fighter: 'constructor' }, seen)).toBe('constructor suffered a KO.');
  });

  it('are on every piece of the base set', () => {
    const pieces = baseSet.flatMap(({ forms = [], counters = [], tokens = [], bags = [] }) => [
      ...forms,
      ...counters,
      ...tokens,
      ...bags,
      ...bags.flatMap((bag) => bag.tokens),
    ]);
    expect(pieces.filter(({ name }) => name === undefined)).toEqual([]);
  });
});

describe('a bag token', () => {
  it('goes by its name', () => {
    const { describeEvent } = t.createText({}, { names: { 'milady/bags/schemes/poison': 'Venom' } });
    expect(describeEvent(unleashed('poison'), seen)).toBe(
      'Milady unleashed "Venom" from the Schemes bag (Instant Bonus).',
    );
    expect(describeEvent(unleashed('unleash-and-partner-power'), seen)).toContain('"Conspiracy"');
  });

  it('with no name is told by its bag', () => {
    const tokens = [{ id: 'gain-2-power', copies: 1, effects: [t.gainPower(2)] }];
    const stored = { definitions: [{ ...milady, bags: [{ id: 'schemes', counter: 'planted', tokens }] }] };
    const cause = { type: 'token', fighter: 'milady', bag: 'schemes', token: 'gain-2-power' } as const;
    expect(t.describeEvent(unleashed('gain-2-power'), stored)).toBe(
      'Milady unleashed a token from the Schemes bag (Instant Bonus).',
    );
    expect(t.describeEvent({ type: 'power-changed', fighter: 'milady', from: 1, to: 3, cause }, stored)).toBe(
      'Milady gained 2 Power, making 3 (Schemes token).',
    );
  });
});

it('refuses an index in place of the Fighter, as `map` would pass', () => {
  for (const text of [t, t.createText({})]) {
    const error = /must be a Fighter, not 0/;
    expect(() => cards.map(text.describeCard as never)).toThrow(error);
    expect(() => shango.tokens!.map(text.describeToken as never)).toThrow(error);
    expect(() => [[t.heal(1)]].map(text.describeEffects as never)).toThrow(error);
  }
});

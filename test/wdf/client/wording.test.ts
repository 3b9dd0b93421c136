import { createText, DEFAULT_RULES, describeAction, describeRefusal, SEATS } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { opening, tagStage, teams } from '../support/duel.js';

const life = (seat, kind, amount) => ({ type: 'life', player: 'A1', changes: [{ seat, kind, amount }] });
const ogre = { name: 'Ogre', level: 8, atk: 1900 };
const summon = { type: 'normal-summon', player: 'A1', card: ogre };
const AMOUNT = 'The amount must be a whole number from 0 to 1,000,000,000.';

describe('describeRefusal', () => {
  const duel = tagStage().to('main1').play({ type: 'concede', player: 'B2' });

  it.each([
    [life('B1', 'damage', NaN), AMOUNT],
    [life('B1', 'damage', undefined), AMOUNT],
    [{ type: 'attack', player: 'A1', target: 'B1', damage: 1.5 }, AMOUNT],
    [{ type: 'ruling', reason: 'Slip', lp: { A1: -1 } }, AMOUNT],
    [{ type: 'ruling', reason: ' ' }, 'The referee must give a reason, and keep it short.'],
    [{ type: 'dance' }, 'That move was not understood.'],
    [life('B2', 'gain', 1), 'Bo has been eliminated. Choose a player who is still in the duel.'],
    [{ type: 'end-turn', player: 'B1' }, "It is Heels' turn, and only the turn team can do that."],
    [{ type: 'tag', player: 'B1' }, 'Bo has been eliminated, so Bea has nobody to tag.'],
    [summon, 'Ogre takes 2 Tributes.'],
  ])('words %j', (action, line) => {
    expect(describeRefusal(duel.refusal(action), duel.view)).toBe(line);
  });

  it('words a code that has no details', () => {
    expect(describeRefusal({ code: 'cannot-pay', message: '' }, duel.view)).toBe(
      'There are not enough Life Points to pay that.',
    );
  });

  it("keeps the other team's face-down card out of details and labels", () => {
    const set = duel.play({ type: 'special-summon', player: 'B1', card: ogre, position: 'set' });
    const seen = set.seenBy('A1');
    const action = { type: 'change-position', player: 'A1', card: seen.players.B1.monsters[0].id, position: 'set' };
    expect(set.refusal(action).details).toEqual({ reason: 'same-position', card: {}, position: 'set' });
    expect(describeAction({ type: 'reveal', player: 'A1', card: action.card }, seen)).toBe(
      "Reveal Bea's face-down monster in zone 1",
    );
  });
});

describe('a language', () => {
  const duel = tagStage().to('main1');

  it('words what it has, with its names, and leaves the rest to English', () => {
    const text = createText(
      {
        actions: { 'end-turn': () => 'Fin du tour' },
        refusals: { 'tribute-count': ({ card, needed }, words) => `${words.card(card)} : ${needed}` },
      },
      { names: { Ogre: 'Ogresse' } },
    );
    expect(text.describeAction({ type: 'end-turn', player: 'A1' }, duel.view)).toBe('Fin du tour');
    expect(text.describeAction(summon, duel.view)).toBe('Normal Summon Ogresse');
    expect(text.describeRefusal(duel.refusal(summon), duel.view)).toBe('Ogresse : 2.');
    expect(text.describeAction({ type: 'dance' }, duel.view)).toBe('Do something else ("dance")');
  });

  it("puts users' text on one line", () => {
    const action = { ...summon, card: { ...ogre, name: 'Big\n\u202eOgre' } };
    expect(describeAction(action, duel.view)).toBe('Normal Summon Big Ogre');
    expect(describeRefusal(duel.refusal(action), duel.view)).toBe('Big Ogre takes 2 Tributes.');
  });
});

it('exports the seats and the default rules, frozen', () => {
  const { players, rules } = opening({ teams }).view;
  expect([SEATS, DEFAULT_RULES]).toEqual([Object.keys(players), rules]);
  expect([SEATS, DEFAULT_RULES].every(Object.isFrozen)).toBe(true);
});

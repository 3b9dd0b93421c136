import * as t from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { seat } from '../support/homebrew.js';
import { accepted } from '../support/play-out.js';

const stored = ({ position }) => JSON.parse(JSON.stringify(position));

describe("the round's cards", () => {
  const effects = [t.damage(t.cardsPlayed(), 'opponent'), t.damage(t.cardsPlayed('partner', 2), 'opposing-partner')];
  const hero = { effects, counters: [{ id: 'played', max: 9, countsCards: true }] };
  const played = () =>
    ['mate', 'hero', 'hero', 'mate'].reduce((now, id) => now.play(`${id}/wait`, 'foe/wait'), seat({ hero }));
  const hpAfter = (position) =>
    accepted(t.resolveTurn(position, { cards: ['hero/card', 'foe/wait'] })).fighters[1].map(({ hp }) => hp);

  test('are remembered through JSON', () => {
    expect(hpAfter(stored(played()))).toEqual([18, 19]);
  });

  test('are forgotten in resolveBonuses, and a counter of them goes to 0', () => {
    const before = played();
    const after = before.insert(null, null);
    expect([before.counts('played')[0], after.counts('played')[0]]).toEqual([2, 0]);
    expect(hpAfter(stored(after))).toEqual([20, 20]);
  });

  test.each([
    ["the other player's", ([ours, theirs]) => [theirs, ours]],
    ['unequally many', ([ours, theirs]) => [ours.slice(1), theirs]],
  ])('are refused if they are %s', (_, spoil) => {
    const position = stored(played());
    expect(t.parsePosition({ ...position, played: spoil(position.played) }).error).toMatchObject({ path: 'played' });
  });
});

describe('a retired form', () => {
  const forms = ['sun', 'moon', 'star'].map((id) => ({ id }));

  test.each([{ by: 'choice' }, { by: 'chance', bag: 'sky' }])('is not offered as a first form by $by', (firstForm) => {
    const hero = (...retired) => ({ hero: { forms, firstForm, retired } });
    expect(() => seat(hero('sun'))).toThrow(/needs-answer.*Add "moon" or "star" to/);
    expect(() => seat(hero('sun'), 'sun')).toThrow(/invalid-answer/);
    expect(seat(hero('sun'), 'star').hero).toMatchObject({ form: 'star', retired: ['sun'] });
    expect(seat(hero('sun', 'star')).hero.form).toBe('moon');
  });
});

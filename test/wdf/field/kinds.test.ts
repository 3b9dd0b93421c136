import { expect, it } from 'vitest';
import { tagStage } from '../support/duel.js';
import { refused } from '../support/refused.js';

const move = (card, more = {}) => ({ type: 'move', player: 'A1', card, to: 'spell-trap', ...more });

it('[base] puts a Field Spell that an effect moves in the Field Zone, in place of the old one', () => {
  const { A } = tagStage().play(move({ name: 'Old', kind: 'field-spell' }), move({ name: 'New', kind: 'field-spell' }))
    .view.teams;
  expect([A.fieldZone.face.name, A.graveyard.map(({ face }) => face.name)]).toEqual(['New', ['Old']]);
  expect(A.spellTraps).toEqual([null, null, null, null, null]);
});

it('[base] lets an effect move no other card into the Field Zone', () => {
  expect(tagStage().refusal(move({ kind: 'trap' }, { slot: 'field' })).code).toBe('invalid-zone');
});

it('[base] makes Tokens only as plain monsters', () => {
  const token = (kind) => ({ type: 'make-token', player: 'A1', details: { kind } });
  expect(tagStage().refusal(token('link-monster'))).toEqual(refused('invalid-card', 'token-kind'));
  expect(tagStage().refusal(token('monster'))).toBeUndefined();
});

it.each(['monster', 'graveyard'])(
  'refuses a move to the %s zone that asks for faceUp: false, rather than showing the card',
  (to) => {
    expect(tagStage().refusal(move({ name: 'Secret' }, { to, faceUp: false }))).toEqual(
      refused('invalid-zone', 'face-down-arrival'),
    );
  },
);

import { createText, describePenalty, type CardFace, type WdfText } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { opening } from './support/duel.js';

const table = opening().seenBy('spectator');
const activated = ({ describeEvent }: WdfText, face: CardFace): string =>
  describeEvent(
    { type: 'activated', player: 'A1', card: null, face, at: { zone: 'monster', seat: 'A1', slot: 0 } },
    table,
  );

describe('a partial language', () => {
  it('has English for what it leaves out', () => {
    const text = createText({ events: { shuffled: ({ player }, words) => `${words.name(player)}\na mélangé` } });
    expect(text.describeEvent({ type: 'shuffled', player: 'A1' }, table)).toBe('Ann a mélangé.');
    expect(text.describeEvent({ type: 'searched', player: 'A1' }, table)).toBe("Ann's Deck was searched.");
    expect(text.describeEvent({ type: 'toString' } as never, table)).toBe('Something else happened ("toString").');
    expect([0, 1, 4].map(text.describePenalty)).toEqual([0, 1, 4].map(describePenalty));
  });

  it('has its penalties kept to one line', () => {
    expect(createText({ penalty: (level) => `strike\n${level}` }).describePenalty(2)).toBe('strike 2');
  });
});

describe('names', () => {
  const text = createText(
    { names: { 1: 'Un', 2: 'Deux', Ox: 'Bœuf', Chair: 'Chaise' } },
    { names: { 2: 'Two', Elk: 'Moose' } },
  );

  it.each<[CardFace, string]>([
    [{ name: 'Ox' }, 'Bœuf'],
    [{ name: 'Ox', passcode: 1 }, 'Un'],
    [{ passcode: 2 }, 'Two'],
    [{ name: 'Elk', passcode: 1 }, 'Moose'],
    [{ name: 'constructor' }, 'constructor'],
    [{ passcode: 3 }, 'card #3'],
  ])('call %j %s', (face, name) => {
    expect(activated(text, face)).toBe(`Ann activated ${name}.`);
  });

  it('cover Action Cards', () => {
    expect(text.describeEvent({ type: 'action-card-used', player: 'A1', card: 'Chair' }, table)).toBe(
      'Ann used the Action Card Chaise.',
    );
  });
});

import { parseDeck } from 'tag-team-rules/decks';
import { expect, it } from 'vitest';

// "+/+/" is the bytes FB FF BF.
it.each(['+/+/AA==', '-_-_AA', '+_-/AA=='])('reads %s as the same passcode, whichever alphabets it uses', (main) => {
  expect(parseDeck(`ydke://${main}!!!`).deck).toEqual({ main: [0xbffffb], extra: [], side: [] });
});

it('reads a list whose first line looks like base64 in both alphabets', () => {
  expect(parseDeck('Spell/Trap-Cards\n3 Sangan').deck.main).toEqual(['Sangan', 'Sangan', 'Sangan']);
});

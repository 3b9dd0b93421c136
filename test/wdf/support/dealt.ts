// Made-up cards and four legal decks. No two decks share a card, and every name and passcode says whose it is.
import { atRoll, opening, tagStage, teams } from './duel.js';

export const SEATS = ['A1', 'A2', 'B1', 'B2'];

const monster = (type, level, atk, def) => ({ type, level, atk, def });
const MAIN = {
  Brawler: monster('Normal Monster', 4, 1800, 1200),
  Champion: monster('Effect Monster', 6, 2400, 2000),
  Giant: monster('Effect Monster', 8, 3000, 2500),
  Mystery: monster('Effect Monster', 1, '?', '?'),
  Swinger: monster('Pendulum Effect Monster', 3, 1000, 500),
  Spell: { type: 'Spell Card', race: 'Normal' },
  Ring: { type: 'Spell Card', race: 'Field' },
  Trap: { type: 'Trap Card', race: 'Normal' },
  ...Object.fromEntries([...'ABCDEFGHIJKL'].map((x, i) => [`Jobber ${x}`, monster('Normal Monster', 2, 100 * i, 300)])),
};
const EXTRA = {
  Fusion: monster('Fusion Monster', 7, 2800, 2100),
  Xyz: monster('XYZ Monster', 4, 2500, 1900),
  Link: { type: 'Link Monster', linkRating: 2, atk: 1600 },
};
const ALL = { ...MAIN, ...EXTRA, Reserve: { type: 'Trap Card' }, Unplayed: { type: 'Spell Card' } };

/** The passcode of a seat's card, such as `Brawler`. The passcode of its other artwork is one higher. */
export const passcode = (seat, name) => 71_000_000 + 10_000 * SEATS.indexOf(seat) + 10 * Object.keys(ALL).indexOf(name);

/** Named like `A1 Brawler`. */
export const cards = SEATS.flatMap((seat) =>
  Object.entries(ALL).map(([name, data]) => {
    const id = passcode(seat, name);
    return { id, name: `${seat} ${name}`, aliases: [id + 1], ...data };
  }),
);

/** Two each of 20 cards, three Extra Deck monsters, and `Reserve` in the Side Deck. `Unplayed` is in no deck. */
export function deckOf(seat) {
  const codes = (names) => names.map((name) => passcode(seat, name));
  const main = codes(Object.keys(MAIN)).flatMap((code) => [code, code]);
  return { main, extra: codes(Object.keys(EXTRA)), side: codes(['Reserve']) };
}

/** The usual teams, with some seats' decks replaced: `teamsWith({ B2: deck })`. */
export function teamsWith(decks) {
  const team = (id) => ({
    ...teams[id],
    players: teams[id].players.map((player, i) => {
      const seat = `${id}${i + 1}`;
      return { ...player, deck: seat in decks ? decks[seat] : deckOf(seat) };
    }),
  });
  return { A: team('A'), B: team('B') };
}

export const teamsWithDecks = teamsWith({});

const withDecks = (setup) => ({ teams: teamsWithDecks, cards, ...setup });

/** Turn 1: five cards each. */
export const dealt = (setup) => opening(withDecks(setup));

/** After turn 4: A1 holds five cards, and the others six. */
export const dealtAtRoll = (setup) => atRoll(withDecks(setup));

/** Turn 5, after A1's draw: everyone holds six cards, over a Deck of 34. */
export const dealtTagStage = (setup) => tagStage(withDecks(setup));

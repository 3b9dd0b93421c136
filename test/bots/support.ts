import fc from 'fast-check';
import { greedyBot, randomBot, searchBot } from 'tag-team-rules/bots';
import { feyFolk, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, createGame, defineFighter, removeCards, retireForm } from 'tag-team-rules/tag-team';
import { shippedRoster, homebrewRoster, teamsSetup } from '../tag-team/support/arbitraries.js';

/** 200 is the fewest iterations with which the search also guesses at its rival. */
export const THINKERS = [
  ['greedyBot', greedyBot()],
  ['searchBot', searchBot({ iterations: 200 })],
];

export const BOTS = [['randomBot', randomBot()], ...THINKERS];

/** A Fighter with 20 HP and Power 3. `cards` gives effects by id; `start` is starred, and `idle` fills the deck. */
export function fighter(id, { start = [], ...cards } = {}, board = {}) {
  const card = (id, effects, copies = 1) => ({ id, name: id, copies, effects });
  const own = Object.entries(cards).map(([id, effects]) => card(id, effects));
  const deck = [{ ...card('start', start), starting: true }, ...own, card('idle', [], 9 - own.length)];
  return defineFighter({ id, name: id, power: 3, health: { max: 20 }, cards: deck, ...board });
}

/**
 * A Fighter that asks for a form after a turn and after an Instant Bonus, and removes cards. Generated Fighters rarely
 * do.
 */
export const moulter = defineFighter({
  id: 'moulter',
  name: 'Moulter',
  power: 2,
  health: { max: 20 },
  forms: [...'abcdefgh'].map((id) => ({ id })),
  firstForm: { by: 'choice' },
  cards: [
    { id: 'moult', name: 'Moult', copies: 3, starting: true, effects: [retireForm()] },
    { id: 'shed', name: 'Shed', copies: 3, effects: [attack()], bonus: [retireForm()] },
    { id: 'vanish', name: 'Vanish', copies: 4, effects: [removeCards()] },
  ],
});

/** A roster that has these Fighters in it half of the time. */
const often = (fighters, roster) => (size) =>
  fc.oneof(
    roster(size),
    roster(size).chain((all) => {
      const rest = all.filter((fighter) => !fighters.includes(fighter)).slice(0, size - fighters.length);
      return fc.shuffledSubarray([...fighters, ...rest], { minLength: size });
    }),
  );

/** For `describe.each`: rosters in which mid-fight choices and removed cards are common. */
export const ROSTERS = [
  ['the shipped Fighters', often([feyFolk, wongFeiHung], shippedRoster)],
  ['homebrew Fighters', often([moulter], homebrewRoster)],
];

/** The kind of question that a view asks. Questions that the bots treat alike are one kind. */
export function questionIn({ stage, round, own, fighters }) {
  if (stage === 'choose') return round > 0 ? 'mid-fight choice' : 'first choice';
  if (stage !== 'draft') return stage;
  return fighters[0][0].id ? 'second pick' : own.prompt?.discard ? 'pick and discard' : 'first pick';
}

/** A generated Fighter's setup can cause a KO, and a game cannot begin in the middle with such a Fighter. */
function canBegin(setup) {
  try {
    return Boolean(createGame(setup));
  } catch (error) {
    if (error.message.includes('is Knocked Out')) return false;
    throw error;
  }
}

const copiesOf = (team) => team.flatMap(({ cards }) => cards.flatMap(({ id, copies }) => Array(copies).fill(id)));

/** Setups that begin in the middle, with any of each team's cards in its Fight Deck, so often without a Starting Card. */
export const startedSetup = (roster) =>
  fc
    .noBias(fc.tuple(teamsSetup(roster), fc.integer({ min: 2, max: 17 })))
    .chain(([setup, size]) => {
      const decks = setup.teams.map((team) =>
        fc.shuffledSubarray(copiesOf(team), { minLength: size, maxLength: size }),
      );
      return fc.noBias(fc.tuple(...decks)).map((fightDecks) => ({ ...setup, start: { fightDecks } }));
    })
    .filter(canBegin);

/** Every object and list in a value, itself included. */
export const partsOf = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];

// Turns results into win rates.
import { teamsOf } from './pairings.js';

/** The normal quantile for 95%. */
const Z = 1.959964;

/**
 * A win rate, with a draw as half a win, and its Wilson interval. A Fighter is in a game at most once, so their games
 * are independent. Draws, and meeting every team equally often, only lower the variance: the interval errs wide.
 */
export function rate({ games, wins, draws }) {
  const rate = (wins + draws / 2) / games;
  const pull = Z ** 2 / games;
  const centre = (rate + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / games)) / (1 + pull);
  const [low, high] = [Math.max(0, centre - margin), Math.min(1, centre + margin)];
  return { games, wins, draws, losses: games - wins - draws, rate, low, high };
}

/** Whether the interval leaves out 50%. */
export const isClear = ({ low, high }) => low > 0.5 || high < 0.5;

/** Adds up whole numbers only, so the order in which results arrive cannot change the ratings. */
export function createTally(fighters) {
  const members = fighters.map(({ id, name }) => {
    // A variant of a Fighter often keeps the name.
    const isShared = fighters.some((other) => other.id !== id && other.name === name);
    return { id, name, label: isShared ? `${name} (${id})` : name };
  });
  const recordOf = (places) => ({ members: places.map((place) => members[place]), games: 0, wins: 0, draws: 0 });
  const singles = fighters.map((_, place) => recordOf([place]));
  const teams = new Map([...teamsOf(fighters.length)].map((team) => [team.join(), recordOf(team)]));
  const cards = new Map(
    fighters.flatMap((fighter, place) =>
      fighter.cards.map(({ id, name }) => [id, { ...recordOf([place]), card: { id, name } }]),
    ),
  );
  const ranked = (records) =>
    records.map((record) => ({ members: record.members, ...rate(record) })).sort((a, b) => b.rate - a.rate);

  return {
    add(pairing, { games, wins, draws, cards: inserted }) {
      for (const [player, team] of pairing.entries()) {
        for (const record of [teams.get(team.join()), singles[team[0]], singles[team[1]]]) {
          record.games += games;
          record.wins += wins[player];
          record.draws += draws;
        }
      }
      for (const [id, counts] of inserted) {
        for (const field of ['games', 'wins', 'draws']) cards.get(id)[field] += counts[field];
      }
    },
    ratings: () => ({
      fighters: ranked(singles),
      partnerships: ranked([...teams.values()]),
      cards: rateCards([...cards.values()]),
    }),
  };
}

/**
 * Rates each card that was inserted. A card's own rate mostly shows how strong its Fighter is in long games, so the
 * cards are ranked by `lift`: how far that rate lies above the rate of all that Fighter's inserted cards together.
 */
function rateCards(records) {
  const inserted = records.filter(({ games }) => games > 0);
  return inserted
    .map(({ members, card, ...counts }) => {
      const siblings = inserted.filter((other) => other.members[0] === members[0]);
      const sum = (field) => siblings.reduce((total, sibling) => total + sibling[field], 0);
      const usual = rate({ games: sum('games'), wins: sum('wins'), draws: sum('draws') });
      const rating = rate(counts);
      return { members, card, ...rating, lift: rating.rate - usual.rate };
    })
    .sort((a, b) => b.lift - a.lift);
}

// Short ways to read and arrange the cards of a dealt duel, through plays and views alone.
import { cardsIn } from '../support/cards-in';

export const VIEWERS = ['A1', 'A2', 'B1', 'B2', 'spectator', 'referee'];

export const namesOf = (cards) => cards.map(({ face }) => face.name);
export const hand = ({ view }, seat) => view.players[seat].hand.cards;

/** A1's, A2's, B1's and B2's. */
export const counts = ({ view }, pile) => Object.values(view.players).map((player) => player[pile].count);

export const draw = (player, count, seat) => ({ type: 'draw', player, count, seat });
export const drew = (player, count = 1) => ({ type: 'drew', player, count });
export const discard = (player, card) => ({ type: 'discard', player, card });
export const move = (player, card, to, rest) => ({ type: 'move', player, card, to, ...rest });
export const ruling = (rest) => ({ type: 'ruling', reason: 'A mistake', ...rest });

/** The id of a card with this name that the referee sees. */
export const idOf = ({ view }, name) => cardsIn(view).find(({ face }) => face.name === name).id;

/** `player` draws `seat`'s whole Deck: its names, from the top. */
export function deckOrder(duel, player, seat = player) {
  const { hand: held, deck } = duel.view.players[seat];
  return namesOf(hand(duel.play(draw(player, deck.count, seat)), seat).slice(held.count));
}

/** `player` draws `seat`'s whole Deck, and puts the rest of that hand down to `keep` cards in the Graveyard. */
export function emptyDeck(duel, player, seat, keep) {
  const drawn = duel.play(draw(player, duel.view.players[seat].deck.count, seat));
  const excess = hand(drawn, seat).slice(keep);
  return drawn.play(...excess.map(() => move(player, { random: seat }, 'graveyard')));
}

export const TEAMS = ['A', 'B'];
export const SEATS = ['A1', 'A2', 'B1', 'B2'];

/** Every card that a view shows, with where it is listed: `{ card, zone, holder, slot }`. A holder is a seat or a team. */
export function listingsIn({ players, teams }) {
  const listings = [];
  const list = (zone, holder, cards, slotOf = () => null) => {
    cards.forEach((card, i) => {
      if (!card) return;
      listings.push({ card, zone, holder, slot: slotOf(i) });
      for (const material of card.monster?.materials ?? []) list('material', material.owner, [material]);
    });
  };
  for (const [seat, { monsters, extraMonster, hand, deck, extraDeck }] of Object.entries(players)) {
    list('monster', seat, [...monsters, extraMonster], (i) => (i < 5 ? i : 'extra'));
    list('hand', seat, hand.cards);
    list('deck', seat, deck.cards);
    list('extra-deck', seat, extraDeck.cards);
  }
  for (const [team, { spellTraps, fieldZone, graveyard, banished }] of Object.entries(teams)) {
    list('spell-trap', team, [...spellTraps, fieldZone], (i) => (i < 5 ? i : 'field'));
    list('graveyard', team, graveyard);
    list('banished', team, banished);
  }
  return listings;
}

/** Every card that a view shows. */
export const cardsIn = (view) => listingsIn(view).map(({ card }) => card);

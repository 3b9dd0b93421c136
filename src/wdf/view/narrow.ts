// The referee may enter a seat's action, which is judged by that seat's view. `check` has only the referee's view, so
// it hides the other team's secrets again.
import { bySeat, byTeam, teamOf, type Seat } from '../model/seats.js';
import type { ActorView, CardView, PileView, PlayerView, TeamView } from '../model/view.js';

/** The view that a seat has of the duel that the referee's view shows. */
export function narrowView(view: ActorView, viewer: Seat): ActorView {
  const isOwn = (seat: Seat): boolean => teamOf(seat) === teamOf(viewer);
  const isSeen = ({ faceUp, seat, zone }: CardView): boolean =>
    faceUp || isOwn(seat) || view.players[seat].shown.includes(zone);

  function narrow(card: CardView): CardView {
    const { listed: _listed, kindAssumed, ...rest } = card;
    const monster = card.monster && { ...card.monster, materials: card.monster.materials.map(narrow) };
    if (isSeen(card)) return { ...rest, monster, ...(kindAssumed && { kindAssumed }) };
    return { ...rest, face: null, monster: monster && { ...monster, atk: null, def: null, level: null } };
  }
  const inZone = (card: CardView | null): CardView | null => card && narrow(card);
  const pile = ({ count, cards }: PileView): PileView => ({ count, cards: cards.filter(isSeen).map(narrow) });

  const teams = byTeam((id): TeamView => {
    const team = view.teams[id];
    return {
      ...team,
      spellTraps: team.spellTraps.map(inZone),
      fieldZone: inZone(team.fieldZone),
      graveyard: team.graveyard.map(narrow),
      banished: team.banished.map(narrow),
    };
  });
  const players = bySeat((seat): PlayerView => {
    const player = view.players[seat];
    return {
      ...player,
      actionCards: player.actionCards.map(({ name, used }) => ({ name: used || isOwn(seat) ? name : null, used })),
      monsters: player.monsters.map(inZone),
      extraMonster: inZone(player.extraMonster),
      hand: pile(player.hand),
      deck: pile(player.deck),
      extraDeck: pile(player.extraDeck),
      deckList: isOwn(seat) ? player.deckList : null,
    };
  });
  return { ...view, viewer, teams, players };
}

// Finds cards in a view.
import type { CardView, Seat, WdfView } from 'tag-team-rules/wdf';
import { SEATS, TEAMS } from '../seats';

export const monstersOf = ({ players }: WdfView, seats: readonly Seat[]): CardView[] =>
  seats.flatMap((seat) => [...players[seat].monsters, players[seat].extraMonster]).filter((card) => card !== null);

/** Every monster, Spell and Trap on the field. */
export const fieldCards = (view: WdfView): CardView[] => [
  ...monstersOf(view, SEATS),
  ...TEAMS.flatMap((team) => [...view.teams[team].spellTraps, view.teams[team].fieldZone]).filter(
    (card) => card !== null,
  ),
];

/** A card on the field or banished, where it can lie face-down in plain sight. */
export const findOnTable = (view: WdfView, id: string | null): CardView | undefined =>
  [...fieldCards(view), ...TEAMS.flatMap((team) => view.teams[team].banished)].find((card) => card.id === id);

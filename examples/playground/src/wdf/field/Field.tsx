import type { CardView, Place, Team } from 'tag-team-rules/wdf';
import { useDuel } from '../duel/context';
import { seatsOf } from '../seats';
import { PileSheet, ZoneSheet } from '../sheets/CardSheets';
import { CardTile } from './CardTile';
import { Equips } from './Equips';
import { OpenCards } from './OpenCards';

const PILES = [
  ['graveyard', 'Graveyard'],
  ['banished', 'Banished'],
] as const;

/** A team's side: each player's Monster Zones, and what the two share. */
export function Field({ team }: { team: Team }) {
  const { table, open } = useDuel();
  const shared = table.teams[team];
  return (
    <>
      {seatsOf(team).map((seat) => {
        const { name, monsters, extraMonster } = table.players[seat];
        return (
          <Row key={seat} label={`${name}’s monsters`} zone="monster" seat={seat} cards={[...monsters, extraMonster]} />
        );
      })}
      <Row
        label="Spells and Traps"
        zone="spell-trap"
        seat={shared.active}
        cards={[...shared.spellTraps, shared.fieldZone]}
      />
      <Equips team={team} />
      <div className="wdf-two">
        {PILES.map(([pile, label]) => (
          <button key={pile} className="button" onClick={() => open(<PileSheet title={label} cards={shared[pile]} />)}>
            {label} {shared[pile].length}
          </button>
        ))}
      </div>
      {seatsOf(team).map((seat) => (
        <OpenCards key={seat} seat={seat} />
      ))}
    </>
  );
}

interface RowProps extends Omit<Place, 'slot'> {
  label: string;
  /** Five zones, and then the Extra Monster Zone or the Field Zone. */
  cards: readonly (CardView | null)[];
}

function Row({ label, zone, seat, cards }: RowProps) {
  const { open } = useDuel();
  return (
    <div className="wdf-zones" role="group" aria-label={label}>
      <span className="wdf-zones-name">{label}</span>
      {cards.map((card, index) => {
        const slot = index < 5 ? index : zone === 'monster' ? 'extra' : 'field';
        return card ? (
          <CardTile key={index} card={card} />
        ) : (
          <button
            key={index}
            className="wdf-zone"
            aria-label={`Empty zone ${index < 5 ? index + 1 : slot}`}
            onClick={() => open(<ZoneSheet zone={zone} seat={seat} slot={slot} />)}
          >
            {index === 5 && slot}
          </button>
        );
      })}
    </div>
  );
}

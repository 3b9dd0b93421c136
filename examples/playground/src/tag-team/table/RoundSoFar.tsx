import type { Fighter } from 'tag-team-rules/tag-team';
import { Emblem, tintOf } from '../Emblem';
import type { Beat } from '../timeline';
import { findCard } from '../lookup';

/** The pairs of cards that have met in the round being watched. */
export function RoundSoFar({ beats, definitions }: { beats: readonly Beat[]; definitions: readonly Fighter[] }) {
  const turns = beats.flatMap(({ turn }) => turn ?? []);
  const round = turns.filter((turn) => turn.round === turns.at(-1)?.round);
  if (round.length === 0) return <p>The Fighters are taking their places.</p>;
  return (
    <ol className="tt-round">
      {round.map(({ turn, cards }) => (
        <li key={turn}>
          <b>Turn {turn}</b>
          {cards.map((id, player) => {
            const { fighter, card } = findCard(definitions, id);
            return (
              <span key={player} data-side={player} style={tintOf(fighter.id)}>
                <Emblem id={fighter.id} /> {card.name}
              </span>
            );
          })}
        </li>
      ))}
    </ol>
  );
}

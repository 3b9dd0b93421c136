import { percent } from '../words';
import type { RatedDecision } from './decisions';

const PLOT = { left: 44, width: 300, top: 10, height: 140 };

interface Props {
  rounds: readonly number[];
  /** One for each round, as far as they are known. */
  rated: readonly RatedDecision[];
  marked: RatedDecision | undefined;
}

/** Charts your win chance in each round, below the win chance of the best move. */
export function ChanceChart({ rounds, rated, marked }: Props) {
  const x = (round: number) => PLOT.left + (PLOT.width * (rounds.indexOf(round) + 0.5)) / rounds.length;
  const y = (chance: number) => PLOT.top + PLOT.height * (1 - chance);
  const line = (chanceOf: (decision: RatedDecision) => number) =>
    rated.map((decision) => `${x(decision.round)},${y(chanceOf(decision))}`).join(' ');
  const inWords = rated.map(({ round, winChance }) => `round ${round}, ${percent(winChance)}`).join('; ');

  return (
    <figure className="tt-chart">
      <svg viewBox="0 0 350 172" role="img" aria-label={`Win chance: ${inWords}`}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path d={`M${PLOT.left} ${y(chance)}h${PLOT.width}`} />
            <text x={PLOT.left - 6} y={y(chance) + 4} textAnchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {rounds.map((round) => (
          <text key={round} x={x(round)} y={y(0) + 17} textAnchor="middle">
            {round}
          </text>
        ))}
        <polyline data-best points={line(({ best }) => best.winChance)} />
        <polyline points={line(({ winChance }) => winChance)} />
        {marked && <path data-marked d={`M${x(marked.round)} ${y(marked.best.winChance)}V${y(marked.winChance)}`} />}
        {rated.map(({ round, winChance }) => (
          <circle key={round} cx={x(round)} cy={y(winChance)} r={3.5} />
        ))}
      </svg>
      <figcaption className="tt-note">Win chance after your move (solid) and after the best one (dashed).</figcaption>
    </figure>
  );
}

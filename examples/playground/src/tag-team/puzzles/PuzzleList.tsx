import type { TagTeamSetup } from 'tag-team-rules/tag-team';
import { Emblem } from '../Emblem';
import { PUZZLES } from './puzzles';

/** A button to begin each puzzle. */
export function PuzzleList({ onStart }: { onStart: (setup: TagTeamSetup) => void }) {
  return (
    <fieldset className="tt-puzzles">
      <legend>Or a puzzle: win this round</legend>
      {PUZZLES.map(({ name, setup }) => (
        <button key={name} className="button small" onClick={() => onStart(setup)}>
          <Emblem id={setup.teams[0][0].id} /> {name}
        </button>
      ))}
    </fieldset>
  );
}

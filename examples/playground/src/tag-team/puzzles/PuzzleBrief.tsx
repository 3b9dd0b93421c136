import type { Puzzle } from './puzzles';

/** What a puzzle asks, and its clue for whoever wants it. */
export function PuzzleBrief({ puzzle: { name, clue } }: { puzzle: Puzzle }) {
  return (
    <>
      <p>
        <b>{name}.</b> Find a Build that wins in this round, whatever the computer inserts.
      </p>
      <details>
        <summary>Show a clue</summary>
        {clue}
      </details>
    </>
  );
}

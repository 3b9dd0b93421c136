/** A badge for a number that has gone up or down. */
export function Change({ by }: { by: number }) {
  if (by === 0) return null;
  return (
    <span className="tt-change" data-up={by > 0}>
      {by > 0 ? `+${by}` : `−${-by}`}
    </span>
  );
}

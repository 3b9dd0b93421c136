export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median time of a call, in milliseconds. */
export function timeOf(run, repeats) {
  return median(
    Array.from({ length: repeats }, () => {
      const start = performance.now();
      run();
      return performance.now() - start;
    }),
  );
}

export function report(label, figure) {
  console.log(`  ${label.padEnd(58)} ${figure}`);
}

// Who plays whom.

/** Every team of two, as places in the roster. */
export function* teamsOf(size) {
  for (let a = 0; a < size; a++) for (let b = a + 1; b < size; b++) yield [a, b];
}

/** Every two teams that share no Fighter, once in each seat. */
export function* pairingsOf(size) {
  for (const first of teamsOf(size)) {
    for (const second of teamsOf(size)) if (!first.some((place) => second.includes(place))) yield [first, second];
  }
}

export const countPairings = (size) => (size * (size - 1) * (size - 2) * (size - 3)) / 4;

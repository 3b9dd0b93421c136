// All that differs between rules versions. A duel is played to its end under the version that it began with, so the
// rules code asks for a correction by name and never compares versions itself.

/** The rules that a new duel follows. */
export const RULES_VERSION = 2;

export interface Corrections {
  /** A search orders copies of a card by what is known of them. Before: by the order in which that was told, too. */
  readonly searchByValues: boolean;
}

/** A state or view without a version follows the first. */
export function correctionsOf(rulesVersion = 1): Corrections {
  return {
    searchByValues: rulesVersion >= 2,
  };
}

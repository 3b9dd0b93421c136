// What a board does by itself: passive abilities and armor.
import type { Due } from '../table/declarations.js';
import { added, NONE, type List } from '../table/lists.js';
import type { InPlay } from '../table/table.js';
import { boardSource, derived, type Turn } from '../table/turn.js';
import type { Effect } from './effect.js';

/**
 * An ability of a Fighter's board. A passive works whether its owner is the Active Fighter or the Partner, and no
 * Cancel stops it. In its effects, "you" is the owner, and the Opponent is the opposing Active Fighter.
 */
export interface Passive {
  /**
   * When the passive happens, which is at most once a turn. Setup and Instant Bonuses are not turns.
   *
   * - `turn-end`: after all of the cards' effects and before Knock Outs are checked, even if you are on a KO space.
   * - `attacked`: when the opposing card aims an Attack at you, even one that is Blocked. The passive happens together
   *   with the cards' main effects.
   */
  readonly on: 'turn-end' | 'attacked';
  /** The passive's effects. */
  readonly effects: readonly Effect[];
}

/** The passives of one kind on all four boards. */
export function passivesOn(turn: Turn, on: Passive['on']): List<Due> {
  let due: List<Due> = NONE;
  for (const fighter of turn.table.fighters) {
    for (const passive of fighter.rules.passives) {
      if (passive.on === on) due = added(due, { source: boardSource(turn, fighter), script: passive.script });
    }
  }
  return due;
}

/** Takes a Fighter's armor off the sum of the Attacks that reach them in one move, and returns what is left. */
export function absorbByArmor(turn: Turn, fighter: InPlay, attack: number): number {
  const { armor, boardCause } = fighter.rules;
  if (!armor) return attack;
  const amount = Math.min(attack, armor(derived(boardSource(turn, fighter), boardCause, turn.start), fighter));
  if (amount > 0) turn.log?.push({ type: 'armor-absorbed', fighter: fighter.id, amount });
  return attack - amount;
}

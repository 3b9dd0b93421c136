// Step 5: once all markers have moved, the icons on every space that a marker reached or passed fire together. Step 4
// then runs again to carry out their effects.
import { unleashToken } from '../effects/bags.js';
import type { PassedIcon } from '../table/declarations.js';
import { NONE, without } from '../table/lists.js';
import { declare, firstOfEachSide, type Turn } from '../table/turn.js';

/** Returns whether any icon fired. */
export function fireIcons(turn: Turn): boolean {
  const { icons } = turn.declared;
  if (icons.length === 0) return false;
  turn.declared.icons = NONE;
  fire(turn, icons);
  return true;
}

/**
 * The effects of an immediate icon join the current move, so the Health markers wait for them. Returns whether any icon
 * fired.
 */
export function fireImmediateIcons(turn: Turn): boolean {
  const { icons } = turn.declared;
  if (!icons.some((passed) => isImmediate(passed))) return false;
  turn.declared.icons = icons.filter((passed) => !isImmediate(passed));
  // `beginMove` will be called again for the same move, which must count only once.
  turn.movesLeft++;
  fire(turn, icons.filter(isImmediate));
  return true;
}

const isImmediate = ({ icon }: PassedIcon): boolean => icon.immediate;

function fire(turn: Turn, icons: readonly PassedIcon[]): void {
  turn.moment++;
  for (const { source, icon } of icons) {
    const { fighter, counter, space } = icon.cause;
    turn.log?.push({ type: 'icon-fired', fighter, counter, space });
    declare(source, icon.script);
  }
}

/**
 * Unleashes each player's next waiting token, and returns whether there was one. Tokens that a track unleashes resolve
 * one at a time, and the markers move after each.
 */
export function unleashNext(turn: Turn): boolean {
  const { unleashings } = turn.declared;
  if (unleashings.length === 0) return false;
  turn.moment++;
  const next = firstOfEachSide(turn, unleashings);
  turn.declared.unleashings = without(unleashings, next);
  for (const { source, bag } of next) unleashToken(source, bag);
  return true;
}

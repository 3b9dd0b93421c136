// Step 5: the icons on every space that a marker entered or passed fire together. What they do is a new move.
import { unleashToken } from '../effects/bags.js';
import type { PassedIcon } from '../table/declarations.js';
import { NONE, without } from '../table/lists.js';
import { declare, firstOfEachSide, type Turn } from '../table/turn.js';

/** Says whether any fired. */
export function fireIcons(turn: Turn): boolean {
  const { icons } = turn.declared;
  if (icons.length === 0) return false;
  turn.declared.icons = NONE;
  fire(turn, icons);
  return true;
}

/** What an immediate icon does joins the move under way, so the Health markers wait for it. Says whether any fired. */
export function fireImmediateIcons(turn: Turn): boolean {
  const { icons } = turn.declared;
  if (!icons.some((passed) => isImmediate(passed))) return false;
  turn.declared.icons = icons.filter((passed) => !isImmediate(passed));
  // The move is taken up again, and counts only once.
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

/** Tokens unleashed by a track go one at a time, each with its own move. Says whether there was any. */
export function unleashNext(turn: Turn): boolean {
  const { unleashings } = turn.declared;
  if (unleashings.length === 0) return false;
  turn.moment++;
  const next = firstOfEachSide(turn, unleashings);
  turn.declared.unleashings = without(unleashings, next);
  for (const { source, bag } of next) unleashToken(source, bag);
  return true;
}

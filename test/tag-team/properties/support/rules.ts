// The few rules that property tests need for their expected values, written independently of the engine.

export const trackOf = (fighter, form) => fighter.forms?.find(({ id }) => id === form)?.health ?? fighter.health;

/** Where a marker ends: at the first Stop that it enters, at the end of the track, or `net` spaces away. */
export function destination({ min = 0, max, stops = [] }, from, net) {
  const goal = Math.max(min, Math.min(from + net, max));
  return net < 0
    ? Math.max(goal, ...stops.filter((stop) => stop < from))
    : Math.min(goal, ...stops.filter((stop) => stop > from));
}

/** Whether a marker enters or passes an icon. */
export const meetsIcon = ({ icons = [] }, from, to) =>
  icons.some(({ at }) => at.some((space) => space !== from && (space - from) * (space - to) <= 0));

/** Every effect of a type, at any depth of a definition or a part of one. */
export function effectsIn(part, type) {
  if (typeof part !== 'object') return [];
  const inner = Object.values(part).flatMap((child) => effectsIn(child, type));
  return part.type === type ? [part, ...inner] : inner;
}

export const copiesOf = (parts) => parts.flatMap(({ id, copies }) => Array(copies).fill(id));
export const startingCardOf = (fighter) => fighter.cards.find(({ starting }) => starting).id;
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

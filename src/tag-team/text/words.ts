export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Counters, tokens, bags and forms have ids but no names, so `divine-voice` is shown as "Divine Voice". */
export const titleOf = (id: string): string => id.split('-').filter(Boolean).map(capitalize).join(' ');

/** "1 token", "2 tokens". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

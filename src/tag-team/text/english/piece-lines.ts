// The wording of the lines about markers and pieces, which depends on how they moved.
import { listOf } from '../../../core/text.js';
import type { TagTeamEvent } from '../../board/events.js';
import type { EventWords } from '../language/words.js';
import { counted } from './grammar.js';

type EventOf<Type> = Extract<TagTeamEvent, { type: Type }>;

const spaceName = (space: number): string => (space < 0 ? `${counted(-space, 'space')} under 0 HP` : `${space} HP`);

export function markerLine({ fighter, from, to, net, stopped }: EventOf<'marker-moved'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (from === to) {
    const why = net === 0 ? 'losses and Heals evened out' : `the ${net > 0 ? 'top' : 'bottom'} of the track`;
    return `${who} stayed on ${spaceName(to)} (${why})`;
  }
  const start = from < 0 || to < 0 ? spaceName(from) : String(from);
  const move = `${who} ${to < from ? 'fell' : 'rose'} from ${start} to ${spaceName(to)}`;
  if (!stopped) return move;
  const moved = Math.abs(to - from);
  return `${move} (halted by a Stop${moved < Math.abs(net) ? ` after ${moved} of ${Math.abs(net)}` : ''})`;
}

export function ignoredLine({ fighter, loss, heal }: EventOf<'health-ignored'>, words: EventWords): string {
  const ignored = [loss > 0 ? [`a loss of ${loss} HP`] : [], heal > 0 ? [`a Heal of ${heal}`] : []].flat();
  return `${words.fighter(fighter)} ignored ${listOf(ignored, 'and')}`;
}

export function counterLine({ fighter, counter, from, to }: EventOf<'counter-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.counter(fighter, counter);
  const change = Math.abs(to - from);
  switch (words.counterKind(fighter, counter)) {
    case 'track':
      return `${who}'s ${name} went from ${from} to ${to}`;
    case 'planted':
      return to > from
        ? `${who} planted ${counted(change, 'token')}, making ${to}`
        : `${who} took up ${counted(change, 'planted token')}, leaving ${to}`;
    case 'token': {
      const total = from > 0 && to > 0 ? `, ${to > from ? 'making' : 'leaving'} ${to}` : '';
      return `${who} ${to > from ? 'received' : 'gave up'} ${counted(change, `${name} token`)}${total}`;
    }
  }
}

export function formLine({ fighter, from, to, hp }: EventOf<'form-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (to === null) return `${who}'s ${from === null ? '' : `${words.form(fighter, from)} `}form left play for good`;
  const change = from === null ? 'entered' : `changed from ${words.form(fighter, from)} to`;
  return `${who} ${change} ${words.form(fighter, to)} form, on ${hp} HP`;
}

export const iconName = ({ fighter, counter, space }: Omit<EventOf<'icon-fired'>, 'type'>, words: EventWords): string =>
  `icon on ${counter === null ? 'Health space' : words.counter(fighter, counter)} ${space}`;

/** What a token with no name does is told by the events that follow. */
export function unleashLine({ fighter, bag, token, cause }: EventOf<'unleashed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.bagToken(fighter, bag, token);
  const source = `from the ${words.bag(fighter, bag)} bag (${words.cause(cause, fighter)})`;
  return name === undefined ? `${who} unleashed a token ${source}` : `${who} unleashed "${name}" ${source}`;
}

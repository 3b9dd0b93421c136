// The wording of the lines about markers, counters and forms, which depends on how they moved.
import { listOf } from '../../core/text.js';
import type { TagTeamEvent } from '../events.js';
import { counterName, type Names } from './names.js';
import { counted, titleOf } from './words.js';

type EventOf<Type> = Extract<TagTeamEvent, { type: Type }>;

const spaceName = (space: number): string => (space < 0 ? `${counted(-space, 'space')} under 0 HP` : `${space} HP`);

export function markerLine(names: Names, { fighter, from, to, net, stopped }: EventOf<'marker-moved'>): string {
  const who = names.fighter(fighter);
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

export function ignoredLine(names: Names, { fighter, loss, heal }: EventOf<'health-ignored'>): string {
  const ignored = [loss > 0 ? [`a loss of ${loss} HP`] : [], heal > 0 ? [`a Heal of ${heal}`] : []].flat();
  return `${names.fighter(fighter)} ignored ${listOf(ignored, 'and')}`;
}

export function counterLine(names: Names, { fighter, counter, from, to }: EventOf<'counter-changed'>): string {
  const who = names.fighter(fighter);
  const name = counterName(counter);
  const change = Math.abs(to - from);
  switch (names.counterKind(fighter, counter)) {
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

export function formLine(names: Names, { fighter, from, to, hp }: EventOf<'form-changed'>): string {
  const who = names.fighter(fighter);
  if (to === null) return `${who}'s ${from === null ? '' : `${titleOf(from)} `}form left play for good`;
  const change = from === null ? 'entered' : `changed from ${titleOf(from)} to`;
  return `${who} ${change} ${titleOf(to)} form, on ${hp} HP`;
}

// From the ids in an event to words. An id that the definitions lack stands for itself.
import { quote } from '../../core/text.js';
import type { Cause } from '../events.js';
import type { CardId, Fighter, FighterId } from '../fighter/fighter.js';
import { titleOf } from './words.js';

export interface Names {
  player(player: number): string;
  fighter(id: FighterId): string;
  card(id: CardId): string;
  /** What a key of `counters` stands for on this Fighter. */
  counterKind(fighter: FighterId, key: string): 'track' | 'planted' | 'token';
}

export function namesIn(definitions: readonly Fighter[], players?: readonly string[]): Names {
  const find = (fighter: FighterId): Fighter | undefined => definitions.find(({ id }) => id === fighter);
  return {
    player: (player) => players?.[player] ?? `Player ${player}`,
    fighter: (id) => find(id)?.name ?? id,
    card: (card) => definitions.flatMap(({ cards }) => cards).find(({ id }) => id === card)?.name ?? card,
    counterKind(fighter, key) {
      const own = find(fighter);
      if (own?.counters?.some(({ id }) => id === key)) return 'track';
      if (own?.bags?.some(({ counter }) => counter === key)) return 'planted';
      return definitions.some(({ tokens }) => tokens?.some(({ id }) => id === idIn(key))) ? 'token' : 'track';
    },
  };
}

/** A token's key starts with its owner if two Fighters use the same id. */
const idIn = (key: string): string => key.slice(key.indexOf('/') + 1);

export const counterName = (key: string): string => titleOf(idIn(key));

export const iconName = (counter: string | null, space: number): string =>
  counter === null ? `icon on Health space ${space}` : `icon on ${counterName(counter)} ${space}`;

/** Why something happened. It leaves out whose doing it was if that is `subject`, whom the line names already. */
export function causeText(names: Names, cause: Cause, subject?: FighterId): string {
  const whose = cause.fighter === subject ? '' : `${names.fighter(cause.fighter)}'s `;
  switch (cause.type) {
    case 'card':
      return whose + names.card(cause.card);
    case 'block':
      return `${whose}Block with ${names.card(cause.card)}`;
    case 'icon':
      return whose + iconName(cause.counter, cause.space);
    case 'token':
      return `${whose}"${titleOf(cause.token)}" token`;
    case 'bonus':
      return `${whose}Instant Bonus`;
    case 'board':
      return `${whose}board`;
    default:
      return unknownCause(cause satisfies never);
  }
}

/** A cause from a later release, of which only the type can be relied on. */
const unknownCause = ({ type }: { readonly type: unknown }): string => `an effect of type ${quote(type)}`;

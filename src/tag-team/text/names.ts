// Finds the name to show for an id: the app's name, or else the definition's, or else one made from the id.
import type { Rename } from '../../core/language.js';
import type { FighterId } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';

/** The parts of a Fighter that hold names. When only a card is given, only the Fighter's id is known. */
export type Owner = Pick<Fighter, 'id' | 'counters' | 'tokens' | 'bags' | 'forms'>;

export const byId = <Item extends { readonly id: string }>(
  items: readonly Item[] | undefined,
  id: string,
): Item | undefined => items?.find((item) => item.id === id);

/** `divine-voice` is shown as "Divine Voice". */
export const titleOf = (id: string): string =>
  id
    .split('-')
    .filter(Boolean)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');

/** The name of the piece with this id. Where an id could be of several kinds, they are tried in order. */
export function pieceName(rename: Rename, owner: Owner, id: string, ...kinds: Exclude<keyof Owner, 'id'>[]): string {
  const pieces = kinds.flatMap<{ readonly id: string; readonly name?: string }>((kind) => owner[kind] ?? []);
  return rename(...kinds.map((kind) => `${owner.id}/${kind}/${id}`)) ?? byId(pieces, id)?.name ?? titleOf(id);
}

export const ownerIn = (definitions: readonly Fighter[], id: FighterId): Owner => byId(definitions, id) ?? { id };

/** What a key of a Fighter's `counters` stands for, and whose piece that is. */
export function counterIn(
  definitions: readonly Fighter[],
  fighter: FighterId,
  key: string,
): { kind: 'track' | 'planted' | 'token'; owner: Owner; id: string } {
  const carrier = ownerIn(definitions, fighter);
  if (byId(carrier.counters, key)) return { kind: 'track', owner: carrier, id: key };
  if (carrier.bags?.some(({ counter }) => counter === key)) return { kind: 'planted', owner: carrier, id: key };

  // A token's key starts with its owner if two Fighters use the same id.
  const id = key.slice(key.indexOf('/') + 1);
  const owners = definitions.filter(({ tokens }) => byId(tokens, id));
  const owner = owners.find((candidate) => key === `${candidate.id}/${id}`) ?? owners[0];
  return owner ? { kind: 'token', owner, id } : { kind: 'track', owner: carrier, id };
}

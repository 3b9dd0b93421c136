import type { Player } from './board.js';

export const PLAYERS: readonly [0, 1] = [0, 1];

export const rivalOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const byPlayer = <Item>(make: (player: Player) => Item): [Item, Item] => [make(0), make(1)];

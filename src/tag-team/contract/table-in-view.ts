import type { DeckCard, Player } from '../board/board.js';
import { correctionsOf } from '../corrections.js';
import { preparedOf } from '../fighter/parse.js';
import { takeCards } from '../game/start.js';
import { slotsOf, writeCount } from '../table/counts.js';
import { without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { allCardsOf, buildCardsOf, findCard, newTable, refillBag, type Table } from '../table/table.js';
import type { TagTeamView } from './view.js';

/** The table in a checked view of a game that is dealt and not over. The order of the bags is secret, so it is lost. */
export function tableInView({ rulesVersion = 1, definitions, fighters, players, revealed }: TagTeamView): Table {
  const rules = definitions.map(preparedOf);
  const table = newTable(correctionsOf(rulesVersion), rules, undefined, [players[0].doubled, players[1].doubled]);
  for (const fighter of table.fighters) {
    const { hp, power, form, retired, counters } = fighters[fighter.player][fighter.index % 2]!;
    const turned = players[fighter.player].turned.filter((id) => id.startsWith(`${fighter.id}/`));
    Object.assign(fighter, { hp, power, form, retired: [...retired], turned });
    for (const [key, { owner, slot }] of slotsOf(table, fighter)) writeCount(owner, slot, counters[key] ?? 0);
    for (const { id, key, contents } of fighter.rules.bags) {
      refillBag(fighter, id, without(contents, revealed[key]!));
    }
  }
  return table;
}

export const cardsShown = (table: Table, player: Player, deck: readonly DeckCard[]): PreparedCard[] =>
  deck.map(({ id, starred }) => findCard(table, player, id, starred)!);

/** What a player's Build Deck holds, given their Fight Deck; any starred card comes last. */
export function cardsLeft(
  view: TagTeamView,
  table: Table,
  player: Player,
  fightDeck: readonly PreparedCard[],
): PreparedCard[] {
  const left = without(view.round === 0 ? buildCardsOf(table, player) : allCardsOf(table, player), fightDeck);
  // A starred card that is not in the Fight Deck has left the game, unless the game began without it.
  takeCards(left, view.players[player].removed);
  return left.sort((a, b) => Number(a.starred) - Number(b.starred));
}

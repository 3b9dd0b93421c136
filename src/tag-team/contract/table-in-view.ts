import { correctionsOf } from '../corrections.js';
import { preparedOf, recognizeFighter } from '../fighter/parse.js';
import { slotsOf, writeCount } from '../table/counts.js';
import { without } from '../table/lists.js';
import { newTable, refillBag, type Table } from '../table/table.js';
import type { TagTeamView } from './view.js';

/** The table of a game that is dealt and not over. All of it is public but the order of the bags, which is lost. */
export function tableInView({ rulesVersion = 1, definitions, fighters, players, revealed }: TagTeamView): Table {
  const rules = definitions.map((fighter) => preparedOf(recognizeFighter(fighter)));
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

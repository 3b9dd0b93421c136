// Moves the tokens that an edit implies: giving a token to one Fighter takes it from another.
import { reject } from '../../core/contract.js';
import { joinPath } from '../../core/schema.js';
import { carried, totalInPlay, writeCarried } from '../table/counts.js';
import type { InPlay, TokenKind } from '../table/table.js';
import { hasEffect, isOnOneOfTeam } from './definition.js';
import type { Editing } from './edits.js';

export function balanceTokens(editing: Editing): void {
  const { table, edits, pathOf } = editing;
  for (const token of table.tokens) {
    const stated = table.fighters.filter(({ index }) => edits[index]!.counters?.[token.key] !== undefined);
    const last = stated.at(-1);
    if (!last) continue;
    const others = table.fighters.filter((fighter) => !stated.includes(fighter));
    if (token.start === 0 && isOnOneOfTeam(editing.definitions[token.owner]!, token.id))
      clearPartners(editing, token, stated);
    const least = canLeavePlay(editing, token) ? 0 : token.start;
    if (token.start > 0) moveTokens(editing, token, others, least);
    const total = totalInPlay(table, token);
    const path = joinPath(`${pathOf(last)}.counters`, token.key);
    if (total > token.supply) {
      reject(path, `would put ${total} of these tokens in play, but the supply has only ${token.supply}`);
    }
    if (total < least) reject(path, 'would take a token out of play, which no effect does; give it to another Fighter');
  }
}

/** Returns the tokens on the Partner of each Fighter who was given some. */
function clearPartners({ table, pathOf }: Editing, token: TokenKind, stated: readonly InPlay[]): void {
  for (const fighter of stated) {
    const { partner } = fighter;
    if (carried(table, token, fighter) === 0 || carried(table, token, partner) === 0) continue;
    if (stated.includes(partner)) {
      const message = 'would put these tokens on both Fighters of a team, which no effect does; give one of them 0';
      reject(joinPath(`${pathOf(partner)}.counters`, token.key), message);
    }
    writeCarried(table, token, partner, 0);
  }
}

const canLeavePlay = ({ definitions }: Editing, { owner, id }: TokenKind): boolean =>
  hasEffect(definitions[owner], (effect) => effect.type === 'return-tokens' && effect.token === id);

/** `others` are the Fighters whose count the edit does not state. Missing tokens go back to their owner. */
function moveTokens({ table }: Editing, token: TokenKind, others: readonly InPlay[], least: number): void {
  const giveUpExcess = (carrier: InPlay): void => {
    const excess = Math.max(0, totalInPlay(table, token) - token.supply);
    writeCarried(table, token, carrier, Math.max(0, carried(table, token, carrier) - excess));
  };
  const owner = table.fighters[token.owner]!;
  if (others.includes(owner)) {
    giveUpExcess(owner);
    const missing = Math.max(0, least - totalInPlay(table, token));
    writeCarried(table, token, owner, carried(table, token, owner) + missing);
  }
  // If several Fighters could give up a token, the edit has to say which of them does.
  const carriers = others.filter((fighter) => carried(table, token, fighter) > 0);
  const held = carriers.reduce((sum, carrier) => sum + carried(table, token, carrier), 0);
  if (carriers.length === 1 || totalInPlay(table, token) - held === token.supply) carriers.forEach(giveUpExcess);
}

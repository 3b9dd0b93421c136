import type { Kit } from '../board/kit.js';
import type { Lineup, SeatedToken } from '../board/lineup.js';
import type { Seat } from '../board/seats.js';
import type { Fighter } from '../fighter/fighter.js';
import { kitOf } from './kit.js';

const lineups = /* @__PURE__ */ new WeakMap<readonly Fighter[], Lineup>();

export function lineupOf(fighters: readonly Fighter[]): Lineup {
  let lineup = lineups.get(fighters);
  if (!lineup) lineups.set(fighters, (lineup = lineUp(fighters)));
  return lineup;
}

function lineUp(fighters: readonly Fighter[]): Lineup {
  // Not `map`, whose lists change shape once V8 optimises it, and so slow the resolver down.
  const kits: Kit[] = [];
  for (const fighter of fighters) kits.push(kitOf(fighter));
  const tokens: SeatedToken[] = [];
  const seatsWithForms: Seat[] = [];
  kits.forEach((kit, owner) => {
    if (kit.forms.length > 0) seatsWithForms.push(owner);
    for (const { id, supply, absorbsAttack, defeat, slot } of kit.tokens) {
      const hasId = (part: { id: string }): boolean => part.id === id;
      const isTaken = kits.some((other) => other !== kit && (other.counters.some(hasId) || other.tokens.some(hasId)));
      tokens.push({ id, supply, absorbsAttack, defeat, slot, owner, key: isTaken ? `${kit.id}/${id}` : id });
    }
  });
  const deadlyTokens = tokens.filter(({ defeat }) => defeat);
  const absorbingTokens = tokens.filter(({ absorbsAttack }) => absorbsAttack);
  return { kits, tokens, deadlyTokens, absorbingTokens, seatsWithForms };
}

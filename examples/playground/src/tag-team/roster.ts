import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';
import type { Fighter, FighterId } from 'tag-team-rules/tag-team';

/** Every Fighter that comes with the library. */
export const BUILT_IN: readonly Fighter[] = [...baseSet, ...arthursLegacy];

export const isBuiltIn = (id: FighterId): boolean => BUILT_IN.some((fighter) => fighter.id === id);

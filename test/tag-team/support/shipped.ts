import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';

/** Every Fighter in the package. */
export const shipped = [...baseSet, ...arthursLegacy];

// Small helpers that the French tables share. A piece's name always follows a noun, as in « jeton Flamme », so its
// gender never matters.
import type { Complete } from '../../core/language.js';
import type { TagTeamEvent, TagTeamLanguage } from '../../tag-team/index.js';
import { counted } from '../grammar.js';

export type French = Complete<TagTeamLanguage>;

export type EventOf<Type extends TagTeamEvent['type']> = TagTeamEvent & { readonly type: Type };

export const hp = (count: number): string => counted(count, 'PV', 'PV');

export const power = (count: number): string => `${counted(count, 'point')} de Puissance`;

export const directDamage = (count: number): string => counted(count, 'dégât direct', 'dégâts directs');

export const tokens = (count: number, name: string): string => `${counted(count, 'jeton')} ${name}`;

/** A name and its verb, which is plural after a name such as « Les Fées ». */
export const acts = (name: string, singular: string, plural = `${singular}nt`): string =>
  `${name} ${/^les /i.test(name) ? plural : singular}`;

/** A sentence, or none, for each field of a type. Leaving a field out is a compile error. */
type Wording<Thing> = Record<Exclude<keyof Thing, 'id' | 'name' | 'meta'>, string | false | undefined>;

export const sentencesOf = <Thing>(wording: Wording<Thing>): string => Object.values(wording).filter(Boolean).join(' ');

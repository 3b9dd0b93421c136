import type { Fighter, HealthTrack } from './fighter.js';

/**
 * The Health track that a Fighter is on in a form, for drawing it; `undefined` while a Fighter who has forms is without
 * one. Pass the `form` that a view shows.
 *
 * @example
 * ```ts
 * import { feyFolk, joan } from 'tag-team-rules/fighters';
 * import { healthTrackOf } from 'tag-team-rules/tag-team';
 *
 * healthTrackOf(joan, null)?.max; // => 18
 * healthTrackOf(feyFolk, 'elf')?.max; // => 5
 * healthTrackOf(feyFolk, null); // => undefined
 * ```
 */
export function healthTrackOf({ forms, health }: Fighter, form: string | null): HealthTrack | undefined {
  if (!forms?.length) return health;
  const current = forms.find(({ id }) => id === form);
  return current && (current.health ?? health);
}

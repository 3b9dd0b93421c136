import type { Fighter, HealthTrack } from './fighter.js';

/**
 * The Health track that a Fighter is on in a form, for drawing it; `undefined` while a Fighter who has forms is without
 * one. Pass the `form` that a view shows. It cannot fail.
 */
export function healthTrackOf({ forms, health }: Fighter, form: string | null): HealthTrack | undefined {
  if (!forms?.length) return health;
  const current = forms.find(({ id }) => id === form);
  return current && (current.health ?? health);
}

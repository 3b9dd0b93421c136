import { trackOf, type Kit } from '../board/kit.js';
import { without } from '../board/lists.js';
import { shownHp, startingHp, type Corner } from '../board/ring.js';
import type { Seat } from '../board/seats.js';
import type { Cause } from '../events.js';
import type { Change, Turn } from './context.js';
import { enterSpace } from './health.js';

/** The forms that have not retired, in the order listed. */
export function formsLeft({ formIds }: Kit, { retired }: Corner): readonly string[] {
  return retired.length === 0 ? formIds : without(formIds, retired);
}

/** Whether the Fighter's player owes a choice of form. */
export function needsForm({ forms }: Kit, { form, retired }: Corner): boolean {
  return form === null && retired.length < forms.length;
}

export function enterForm(turn: Turn, seat: Seat, to: string | null, cause: Cause): void {
  const { ring } = turn;
  const kit = ring.lineup.kits[seat]!;
  const corner = ring.corners[seat]!;
  const from = corner.form;
  if (to === from || (to !== null && corner.retired.includes(to))) return;

  corner.form = to;
  // Forms that share the Fighter's own track leave the marker where it is.
  const track = trackOf(kit, to);
  if (track !== trackOf(kit, from)) {
    corner.hp = startingHp(kit, to, corner.power);
    if (track?.spaces && track !== kit.health) enterSpace(turn, seat, track.spaces[corner.hp - track.min]!);
  }
  ring.log?.push({ type: 'form-changed', fighter: kit.id, from, to, hp: shownHp(corner), cause });
}

export function changeForm(turn: Turn, { source, seat, part }: Change): void {
  enterForm(turn, seat, turn.ring.lineup.kits[seat]!.forms[part]!.id, source.cause);
}

export function nextForm(turn: Turn, { source, seat }: Change): void {
  const corner = turn.ring.corners[seat]!;
  if (corner.form === null) return;
  const forms = formsLeft(turn.ring.lineup.kits[seat]!, corner);
  enterForm(turn, seat, forms[(forms.indexOf(corner.form) + 1) % forms.length]!, source.cause);
}

export function retireForm(turn: Turn, { source, seat }: Change): void {
  const corner = turn.ring.corners[seat]!;
  if (corner.form === null) return;
  corner.retired = [...corner.retired, corner.form];
  enterForm(turn, seat, null, source.cause);
}

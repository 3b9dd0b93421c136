// Finds edits that give a board which no game could have, although each piece is on its track.
import { joinPath, type Problem } from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { readCounter } from '../table/counts.js';
import { trackOf, type PreparedIcon } from '../table/prepared.js';
import { copyTable, isKo, type InPlay, type Table } from '../table/table.js';
import { boardSource, declare, maxHpOf, turnWithoutCards } from '../table/turn.js';
import { changePieces } from '../turn/4-move.js';
import { hasEffect, type Definition } from './definition.js';
import type { FighterEdit } from './edits.js';

/** One Fighter after an edit. */
export interface Edited {
  readonly table: Table;
  readonly fighter: InPlay;
  readonly before: InPlay;
  readonly definition: Definition;
  readonly edit: FighterEdit;
}

/** The path is relative to the Fighter's edit. Pieces that the edit left alone are not judged. */
export const findEditFault = (edited: Edited): Problem | undefined =>
  healthFault(edited) ?? healthIconFault(edited) ?? counterIconFault(edited);

function healthFault({ table, fighter, edit }: Edited): Problem | undefined {
  const maxHp = maxHpOf(table, fighter);
  if (fighter.hp > maxHp)
    return { path: 'hp', message: `must be at most their maximum of ${maxHp}, not ${fighter.hp}` };
  if (edit.ko === false && isKo(fighter))
    return { path: 'ko', message: 'cannot be false on a KO space; give "hp" too' };
  return undefined;
}

function healthIconFault(edited: Edited): Problem | undefined {
  const { fighter, before, edit } = edited;
  const { rules, form, hp } = fighter;
  const track = trackOf(rules, form);
  if (!track || (hp === before.hp && form === before.form)) return undefined;
  const iconsOn = (space: number): readonly PreparedIcon[] => track.icons[space - track.min]!;
  const resting = afterIcons(edited, iconsOn(hp));
  const passed = edit.form === undefined ? afterIcons(edited, spacesEntered(before.hp, hp).flatMap(iconsOn)) : resting;
  // A retired form never returns, and no marker stays on the space that retired it.
  if (passed.form !== form && (passed.form === null || !canEnterForm(edited))) return formFault('hp', hp, passed);
  if (resting.form === form && resting.hp !== hp) return movedFault('hp', hp, resting.hp);
  return koFault('hp', hp, fighter, resting);
}

function counterIconFault(edited: Edited): Problem | undefined {
  const { fighter, before, edit } = edited;
  for (const [index, { id, icons, start }] of fighter.rules.counters.entries()) {
    const [from, to] = [readCounter(before, index), readCounter(fighter, index)];
    if (icons.length === 0 || (from === to && fighter.form === before.form)) continue;
    // A counter begins on its starting space without firing the icons there.
    if (to === start) continue;
    const path = joinPath('counters', id);
    const resting = afterIcons(edited, icons[to]!);
    // A counter that is lowered is being corrected, so only a raised one has passed the icons on its way.
    const spaces = edit.form === undefined && to > from ? spacesEntered(from, to) : [to];
    const passed = afterIcons(
      edited,
      spaces.flatMap((space) => icons[space]!),
    );
    const isExplained =
      edit.form !== undefined && (passed.form === null ? fighter.retired.length > 0 : canEnterForm(edited));
    if (passed.form !== fighter.form && !isExplained) return formFault(path, to, passed);
    if (from === to) continue;
    const next = readCounter(resting, index);
    const fault = next === to ? koFault(path, to, fighter, resting) : movedFault(path, to, next);
    if (fault) return fault;
  }
  return undefined;
}

const spacesEntered = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) }, (_, step) => from + (step + 1) * Math.sign(to - from));

/** The Fighter as these icons would leave their form and markers. The table does not change. */
function afterIcons({ table, fighter }: Edited, icons: readonly PreparedIcon[]): InPlay {
  const copy = copyTable(table);
  const you = copy.fighters[fighter.index]!;
  const turn = turnWithoutCards(copy);
  for (const { script, cause } of icons) declare(boardSource(turn, you, cause), script);
  changePieces(turn);
  return you;
}

/** Whether an effect could have brought the Fighter back to their form after an icon changed it. */
const canEnterForm = ({ definition, fighter }: Edited): boolean =>
  hasEffect(
    definition,
    (effect) => effect.type === 'next-form' || (effect.type === 'change-form' && effect.form === fighter.form),
  );

function formFault(path: string, space: number, { form }: InPlay): Problem {
  const change = form === null ? 'retired the form' : `changed the form to ${quote(form)}`;
  const fields = form === null ? '"form" and "retired"' : '"form"';
  return { path, message: `is ${space}, so an icon would have ${change}; give another value, or the new ${fields}` };
}

const movedFault = (path: string, space: number, next: number): Problem => ({
  path,
  message: `is ${space}, where an icon would have moved the marker to ${next}; give the space that it ended on`,
});

const koFault = (path: string, space: number, fighter: InPlay, after: InPlay): Problem | undefined =>
  after.knockedOut && !isKo(fighter)
    ? { path, message: `is ${space}, where an icon would have Knocked this Fighter Out; give "ko" too` }
    : undefined;

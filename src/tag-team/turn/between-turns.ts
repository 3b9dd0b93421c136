// Resolves setup, choices of form and Instant Bonuses. No cards are revealed, but markers move and icons fire as in a
// turn.
import { overridable } from '../../core/overrides.js';
import { PLAYERS, type Pair, type Player, type Result } from '../board/board.js';
import { enterForm, formsLeft } from '../effects/forms.js';
import { placeMarker } from '../effects/health.js';
import type { PreparedCard } from '../table/prepared.js';
import { ownerOf, type InPlay, type Table } from '../table/table.js';
import { boardSource, declare, maxHpOf, turnWithoutCards, type Turn } from '../table/turn.js';
import { resolveLast } from './6-afterwards.js';
import { isDefeated, judgeResult } from './7-end.js';
import { settle } from './settle.js';

/** A player's choice of which form their Fighter enters. */
export interface Choice {
  readonly fighter: InPlay;
  readonly options: readonly string[];
}

export interface ChosenForm {
  readonly fighter: InPlay;
  readonly form: string;
}

/** A Fighter whose `maxHp` begins below their starting space starts on that maximum. */
export const startWithinMaximum = /* @__PURE__ */ overridable((table: Table): void => {
  for (const fighter of table.fighters) {
    const maxHp = maxHpOf(table, fighter);
    if (fighter.hp > maxHp) placeMarker(boardSource(turnWithoutCards(table), fighter), fighter, maxHp);
  }
});

/** Whether a Fighter is defeated before the first turn. */
export const beginsDefeated = /* @__PURE__ */ overridable(isDefeated);

/** Enters the forms that were drawn at random, and then runs each board's setup effects. */
export function setUpBoards(table: Table, drawn: readonly ChosenForm[]): Result | null {
  startWithinMaximum(table);
  const result = drawn.length > 0 ? enterForms(table, drawn) : null;
  const isReady = (fighter: InPlay): boolean => fighter.rules.setup.length === 0 && !beginsDefeated(table, fighter);
  if (result || table.fighters.every(isReady)) return result;
  const turn = turnWithoutCards(table);
  for (const fighter of table.fighters) declare(boardSource(turn, fighter), fighter.rules.setup);
  return finish(turn);
}

const needsForm = ({ rules, form, retired }: InPlay): boolean => form === null && retired.length < rules.forms.length;

export const isChoiceOwed = ({ fighters }: Table): boolean => fighters.some((fighter) => needsForm(fighter));

/** The choice of the first of a player's Fighters who is waiting for a form. */
export function choiceOf({ fighters }: Table, player: Player): Choice | undefined {
  const fighter = fighters.find((each) => each.player === player && needsForm(each));
  return fighter && { fighter, options: formsLeft(fighter) };
}

/** Both players' chosen forms enter together. A lone option is taken without asking. */
export function makeChoices(table: Table, ask: (choice: Choice) => string): Result | null {
  const chosen: ChosenForm[] = [];
  for (const player of PLAYERS) {
    const choice = choiceOf(table, player);
    if (!choice) continue;
    chosen.push({ fighter: choice.fighter, form: choice.options.length === 1 ? choice.options[0]! : ask(choice) });
  }
  return enterForms(table, chosen);
}

function enterForms(table: Table, chosen: readonly ChosenForm[]): Result | null {
  const turn = turnWithoutCards(table);
  for (const { fighter, form } of chosen) enterForm(boardSource(turn, fighter), form);
  return finish(turn);
}

export function applyBonuses(table: Table, inserted: Pair<PreparedCard | null>): Result | null {
  let turn: Turn | undefined;
  for (const player of PLAYERS) {
    const card = inserted[player];
    if (!card?.bonus.length) continue;
    const owner = ownerOf(table, player, card);
    turn ??= turnWithoutCards(table);
    turn.log?.push({ type: 'bonus-announced', fighter: owner.id });
    declare(boardSource(turn, owner, owner.rules.bonusCause), card.bonus);
  }
  return turn ? finish(turn) : null;
}

function finish(turn: Turn): Result | null {
  settle(turn);
  resolveLast(turn);
  return judgeResult(turn);
}

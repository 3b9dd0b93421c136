// The words of the card game's French edition, which keeps Deck, LP, ATK, DEF and the names of the phases.
import type { Complete } from '../../core/language.js';
import type { BattlePosition, Phase, WdfEvent, WdfLanguage } from '../../wdf/index.js';
import { counted, figure } from '../grammar.js';

export type French = Complete<WdfLanguage>;

export type EventOf<Type extends WdfEvent['type']> = WdfEvent & { readonly type: Type };

/** Each is feminine, and that edition does not elide: « la End Phase ». */
export const PHASES: Readonly<Record<Phase, string>> = {
  draw: 'Draw Phase',
  standby: 'Standby Phase',
  main1: 'Main Phase 1',
  battle: 'Battle Phase',
  main2: 'Main Phase 2',
  end: 'End Phase',
};

export const POSITIONS: Readonly<Record<BattlePosition, string>> = {
  attack: 'Position d’Attaque',
  defense: 'Position de Défense',
  set: 'Position de Défense face verso',
};

export const lp = (count: number): string => counted(count, 'LP', 'LP');

export const damage = (count: number): string => `${counted(count, 'point')} de dommages`;

export const cards = (count: number): string => (count === 1 ? 'une carte' : counted(count, 'carte'));

/** A counter's name without the word itself, which players may have typed in either language. */
export const counterKind = (name: string): string => name.replace(/^compteurs? | counters?$/i, '');

/** « 2 Compteurs Magie ». */
export const counters = (count: number, name: string): string => `${counted(count, 'Compteur')} ${counterKind(name)}`;

export const tossResult = (result: 'heads' | 'tails' | number): string =>
  typeof result === 'number' ? figure(result) : { heads: 'face', tails: 'pile' }[result];

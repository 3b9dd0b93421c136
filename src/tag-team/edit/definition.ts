// Works out from a Fighter's effects which of their pieces always go together.
import { isObject } from '../../core/schema.js';
import type { CardEffect } from '../effects/effect.js';
import type { Target } from '../effects/targets.js';
import type { InPlay } from '../table/table.js';

interface Icons {
  readonly icons?: readonly { readonly at: readonly number[]; readonly effects: readonly CardEffect[] }[];
}

/** The fields of a Fighter's definition that edits read by name. The effects in all its other fields count too. */
export interface Definition {
  readonly health?: Icons;
  readonly forms?: readonly { readonly id: string; readonly health?: Icons }[];
  readonly firstForm?: object;
  readonly counters?: readonly (Icons & {
    readonly id: string;
    readonly start?: number;
    readonly max: number;
    readonly loopsTo?: number;
    readonly absorbsLoss?: unknown;
    readonly countsCards?: unknown;
  })[];
}

type EffectTest = (effect: CardEffect) => boolean;

/** Every list in a definition, or in a part of it. */
function listsIn(part: unknown): unknown[][] {
  if (Array.isArray(part)) return [part, ...part.flatMap(listsIn)];
  return isObject(part) ? Object.values(part).flatMap(listsIn) : [];
}

/** The effects in a definition, or in a part of it, that pass the test. */
const findEffects = (part: unknown, isSuch: EffectTest): unknown[] =>
  listsIn(part).flatMap((list) => list.filter((item) => isObject(item) && isSuch(item as CardEffect)));

export const hasEffect = (part: unknown, isSuch: EffectTest): boolean => findEffects(part, isSuch).length > 0;

/** If only a counter's icon leads to the Fighter's form, and that counter never falls, it is on or past that icon. */
export function counterBehindForm(
  { form }: InPlay,
  definition: Definition,
): { index: number; least: number } | undefined {
  const { firstForm, forms = [], counters = [] } = definition;
  if (form === null || firstForm || form === forms[0]?.id) return undefined;
  const enters = (effect: CardEffect): boolean => effect.type === 'change-form' && effect.form === form;
  const index = counters.findIndex((counter) => hasEffect(counter, enters));
  const counter = counters[index];
  if (!counter || counter.loopsTo !== undefined || counter.absorbsLoss || counter.countsCards) return undefined;
  const loosens = (effect: CardEffect): boolean =>
    effect.type === 'next-form' ||
    effect.type === 'retire-form' ||
    ((effect.type === 'lose-counter' || effect.type === 'set-counter') && effect.counter === counter.id);
  const rest = { ...definition, counters: counters.filter((other) => other !== counter) };
  if (hasEffect(definition, loosens) || hasEffect(rest, enters)) return undefined;
  return { index, least: Math.min(...counter.icons!.flatMap((icon) => (hasEffect(icon, enters) ? icon.at : []))) };
}

/** The counters that only the icons which retire a form move, each with its value after `retired` forms have gone. */
export function countersBehindRetired(definition: Definition, retired: number): { index: number; value: number }[] {
  const { health, forms = [], counters = [] } = definition;
  const retires: EffectTest = ({ type }) => type === 'retire-form';
  const tracks = [health, ...forms.map((form) => form.health)];
  // One move can pass two retiring spaces and retire only one form, so only a track with a single one counts.
  const icons = tracks.flatMap((track) => {
    const retiring = track?.icons?.filter(({ effects }) => effects.some(retires)) ?? [];
    return retiring.flatMap(({ at }) => at).length === 1 ? retiring : [];
  });
  if (icons.length === 0 || findEffects(definition, retires).length !== icons.length) return [];
  return counters.flatMap(({ id, start = 0, max, loopsTo, absorbsLoss, countsCards }, index) => {
    const moves: EffectTest = (effect) =>
      (effect.type === 'gain-counter' || effect.type === 'lose-counter' || effect.type === 'set-counter') &&
      effect.counter === id;
    if (loopsTo !== undefined || absorbsLoss || countsCards) return [];
    if (findEffects(definition, moves).length !== icons.length) return [];
    const [gain, ...others] = icons.map(({ effects }) => {
      const move = effects.find(moves);
      return move?.type === 'gain-counter' ? move.amount : undefined;
    });
    if (typeof gain !== 'number' || others.some((other) => other !== gain)) return [];
    return [{ index, value: Math.min(max, start + gain * retired) }];
  });
}

const TEAMMATES: readonly (readonly [Target, Target])[] = [
  ['opponent', 'opposing-partner'],
  ['opposing-partner', 'opponent'],
  ['you', 'partner'],
  ['partner', 'you'],
];

/** Whether each effect that places this token comes straight after one that returns those on the target's Partner. */
export function isOnOneOfTeam(definition: Definition, token: string): boolean {
  const places: EffectTest = (effect) => effect.type === 'place-token' && effect.token === token;
  const moves: EffectTest = (effect) => effect.type === 'move-token' && effect.token === token;
  if (!hasEffect(definition, places) || hasEffect(definition, moves)) return false;
  const lists = listsIn(definition).map((list) => list.filter(isObject) as CardEffect[]);
  return TEAMMATES.some(([target, teammate]) => {
    const clears = (effect: CardEffect | undefined): boolean => {
      if (effect?.type === 'return-tokens') return effect.token === token && effect.target === teammate;
      if (effect?.type !== 'when' || effect.condition.type !== 'not') return false;
      // If the target holds a token already, their Partner has none to return.
      const unless = effect.condition.condition;
      return (
        unless.type === 'holds' && unless.token === token && unless.target === target && effect.effects.some(clears)
      );
    };
    return lists.every((list) =>
      list.every(
        (effect, i) =>
          effect.type !== 'place-token' || effect.token !== token || (effect.target === target && clears(list[i - 1])),
      ),
    );
  });
}

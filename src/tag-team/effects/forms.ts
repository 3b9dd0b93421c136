import { idsOf, without } from '../table/lists.js';
import { trackOf, type Act } from '../table/prepared.js';
import { shownHp, startingHp, type InPlay } from '../table/table.js';
import { inStep4, passIcons, type Source } from '../table/turn.js';
import type { Effect } from './effect.js';
import { lookUp, type EffectRules, type Rule } from './rule.js';

/** The effects on a Fighter's form. */
export type FormEffect =
  | {
      /** You enter a form, unless you are already in that form or it has retired. */
      readonly type: 'change-form';
      /** The id of one of your forms. */
      readonly form: string;
    }
  | {
      /** You enter the next form in your `forms` that has not retired. The first form follows the last. */
      readonly type: 'next-form';
    }
  | {
      /** Your form leaves play for good. At the end of the turn your player chooses another, if any is left. */
      readonly type: 'retire-form';
    };

/**
 * Creates an effect that puts you in this form, unless you are already in the form or it has retired.
 *
 * @example
 * ```ts
 * import { changeForm, describeEffects } from 'tag-team-rules/tag-team';
 * describeEffects([changeForm('bear')]); // => 'Change to Bear form.'
 * ```
 */
export const changeForm = (form: string): Effect => ({ type: 'change-form', form });

/**
 * Creates an effect that puts you in the next form in your `forms` that has not retired. The first form follows the
 * last.
 *
 * @example
 * ```ts
 * import { describeEffects, nextForm } from 'tag-team-rules/tag-team';
 * describeEffects([nextForm()]); // => 'Change to your next form.'
 * ```
 */
export const nextForm = (): Effect => ({ type: 'next-form' });

/**
 * Creates an effect that retires your form: the form leaves play for good, and your player chooses another at the end
 * of the turn, if any is left. While you have no form you show 0 HP and still act, but you are not Knocked Out, and you
 * neither lose nor gain Health.
 *
 * @example
 * ```ts
 * import { describeEffects, retireForm } from 'tag-team-rules/tag-team';
 * describeEffects([retireForm()]); // => 'Your current form leaves play for good.'
 * ```
 */
export const retireForm = (): Effect => ({ type: 'retire-form' });

/** An effect that does nothing while no form is in play. */
const leavingForm = (leave: (source: Source, form: string) => void): Rule<object, Act> => ({
  fields: () => ({}),
  prepare(effect, scope) {
    if (!scope.owner.forms?.length) scope.report(effect, 'needs forms');
    return inStep4((source) => {
      if (source.you.form !== null) leave(source, source.you.form);
    });
  },
});

export const FORM_EFFECTS: EffectRules<FormEffect> = {
  'change-form': {
    fields: ({ id }) => ({ form: id }),
    prepare(effect, scope) {
      lookUp(effect, 'form', idsOf(scope.owner.forms), scope);
      return inStep4((source) => {
        enterForm(source, effect.form);
      });
    },
  },
  'next-form': /* @__PURE__ */ leavingForm((source, form) => {
    const forms = formsLeft(source.you);
    enterForm(source, forms[(forms.indexOf(form) + 1) % forms.length]!);
  }),
  'retire-form': /* @__PURE__ */ leavingForm((source, form) => {
    source.you.retired = [...source.you.retired, form];
    enterForm(source, null);
  }),
};

/** The forms that have not retired, in the order listed. */
export const formsLeft = ({ rules, retired }: InPlay): string[] => without(idsOf(rules.forms), retired);

export function enterForm({ turn, you, cause }: Source, to: string | null): void {
  const { rules, form: from } = you;
  if (to === from || (to !== null && you.retired.includes(to))) return;
  you.form = to;
  // Forms that share the Fighter's own track leave the marker where it is.
  const track = trackOf(rules, to);
  if (track !== trackOf(rules, from)) {
    you.hp = startingHp(rules, to, you.power);
    if (track && track !== rules.health) passIcons(turn, you, track.icons[you.hp - track.min]!);
  }
  turn.log?.push({ type: 'form-changed', fighter: you.id, from, to, hp: shownHp(you), cause });
}

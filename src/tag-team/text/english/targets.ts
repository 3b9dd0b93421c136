// The ways to name a Target in a sentence.
import { entryOf, type Complete } from '../../../core/language.js';
import type { Target } from '../../effects/targets.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { RulesWords } from '../language/words.js';

/** `each`, `any` and `none` take a singular verb. `first` is for the effects that use only the first of several. */
type Group = Readonly<Record<'each' | 'all' | 'any' | 'none' | 'first', string>>;

/** The targets that are always exactly one Fighter, and so have one wording. */
type One = 'you' | 'partner' | 'opponent' | 'opposing-partner' | 'weakest-opponent';

const GROUPS: Readonly<Record<Exclude<Extract<Target, string>, One>, Group>> = {
  team: {
    each: 'each Fighter on your team',
    all: 'both Fighters on your team',
    any: 'either Fighter on your team',
    none: 'neither Fighter on your team',
    first: 'you',
  },
  opponents: {
    each: 'each Opponent',
    all: 'both Opponents',
    any: 'either Opponent',
    none: 'neither Opponent',
    first: 'the Opponent',
  },
  others: {
    each: 'every Fighter but you',
    all: 'all three other Fighters',
    any: 'any other Fighter',
    none: 'no other Fighter',
    first: 'your Partner',
  },
  everyone: { each: 'every Fighter', all: 'all four Fighters', any: 'any Fighter', none: 'no Fighter', first: 'you' },
  attackers: {
    each: 'each Opponent who has Attacked this turn',
    all: 'the Opponents who have Attacked this turn',
    any: 'any Opponent who has Attacked this turn',
    none: 'no Opponent who has Attacked this turn',
    first: 'an Opponent who has Attacked this turn (the Active one, if both have)',
  },
};

export const yourToken = (token: string, words: RulesWords): string => `your ${words.token(token)} token`;

const holdersOf = (token: string): Group => ({
  each: `whoever holds ${token}`,
  all: `all who hold ${token}`,
  any: `any holder of ${token}`,
  none: `no holder of ${token}`,
  first: `the first holder of ${token} (counting you, your Partner, the Opponent, then their Partner)`,
});

/** The wordings of a target that may be several Fighters. */
export const groupOf = (target: Target, words: RulesWords): Group | undefined =>
  typeof target === 'string' ? entryOf(GROUPS, target) : holdersOf(yourToken(target.holder, words));

export const targetAs = (way: 'all' | 'any' | 'first', target: Target, words: RulesWords): string =>
  groupOf(target, words)?.[way] ?? words.target(target);

/** "your", "the Opponent's": only for a target that is one Fighter. */
export function possessiveOf(target: Target, words: RulesWords): string | undefined {
  if (groupOf(target, words)) return undefined;
  return target === 'you' ? 'your' : `${words.target(target)}'s`;
}

const each = (group: keyof typeof GROUPS): string => GROUPS[group].each;

export const targets: Complete<TagTeamLanguage>['targets'] = {
  you: () => 'you',
  partner: () => 'your Partner',
  opponent: () => 'the Opponent',
  'opposing-partner': () => "the Opponent's Partner",
  'weakest-opponent': () => 'the lowest-HP Opponent',
  team: each,
  opponents: each,
  others: each,
  everyone: each,
  attackers: each,
  holder: ({ holder }, words) => holdersOf(yourToken(holder, words)).each,
};

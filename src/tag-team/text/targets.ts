// The ways to name a Target in a sentence.
import type { Target } from '../fighter/terms.js';
import { titleOf } from './words.js';

type Wording = Readonly<Record<Extract<Target, string>, string>>;

const ONE = {
  you: 'you',
  partner: 'your Partner',
  opponent: 'the Opponent',
  'opposing-partner': "the Opponent's Partner",
} as const;

const wording = (several: Omit<Wording, keyof typeof ONE>): Wording => ({ ...ONE, ...several });

const EACH = /* @__PURE__ */ wording({
  team: 'each Fighter on your team',
  opponents: 'each Opponent',
  others: 'every Fighter but you',
  everyone: 'every Fighter',
  attackers: 'each Opponent who has Attacked this turn',
});

const ALL = /* @__PURE__ */ wording({
  team: 'both Fighters on your team',
  opponents: 'both Opponents',
  others: 'all three other Fighters',
  everyone: 'all four Fighters',
  attackers: 'the Opponents who have Attacked this turn',
});

const ANY = /* @__PURE__ */ wording({
  team: 'either Fighter on your team',
  opponents: 'either Opponent',
  others: 'any other Fighter',
  everyone: 'any Fighter',
  attackers: 'any Opponent who has Attacked this turn',
});

const NONE = /* @__PURE__ */ wording({
  team: 'neither Fighter on your team',
  opponents: 'neither Opponent',
  others: 'no other Fighter',
  everyone: 'no Fighter',
  attackers: 'no Opponent who has Attacked this turn',
});

const FIRST = /* @__PURE__ */ wording({
  team: 'you',
  opponents: 'the Opponent',
  others: 'your Partner',
  everyone: 'you',
  attackers: 'an Opponent who has Attacked this turn (the Active one, if both have)',
});

export const yourToken = (token: string): string => `your ${titleOf(token)} token`;

/** Whether the target is always exactly one Fighter. */
export const isOne = (target: Target): boolean => typeof target === 'string' && target in ONE;

/** The targets one by one. Like {@link anyOf} and {@link noneOf}, it takes a singular verb unless it is "you". */
export const eachOf = (target: Target): string =>
  typeof target === 'string' ? EACH[target] : `whoever holds ${yourToken(target.holder)}`;

/** The targets together. */
export const allOf = (target: Target): string =>
  typeof target === 'string' ? ALL[target] : `all who hold ${yourToken(target.holder)}`;

export const anyOf = (target: Target): string =>
  typeof target === 'string' ? ANY[target] : `any holder of ${yourToken(target.holder)}`;

/** Only for several Fighters: one Fighter needs a negated verb instead. */
export const noneOf = (target: Target): string =>
  typeof target === 'string' ? NONE[target] : `no holder of ${yourToken(target.holder)}`;

/** For the effects that use only the first of several targets. */
export const firstOf = (target: Target): string =>
  typeof target === 'string'
    ? FIRST[target]
    : `the first holder of ${yourToken(target.holder)} (counting you, your Partner, the Opponent, then their Partner)`;

// The ways to name a Target in a sentence.
import type { RulesWords, Target } from '../../tag-team/index.js';
import { wordFor } from '../grammar.js';
import type { French } from './phrases.js';

/** `each`, `any` and `none` take a singular verb. `first` is for the effects that use only the first of several. */
type Group = Readonly<Record<'each' | 'all' | 'any' | 'none' | 'first', string>>;

/** The targets that are always exactly one Fighter, and so have one wording. */
type One = 'you' | 'partner' | 'opponent' | 'opposing-partner' | 'weakest-opponent';
type Several = Exclude<Extract<Target, string>, One>;

const GROUPS: Readonly<Record<Several, Group>> = {
  team: {
    each: 'chaque Combattant de votre équipe',
    all: 'les deux Combattants de votre équipe',
    any: 'un Combattant de votre équipe',
    none: 'aucun Combattant de votre équipe',
    first: 'vous',
  },
  opponents: {
    each: 'chaque Adversaire',
    all: 'les deux Adversaires',
    any: 'un Adversaire',
    none: 'aucun Adversaire',
    first: 'l’Adversaire',
  },
  others: {
    each: 'chaque autre Combattant',
    all: 'les trois autres Combattants',
    any: 'un autre Combattant',
    none: 'aucun autre Combattant',
    first: 'votre Partenaire',
  },
  everyone: {
    each: 'chaque Combattant',
    all: 'les quatre Combattants',
    any: 'un Combattant',
    none: 'aucun Combattant',
    first: 'vous',
  },
  attackers: {
    each: 'chaque Adversaire ayant attaqué ce tour-ci',
    all: 'les Adversaires ayant attaqué ce tour-ci',
    any: 'un Adversaire ayant attaqué ce tour-ci',
    none: 'aucun Adversaire ayant attaqué ce tour-ci',
    first: 'un Adversaire ayant attaqué ce tour-ci (le Combattant actif, si les deux l’ont fait)',
  },
};

export const yourToken = (token: string, words: RulesWords): string => `votre jeton ${words.token(token)}`;

const holdersOf = (token: string): Group => ({
  each: `quiconque porte ${token}`,
  all: `les porteurs de ${token}`,
  any: `un porteur de ${token}`,
  none: `aucun porteur de ${token}`,
  first: `le premier porteur de ${token} (dans l’ordre\u00a0: vous, votre Partenaire, l’Adversaire, son Partenaire)`,
});

/** The wordings of a target that may be several Fighters. */
export const groupOf = (target: Target, words: RulesWords): Group | undefined =>
  typeof target === 'string' ? wordFor(target as Several, GROUPS) : holdersOf(yourToken(target.holder, words));

export const targetAs = (way: keyof Group, target: Target, words: RulesWords): string =>
  groupOf(target, words)?.[way] ?? words.target(target);

const each = (group: Several): string => GROUPS[group].each;

export const targets: French['targets'] = {
  you: () => 'vous',
  partner: () => 'votre Partenaire',
  opponent: () => 'l’Adversaire',
  'opposing-partner': () => 'le Partenaire adverse',
  'weakest-opponent': () => 'l’Adversaire ayant le moins de PV',
  team: each,
  opponents: each,
  others: each,
  everyone: each,
  attackers: each,
  holder: ({ holder }, words) => holdersOf(yourToken(holder, words)).each,
};

// Amounts as noun phrases. A possessive agrees with what is owned, so `whose` is the owner: « vous », ITSELF or a noun.
import type { Amount, RulesWords, Subject } from '../../tag-team/index.js';
import { de, figure } from '../grammar.js';
import type { French } from './phrases.js';
import { groupOf, targetAs } from './targets.js';

/** The owner is the Fighter whom the clause has just named. */
export const ITSELF = 'soi';

type Reading = Readonly<Record<'yours' | 'own' | 'the' | 'total', string>>;

const POWER: Reading = {
  yours: 'votre Puissance',
  own: 'sa Puissance',
  the: 'la Puissance',
  total: 'la Puissance totale',
};
const POWER_NOW: Reading = {
  yours: 'votre Puissance actuelle',
  own: 'sa Puissance actuelle',
  the: 'la Puissance actuelle',
  total: 'la Puissance actuelle totale',
};
const HP: Reading = { yours: 'vos PV', own: 'ses PV', the: 'les PV', total: 'le total des PV' };

// The id may belong to a track or to a token, and « compteur » fits both.
const countOf = (name: string): Reading => ({
  yours: `votre compteur ${name}`,
  own: `son nombre de jetons ${name}`,
  the: `le nombre de jetons ${name}`,
  total: `le nombre total de jetons ${name}`,
});

export const amounts: French['amounts'] = {
  number: figure,
  power: ({ of }, words, whose) => read(POWER, of, words, whose),
  hp: ({ of }, words, whose) => read(HP, of, words, whose),
  count: ({ counter, of }, words, whose) => read(countOf(words.counter(counter)), of, words, whose),
  'power-now': ({ of }, words, whose) => read(POWER_NOW, of, words, whose),
  'power-gained': ({ of }, words) => `la Puissance gagnée ce tour-ci par ${actorName(of, words)}`,
  'hp-lost': ({ of }, words) => `le nombre de PV perdus ce tour-ci par ${actorName(of, words)}`,
  'attacks-made': ({ of }, words) => `le nombre d’Attaques portées ce tour-ci par ${actorName(of, words)}`,
  'cards-played': ({ of, inLast }, words) =>
    `le nombre de cartes jouées par ${actorName(of, words)} ${periodOf(inLast)}`,
  'at-turn-start': ({ amount }, words) => `${operand(amount, words)} au début du tour`,
  banded: ({ amount, bands }, words) => {
    const rows = bands.map(([from, value], i) => {
      const to = (bands[i + 1]?.[0] ?? Infinity) - 1;
      if (to === from) return `${figure(value)} pour une valeur de ${figure(from)}`;
      return `${figure(value)} ${to === Infinity ? `à partir de ${figure(from)}` : `de ${figure(from)} à ${figure(to)}`}`;
    });
    return `un nombre fixé par ${operand(amount, words)} (${rows.join('\u00a0; ')})`;
  },
  plus: ({ left, right }, words) => `${operand(left, words)} plus ${operand(right, words)}`,
  minus: ({ left, right }, words) => `${operand(left, words)} moins ${operand(right, words)}`,
  times: ({ left, right }, words) =>
    left === 2 ? `le double ${de(operand(right, words))}` : `${operand(left, words)} fois ${operand(right, words)}`,
  min: ({ left, right }, words) => `le minimum entre ${operand(left, words)} et ${operand(right, words)}`,
  max: ({ left, right }, words) => `le maximum entre ${operand(left, words)} et ${operand(right, words)}`,
  half: ({ amount }, words) => `la moitié ${de(operand(amount, words))} (arrondie à l’inférieur)`,
};

export function periodOf(inLast: number | undefined): string {
  if (inLast === undefined) return 'plus tôt dans ce round';
  return inLast === 1 ? 'au tour précédent de ce round' : `lors des ${figure(inLast)} tours précédents de ce round`;
}

const actorName = (of: Subject, words: RulesWords): string =>
  of === 'target' ? 'la cible' : targetAs('all', of, words);

function read(what: Reading, of: Subject, words: RulesWords, whose = 'la cible'): string {
  if (of !== 'target' && groupOf(of, words)) return `${what.total} ${de(targetAs('all', of, words))}`;
  const owner = of === 'target' ? whose : words.target(of);
  if (of === 'you' || owner === 'vous') return what.yours;
  return owner === ITSELF ? what.own : `${what.the} ${de(owner)}`;
}

/** Words have no operator precedence, so arithmetic inside arithmetic is bracketed. */
export function operand(amount: Amount, words: RulesWords, whose?: string): string {
  const text = words.amount(amount, whose);
  if (typeof amount === 'number' || 'of' in amount) return text;
  return amount.type === 'minus' ? `(${text}, sans descendre sous 0)` : `(${text})`;
}

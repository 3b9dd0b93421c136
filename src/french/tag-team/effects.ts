// What each effect does, with no capital and no full stop. The wording avoids participles that agree with « vous »,
// whose gender is unknown.
import type {
  Amount,
  AttackEffect,
  Branch,
  CardEffect,
  EffectPlace,
  RulesWords,
  Target,
  Trigger,
} from '../../tag-team/index.js';
import { à, capitalize, de, figure } from '../grammar.js';
import { ITSELF } from './amounts.js';
import { directDamage, hp, power, type French } from './phrases.js';
import { groupOf, targetAs } from './targets.js';

const TRIGGERS: Readonly<Record<Trigger, string>> = {
  attacked: 'une Attaque vous vise',
  'no-opponent-attacks': 'aucun Adversaire n’attaque',
  'opponent-blocks': 'l’Adversaire bloque',
  'opponent-heals': 'la carte adverse soigne un Combattant de son équipe',
};

export const effects: French['effects'] = {
  attack: (attack, words, place) => {
    const success = attack.cancels ? [{ type: 'cancel' } as const, ...(attack.success ?? [])] : attack.success;
    const outcomes = { 'en cas de réussite': success, 'si l’Attaque est bloquée': attack.failure };
    return withOutcomes(attackClause(attack, words), outcomes, words, place);
  },
  block: ({ success, failure }, words, place) =>
    withOutcomes('bloquez', { 'en cas de réussite': success, 'en cas d’échec': failure }, words, place),
  cancel: () => 'annulez la carte de l’Adversaire',
  'redirect-attacks': ({ target }, words) =>
    `les Attaques bloquées qui visaient votre équipe ce tour-ci sont déviées vers ${targetAs('first', target, words)}`,

  damage: ({ amount, target, sole }, words) => {
    const dealt =
      typeof amount === 'number'
        ? directDamage(amount)
        : `des dégâts directs égaux ${à(amountFor(target, amount, words))}`;
    const aside = sole ? ' (en ignorant toute autre perte et tout soin ce tour-ci)' : '';
    return `${does(target, 'subissez', 'subit', words)} ${dealt}${aside}`;
  },
  heal: ({ amount, target }, words) => {
    const healed =
      typeof amount === 'number' ? hp(amount) : `un nombre de PV égal ${à(amountFor(target, amount, words))}`;
    return `${does(target, 'soignez-vous', 'se soigne', words)} ${de(healed)}`;
  },
  'set-hp': ({ amount }, words) => `fixez vos PV ${à(amountFor('you', amount, words))}`,
  'knock-out': ({ target }, words) => (target === 'you' ? 'vous êtes KO' : `mettez KO ${words.target(target)}`),
  'ignore-health': ({ target, lossesOnly }, words) =>
    `${does(target, 'ignorez', 'ignore', words)} toute perte de PV${lossesOnly ? '' : ' et tout soin'} jusqu’à la fin du tour`,
  'steal-heals': ({ success, target = 'you' }, words, place) => {
    const clause = `${does(target, 'volez', 'vole', words)} tous les soins que les Adversaires devraient recevoir ce tour-ci`;
    return withOutcomes(clause, { 'au premier soin volé': success }, words, place);
  },

  'gain-power': ({ amount, target }, words) =>
    `${does(target, 'gagnez', 'gagne', words)} ${powerFor(target, amount, words)}`,
  'lose-power': ({ amount, target }, words) =>
    `${does(target, 'perdez', 'perd', words)} ${powerFor(target, amount, words)}`,
  'set-power': ({ amount }, words) => `votre Puissance devient égale ${à(amountFor('you', amount, words))}`,
  'transfer-power': ({ amount, to, failure }, words, place) => {
    const gift = powerFor('you', amount, words);
    const clause =
      to === 'you' ? `${words.target('partner')} vous transfère ${gift}` : `transférez ${gift} ${à(words.target(to))}`;
    return withOutcomes(clause, { 'si rien n’est transféré': failure }, words, place);
  },

  'gain-counter': ({ counter, amount }, words) =>
    `augmentez votre compteur ${words.counter(counter)} ${de(amountFor('you', amount, words))}`,
  'lose-counter': ({ counter, amount }, words) =>
    `diminuez votre compteur ${words.counter(counter)} ${de(amountFor('you', amount, words))}`,
  'set-counter': ({ counter, amount }, words) =>
    `mettez votre compteur ${words.counter(counter)} ${à(amountFor('you', amount, words))}`,
  'place-token': ({ token, target }, words) => `placez 1 jeton ${words.token(token)} sur ${words.target(target)}`,
  'move-token': ({ token, target }, words) => {
    const moved = `tout jeton ${words.token(token)} en jeu`;
    const receiver = targetAs('first', target, words);
    return receiver === words.target('you') ? `prenez ${moved}` : `donnez ${moved} ${à(receiver)}`;
  },
  'return-tokens': ({ token, target }, words) =>
    `remettez dans votre réserve tout jeton ${words.token(token)} placé sur ${words.target(target)}`,
  plant: ({ bag }, words) => `posez un jeton ${words.bag(bag)} face cachée`,
  unleash: ({ bag }, words) => `déclenchez un jeton ${words.bag(bag)} déjà posé`,

  'change-form': ({ form }, words) => `prenez la forme ${words.form(form)}`,
  'next-form': () => 'passez à votre forme suivante',
  'retire-form': () => 'votre forme actuelle quitte définitivement le jeu',

  'reverse-loss': () => 'toute défaite de votre équipe ce tour-ci, même partagée, devient une victoire',
  'double-next-card': () => 'la prochaine carte de votre équipe est résolue deux fois',
  'turn-card': () => 'retournez définitivement cette carte',
  'remove-cards': () => 'retirez du jeu les deux cartes de ce tour',

  when: branchText,
  react: (react, words, place) =>
    place === 'nested'
      ? `vérifiez si ${TRIGGERS[react.trigger]} (si oui, ${words.phrase(react.effects)})`
      : `si ${TRIGGERS[react.trigger]}, ${words.phrase(react.effects)}`,
  // ENSUITE reads correctly only in the last sentence, after another effect.
  afterwards: (later, words, place) =>
    timedText(place === 'closing' ? 'ENSUITE' : 'une fois les deux cartes résolues', later.effects, words, place),
  last: (later, words, place) => timedText('en tout dernier', later.effects, words, place),
};

/** « gagnez », or « votre Partenaire gagne ». */
const does = (who: Target, command: string, verb: string, words: RulesWords): string =>
  who === 'you' ? command : `${words.target(who)} ${verb}`;

/** An amount in a clause whose subject is the effect's target. */
const amountFor = (target: Target, amount: Amount, words: RulesWords): string =>
  words.amount(amount, target === 'you' ? 'vous' : ITSELF);

const powerFor = (target: Target, amount: Amount, words: RulesWords): string =>
  typeof amount === 'number'
    ? power(amount)
    : `un nombre de points de Puissance égal ${à(amountFor(target, amount, words))}`;

function attackClause(attack: AttackEffect, words: RulesWords): string {
  const { by = 'you', target = 'opponent', amount, unblockable, afterMoving } = attack;
  const parts = [aimedAttack(by, target, words)];
  if (amount !== undefined) {
    const worth = words.amount(amount, groupOf(target, words) ? 'chaque cible' : words.target(target));
    parts.push(`avec une force ${typeof amount === 'number' ? de(figure(amount)) : `égale ${à(worth)}`}`);
  }
  if (unblockable) parts.push('sans Blocage possible');
  if (afterMoving) parts.push(`(force calculée une fois ${by === 'you' ? 'votre' : 'son'} marqueur de vie déplacé)`);
  return parts.join(' ');
}

/** The Opponent is the default target, so the text leaves it out. A pronoun comes before its verb. */
function aimedAttack(by: Target, target: Target, words: RulesWords): string {
  if (target === by) return does(by, 'attaquez-vous', 's’attaque', words);
  if (target === 'you') return `${words.target(by)} vous attaque`;
  const attacks = does(by, 'attaquez', 'attaque', words);
  return target === 'opponent' && by !== 'opposing-partner' ? attacks : `${attacks} ${targetAs('all', target, words)}`;
}

// Nested effects. Two rules keep the text unambiguous: a condition applies to the end of its sentence and no further,
// and an effect that depends on one clause of a sentence goes in brackets straight after that clause.

/** Adds outcomes to a clause. Each key is the phrase that introduces its effects. Empty outcomes are left out. */
function withOutcomes(
  clause: string,
  outcomes: Readonly<Record<string, readonly CardEffect[] | undefined>>,
  words: RulesWords,
  place: EffectPlace,
): string {
  const said = Object.entries(outcomes).flatMap(([lead, effects]) =>
    effects?.length ? [`${lead}, ${words.phrase(effects)}`] : [],
  );
  if (said.length === 0) return clause;
  return place === 'nested' ? `${clause} (${said.join('\u00a0; ')})` : [clause, ...said.map(capitalize)].join('. ');
}

function branchText(branch: Branch<CardEffect>, words: RulesWords, place: EffectPlace): string {
  const { condition, effects, otherwise = [] } = branch;
  // If the branch has effects only for a false condition, the text negates the condition.
  const [question, yes, no] =
    effects.length === 0 && otherwise.length > 0
      ? [words.negation(condition), otherwise, []]
      : [words.condition(condition), effects, otherwise];
  const then = words.phrase(yes);
  if (place !== 'nested') return withOutcomes(`si ${question}, ${then}`, { sinon: no }, words, place);
  if (yes.length === 1 && no.length === 0 && !then.endsWith(')')) return `${then} (seulement si ${question})`;
  return `vérifiez si ${question} (si oui, ${then}${no.length > 0 ? `\u00a0; sinon, ${words.phrase(no)}` : ''})`;
}

function timedText(timing: string, effects: readonly CardEffect[], words: RulesWords, place: EffectPlace): string {
  if (place === 'nested') return `faites ceci ${timing} (${words.phrase(effects)})`;
  const [only, ...others] = effects;
  const isOneSentence =
    only?.type === 'when' && others.length === 0 && (only.effects.length === 0 || !only.otherwise?.length);
  return `${timing}, ${isOneSentence ? words.effect(only, 'sentence') : words.phrase(effects)}`;
}

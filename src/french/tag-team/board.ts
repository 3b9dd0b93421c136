// The rules of a board. « Vous » is its Fighter, as on a card.
import type { Bag, BagToken, BoardWords, Counter, CounterIcon, Form, HealthTrack } from '../../tag-team/index.js';
import { à, anyOf, counted, figure } from '../grammar.js';
import { hp, power, sentencesOf, tokens, type French } from './phrases.js';

const anySpace = (spaces: readonly number[]): string => `la case ${anyOf(spaces.map(figure))}`;

/** `ends` are the spaces that a marker cannot pass. */
function iconRules(icons: readonly CounterIcon[], ends: readonly number[], words: BoardWords): string {
  const rulesOf = ({ at, immediate, effects }: CounterIcon): string => {
    const verb = at.every((space) => ends.includes(space)) ? 'atteignant' : 'atteignant ou en franchissant';
    return sentencesOf<CounterIcon>({
      at: `En ${verb} ${anySpace(at)}${immediate ? ',' : '\u00a0:'}`,
      immediate: immediate && 'avant tout déplacement des marqueurs de vie\u00a0:',
      effects: words.rules(effects),
    });
  };
  return icons.map(rulesOf).join(' ');
}

const retiresAtZero = ({ at, effects }: CounterIcon): boolean =>
  at.includes(0) && effects.some(({ type }) => type === 'retire-form');

export const board: French['board'] = {
  power: (start) => `Vous commencez avec ${power(start)}.`,

  health: ({ max, start = max, min = 0, stops = [], icons = [] }, words) =>
    sentencesOf<HealthTrack>({
      max: start === max ? `${hp(max)}.` : `Jusqu’à ${hp(max)}.`,
      start: start !== max && `Vous commencez avec ${start === 'power' ? 'autant de PV que de Puissance' : hp(start)}.`,
      min: min < 0 && `La piste de vie se prolonge de ${counted(-min, 'case')} sous 0, où vous êtes toujours KO.`,
      stops: stops.length > 0 && `Un Stop arrête votre marqueur quand il atteint ${anySpace(stops)}.`,
      icons:
        iconRules(icons, [min, max], words) +
        (icons.some(retiresAtZero) ? ' Ce n’est pas un KO\u00a0: sans forme, vous n’avez pas de piste de vie.' : ''),
    }),
  'max-hp': (amount, words) =>
    `Votre maximum de PV est égal ${à(words.amount(amount, 'vous'))}. ` +
    'Un marqueur situé plus haut y redescend, sans que ce soit une perte.',
  'attack-bonus': (amount, words) => `À la force de chacune de vos Attaques, ajoutez ${words.amount(amount)}.`,
  armor: (amount, words) =>
    `Du total des Attaques qui vous atteignent en même temps, retranchez ${words.amount(amount)}` +
    `${typeof amount === 'number' ? '' : ' (valeur du début du tour)'}. Les dégâts directs ne sont pas réduits.`,
  passive: ({ on, effects }, words) =>
    on === 'turn-end'
      ? `À la fin de chaque tour, même si vous êtes Partenaire ou KO\u00a0: ${words.rules(effects)}`
      : `Une fois par tour, si une Attaque de la carte adverse vous vise, même si vous êtes Partenaire ou si l’Attaque est bloquée\u00a0: ${words.rules(effects)}`,

  'first-form'({ forms, firstForm }, words) {
    const names = forms.map(({ id }) => words.form(id));
    if (!firstForm) return `Vous commencez sous la forme ${names[0]!}.`;
    return {
      choice: `Choisissez votre première forme\u00a0: ${anyOf(names)}. Si elle quitte le jeu, choisissez-en une autre parmi celles qui restent.`,
      chance: `Tirez votre première forme au hasard\u00a0: ${anyOf(names)}.`,
    }[firstForm.by];
  },
  form: ({ health }, words) =>
    sentencesOf<Form>({
      health: health
        ? `Prendre cette forme vous place sur sa propre piste de vie${health.icons?.length ? ' et déclenche toute icône de votre case de départ' : ''}. ${words.track(health)}`
        : 'Cette forme utilise votre piste de vie principale.',
    }),

  counter: ({ max, start = 0, loopsTo, readAtTurnStart, absorbsLoss, countsCards, icons = [] }, words) =>
    sentencesOf<Counter>({
      max: `Un compteur de 0 à ${figure(max)},`,
      start: `qui commence à ${figure(start)}.`,
      loopsTo: loopsTo !== undefined && `Après ${figure(max)}, il revient à ${figure(loopsTo)}.`,
      readAtTurnStart: readAtTurnStart && 'Comme pour la Puissance, c’est sa valeur au début du tour qui compte.',
      absorbsLoss:
        absorbsLoss &&
        'Quand vous devriez perdre des PV, chacun de ses points est dépensé pour annuler la perte de 1 PV.',
      countsCards:
        countsCards && 'Il avance dès qu’une de vos cartes est révélée, et revient à 0 à la fin de la phase de Combat.',
      icons: iconRules(icons, loopsTo === undefined ? [0, max] : [], words),
    }),

  bag(bag) {
    const total = bag.tokens.reduce((sum, { copies }) => sum + copies, 0);
    return sentencesOf<Bag>({
      tokens: `Un sac de ${tokens(total, 'face cachée')}.`,
      counter:
        'Un jeton est posé sans être regardé, et fait effet quand il est déclenché. Il est alors défaussé définitivement.',
    });
  },
  'bag-token': ({ copies, effects }, words) =>
    sentencesOf<BagToken>({
      copies: `${counted(copies, 'exemplaire')} dans le sac.`,
      effects: `Une fois déclenché\u00a0: ${words.rules(effects)}`,
    }),

  setup: (effects, words) => words.rules(effects),
};

export const headings: French['headings'] = {
  power: 'Puissance',
  health: 'Points de vie',
  'max-hp': 'Maximum de PV',
  'attack-bonus': 'Bonus d’Attaque',
  armor: 'Armure',
  passive: 'Capacité passive',
  'first-form': 'Première forme',
  setup: 'Mise en place',
};

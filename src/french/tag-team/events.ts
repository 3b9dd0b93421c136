// Events are told in the present, which has no participle to agree with a name whose gender is unknown.
import type { Cause, EventWords } from '../../tag-team/index.js';
import { à, anyOf, de, figure, quoted } from '../grammar.js';
import { because, iconName } from './causes.js';
import { resultLine, turnEndedLine, turnStartedLine } from './flow-lines.js';
import { counterLine, formLine, ignoredLine, markerLine, powerLine, unleashLine } from './piece-lines.js';
import { acts, directDamage, hp, tokens, type French } from './terms.js';

/** For a line that says « bloque » itself, and so needs only the card. */
const withBlockingCard = (line: string, cause: Cause, words: EventWords): string =>
  because(line, cause.type === 'block' ? { ...cause, type: 'card' } : cause, words, cause.fighter);

export const events: French['events'] = {
  'game-started': () => 'La partie commence',
  answered: ({ player }, words) => `${acts(words.player(player), 'fait', 'font')} un choix secret`,
  drafted: ({ fighters: [first, second] }, words) =>
    `${acts(words.player(0), 'recrute')} ${words.fighter(first)} et ${acts(words.player(1), 'recrute')} ${words.fighter(second)}`,
  'choice-asked': ({ fighter, options }, words) => {
    const forms = options.map((form) => words.form(fighter, form));
    return `${acts(words.fighter(fighter), 'doit', 'doivent')} choisir une forme\u00a0: ${anyOf(forms)}`;
  },
  'fight-started': ({ round }) => `La phase de Combat du round ${figure(round)} commence`,
  'turn-started': turnStartedLine,
  'card-repeated': ({ card }, words) => `La carte ${quoted(words.card(card))} est résolue une seconde fois`,
  'turn-ended': turnEndedLine,
  'build-started': ({ round }) => `La phase de construction du round ${figure(round)} commence`,
  'bonus-announced': ({ fighter }, words) => `${acts(words.fighter(fighter), 'annonce')} un Bonus immédiat`,
  conceded: ({ player }, words) => acts(words.player(player), 'abandonne'),
  'knocked-out': ({ fighter }, words) => `${acts(words.fighter(fighter), 'est', 'sont')} KO`,
  defeated: ({ fighter, counter, count }, words) =>
    `${acts(words.fighter(fighter), 'succombe')} avec ${tokens(count, words.counter(fighter, counter))}`,
  'game-ended': resultLine,

  attacked: ({ fighter, target, amount, cause, unblockable }, words) => {
    const line = `${acts(words.fighter(fighter), 'attaque')} ${words.fighter(target)} avec une force de ${figure(amount)}`;
    return because(unblockable ? `${line}, sans Blocage possible` : line, cause, words, fighter);
  },
  'attack-revalued': ({ fighter, target, amount }, words) =>
    `Une fois le marqueur déplacé, l’Attaque ${de(words.fighter(fighter))} contre ${words.fighter(target)} a une force de ${figure(amount)}`,
  'block-failed': ({ cause }, words) =>
    withBlockingCard(`Le Blocage ${de(words.fighter(cause.fighter))} échoue`, cause, words),
  'loss-absorbed': ({ fighter, counter, amount }, words) =>
    `Le compteur ${words.counter(fighter, counter)} ${de(words.fighter(fighter))} absorbe une perte de ${hp(amount)}`,
  'max-hp-changed': ({ fighter, from, to }, words) =>
    `Le maximum de PV ${de(words.fighter(fighter))} passe de ${figure(from)} à ${figure(to)}`,
  blocked: ({ fighter, target, cause }, words) => {
    const line = `${acts(words.fighter(cause.fighter), 'bloque')} l’Attaque ${de(words.fighter(fighter))}`;
    return withBlockingCard(target === cause.fighter ? line : `${line} contre ${words.fighter(target)}`, cause, words);
  },
  redirected: ({ fighter, target, amount, cause }, words) => {
    const line = `L’Attaque ${de(words.fighter(fighter))}, de force ${figure(amount)}, est déviée vers ${words.fighter(target)}`;
    return because(line, cause, words, fighter);
  },
  absorbed: ({ fighter, counter, amount }, words) =>
    `Le jeton ${words.counter(fighter, counter)} absorbe une Attaque de force ${figure(amount)} contre ${words.fighter(fighter)}`,
  damaged: ({ fighter, amount, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'subit', 'subissent')} ${directDamage(amount)}`, cause, words, fighter),
  healed: ({ fighter, amount, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'se soigne')} de ${hp(amount)}`, cause, words, fighter),
  'heal-stolen': ({ fighter, amount, cause }, words) => {
    const line = `${acts(words.fighter(cause.fighter), 'vole')} un soin de ${hp(amount)} ${à(words.fighter(fighter))}`;
    return because(line, cause, words, cause.fighter);
  },
  'health-ignored': ignoredLine,
  'marker-moved': markerLine,
  'marker-placed': ({ fighter, to, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'passe')} directement à ${hp(to)}`, cause, words, fighter),

  'power-changed': (event, words) => because(powerLine(event, words), event.cause, words, event.fighter),
  'counter-changed': (event, words) => because(counterLine(event, words), event.cause, words, event.fighter),
  'form-changed': (event, words) => because(formLine(event, words), event.cause, words, event.fighter),
  'icon-fired': (event, words) => `L’${iconName(event, words)} ${de(words.fighter(event.fighter))} se déclenche`,
  unleashed: (event, words) => because(unleashLine(event, words), event.cause, words, event.fighter),
  'transfer-failed': ({ fighter, cause }, words) =>
    because(`${acts(words.fighter(fighter), 'n’a', 'n’ont')} pas de Puissance à transférer`, cause, words, fighter),
  'card-cancelled': ({ card, cause }, words) =>
    because(`La carte ${quoted(words.card(card))} est annulée`, cause, words),
  'card-turned': ({ card, cause }, words) =>
    because(`La carte ${quoted(words.card(card))} est définitivement retournée`, cause, words),
  'cards-removed': ({ cards: [first, second] }, words) =>
    `Les cartes ${quoted(words.card(first))} et ${quoted(words.card(second))} sont retirées du jeu`,
  'doubling-readied': ({ player, cause }, words) =>
    because(`La prochaine carte ${de(words.player(player))} sera résolue deux fois`, cause, words),
};

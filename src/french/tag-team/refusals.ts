// Why a move was refused: the cause first, then what would be right.
import type { CommonRefusals } from '../../core/index.js';
import type { RefusalWords } from '../../tag-team/index.js';
import { withCommonRefusals } from '../common.js';
import { à, allOf, anyOf, quoted, wordFor } from '../grammar.js';
import { acts, type French } from './phrases.js';
import { fallsTo, playerActs, stressed, waitFor } from './players.js';

const TASKS = {
  draft: 'recruter un Combattant',
  lead: 'choisir le Combattant qui commence',
  choose: 'choisir une forme',
  build: 'insérer une carte dans le deck de Combat',
};

const choices = (ids: readonly string[], name: (id: string) => string): string => anyOf([...new Set(ids)].map(name));

const cardName = (id: string, words: RefusalWords): string => quoted(words.card(id));

const own: Omit<French['refusals'], keyof CommonRefusals> = {
  'not-allowed': ({ player }, { players }) =>
    players && player !== undefined
      ? `C’est ${à(stressed(players[player]))} de jouer ce coup`
      : 'Ce n’est pas à vous de jouer ce coup',
  'host-only': () => 'Seul l’hôte peut mettre fin à la partie de cette façon',
  'game-over': () => 'La partie est terminée',
  'wrong-stage': ({ stage }) => {
    const task = stage && wordFor(stage, TASKS);
    return `Ce n’est pas le moment de jouer ce coup${task ? `. Il faut ${task}` : ''}`;
  },
  'not-asked': ({ player }, { players }) =>
    players && player !== undefined
      ? `Ce choix ${fallsTo(players[1 - player]!)}\u00a0: ${playerActs(players[player], 'doit')} attendre`
      : 'Ce choix revient à votre adversaire\u00a0: vous devez attendre',
  'already-answered': ({ player }, { players }) =>
    players && player !== undefined
      ? `${playerActs(players[player], 'a')} déjà choisi\u00a0: il faut ${waitFor(players[1 - player]!)}`
      : 'Vous avez déjà choisi\u00a0: il faut attendre votre adversaire',

  'invalid-option': () => 'Ce choix n’est pas proposé',
  'fighter-not-offered': ({ picked, options }, words) =>
    `Vous ne pouvez pas choisir ${words.fighter(picked)} maintenant. Choisissez ${choices(options, words.fighter)}`,
  'form-not-offered': ({ fighter, picked, options }, words) =>
    `${acts(words.fighter(fighter), 'ne peut', 'ne peuvent')} pas prendre la forme ${words.form(fighter, picked)} maintenant. ` +
    `Choisissez ${choices(options, (form) => words.form(fighter, form))}`,
  'invalid-discard': () => 'Le Combattant écarté ne convient pas à ce choix',
  'no-discard-due': () => 'Aucun Combattant n’est à écarter avec ce choix',
  'discard-due': ({ discard, options }, words) =>
    `${discard === null ? 'Il faut aussi écarter un Combattant' : `Vous ne pouvez pas écarter ${words.fighter(discard)} avec ce choix`}. ` +
    `Écartez ${choices(options, words.fighter)}`,

  'invalid-card': () => 'Cette carte ne peut pas être utilisée maintenant',
  'not-drawn': ({ card, drawn }, words) =>
    `Vous n’avez pas pioché ${cardName(card, words)}. Insérez ${choices(drawn, (id) => cardName(id, words))}`,
  'invalid-position': () =>
    'Cette position n’existe pas dans le deck de Combat. Placez la carte dessus, dessous ou entre deux cartes',
  'invalid-bottom': () => 'Les deux cartes piochées que vous n’insérez pas doivent aller sous le deck de construction',
  'other-bottom': ({ cards }, words) =>
    `Ce ne sont pas les deux cartes restantes. Placez ${allOf(cards.map((id) => cardName(id, words)))} sous le deck de construction`,

  'needs-answer': () => 'Il faut un tirage ou un choix pour que le tour continue',
  'invalid-answer': () => 'Ce tirage ou ce choix n’est pas possible maintenant',
  'invalid-fighter': () => 'Ce Combattant comporte une erreur et ne peut pas être joué',
};

export const refusals: French['refusals'] = /* @__PURE__ */ withCommonRefusals(own);

// The French text of cards and tokens.
import type { Card, Token } from '../../tag-team/index.js';
import { allOf, capitalize, counted, figure } from '../grammar.js';
import { sentencesOf, tokens, type French } from './phrases.js';

const COMMAND = /^(\p{L}+ez|faites)(-vous)?(?= |$)/u;

/** « Votre Partenaire attaque et vous bloquez »: commands and statements do not mix in one list. */
function joinClauses(clauses: readonly string[]): string {
  const stated = (clause: string): string =>
    clause.replace(COMMAND, (_, verb: string, reflexive?: string) => `vous ${reflexive ? 'vous ' : ''}${verb}`);
  return allOf(clauses.every((clause) => COMMAND.test(clause)) ? clauses : clauses.map(stated));
}

export const phrase: French['phrase'] = (list, words) =>
  list.length === 0 ? 'ne faites rien' : joinClauses(list.map((effect) => words.effect(effect, 'nested')));

export const rules: French['rules'] = (list, words) => {
  const texts = list.map((effect, i) => words.effect(effect, i > 0 && i === list.length - 1 ? 'closing' : 'sentence'));
  return list.length === 0 ? 'Aucun effet.' : texts.map((text) => `${capitalize(text)}.`).join(' ');
};

export const card: French['card'] = ({ effects, countsAs = 1, turned, bonus = [] }, words) =>
  sentencesOf<Omit<Card, 'copies' | 'starting'>>({
    // This sentence goes first, so that it does not seem to belong to a condition or to one face.
    countsAs:
      countsAs !== 1 &&
      `Sur votre plateau, cette carte compte pour ${counted(countsAs, 'carte jouée', 'cartes jouées')}.`,
    effects: (effects.length > 0 || countsAs === 1) && words.rules(effects),
    turned: turned && `Une fois retournée\u00a0: ${words.rules(turned)}`,
    bonus: bonus.length > 0 && `Bonus immédiat\u00a0: ${words.rules(bonus)}`,
  });

export const plantsAndUnleashes: French['plantsAndUnleashes'] =
  'Une carte ne peut pas déclencher le jeton qu’elle est en train de poser, seulement un jeton posé plus tôt.';

export const token: French['token'] = ({ id, supply, start = 0, absorbsAttack, defeat }, words) => {
  const rank = defeat?.outranksKo ? ', même si l’autre équipe a un Combattant KO' : '';
  return sentencesOf<Token>({
    supply: `${tokens(supply, words.token(id))}.`,
    start: start > 0 && `Vous ${supply === 1 ? 'le portez' : `en portez ${figure(start)}`} au début de la partie.`,
    absorbsAttack:
      absorbsAttack &&
      `Sur un autre Combattant, ${supply === 1 ? 'il' : 'l’un d’eux'} absorbe la prochaine Attaque non bloquée, puis vous revient.`,
    defeat: defeat && `Un Combattant qui en porte ${figure(defeat.at)} à la fin d’un tour est vaincu${rank}.`,
  });
};

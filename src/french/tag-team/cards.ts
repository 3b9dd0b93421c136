// How effects make up sentences, and sentences a card.
import type { Card } from '../../tag-team/index.js';
import { allOf, capitalize, counted } from '../grammar.js';
import { sentencesOf, type French } from './terms.js';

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
    // It goes first, so that it does not seem to belong to a condition or to one face.
    countsAs:
      countsAs !== 1 &&
      `Sur votre plateau, cette carte compte pour ${counted(countsAs, 'carte jouée', 'cartes jouées')}.`,
    effects: (effects.length > 0 || countsAs === 1) && words.rules(effects),
    turned: turned && `Une fois retournée\u00a0: ${words.rules(turned)}`,
    bonus: bonus.length > 0 && `Bonus immédiat\u00a0: ${words.rules(bonus)}`,
  });

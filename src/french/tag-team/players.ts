// The grammar of a player's name, which an app may give as « vous », « tu » or « toi ».
import { à } from '../grammar.js';
import { acts } from './phrases.js';

/** Each verb that has a player as its subject, by its singular. */
const VERBS = {
  a: { plural: 'ont', vous: 'avez', tu: 'as' },
  abandonne: { plural: 'abandonnent', vous: 'abandonnez', tu: 'abandonnes' },
  doit: { plural: 'doivent', vous: 'devez', tu: 'dois' },
  fait: { plural: 'font', vous: 'faites', tu: 'fais' },
  recrute: { plural: 'recrutent', vous: 'recrutez', tu: 'recrutes' },
  remporte: { plural: 'remportent', vous: 'remportez', tu: 'remportes' },
  révèle: { plural: 'révèlent', vous: 'révélez', tu: 'révèles' },
};

const PRONOUNS = {
  vous: { subject: 'vous', stressed: 'vous', feminine: 'Votre', plural: 'vos' },
  tu: { subject: 'tu', stressed: 'toi', feminine: 'Ta', plural: 'tes' },
} as const;

/** The pronouns and possessives for a player who is addressed directly. */
export function pronounsOf(name: string): (typeof PRONOUNS)[keyof typeof PRONOUNS] | undefined {
  const word = name.trim().toLowerCase();
  if (word === 'vous') return PRONOUNS.vous;
  return word === 'tu' || word === 'toi' ? PRONOUNS.tu : undefined;
}

/** « Ann abandonne », « vous abandonnez », « tu abandonnes ». */
export function playerActs(name: string, verb: keyof typeof VERBS): string {
  const subject = pronounsOf(name)?.subject;
  return subject ? `${subject} ${VERBS[verb][subject]}` : acts(name, verb, VERBS[verb].plural);
}

/** The name as it follows a preposition. */
export const stressed = (name: string): string => pronounsOf(name)?.stressed ?? name;

/** « revient à Ann », « vous revient », « te revient ». */
export function fallsTo(name: string): string {
  const pronouns = pronounsOf(name);
  if (!pronouns) return `revient ${à(name)}`;
  return pronouns.subject === 'tu' ? 'te revient' : 'vous revient';
}

/** « attendre Ann », « vous attendre », « t’attendre ». */
export function waitFor(name: string): string {
  const pronouns = pronounsOf(name);
  if (!pronouns) return `attendre ${name}`;
  return pronouns.subject === 'tu' ? 't’attendre' : 'vous attendre';
}

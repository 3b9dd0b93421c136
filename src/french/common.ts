// Text that both games share: refusals of files and stale moves, and lines for unknown types from a later release.
import type { CommonRefusals, Refusal } from '../core/index.js';
import { figure, quoted } from './grammar.js';

type Kinds = CommonRefusals['other-kind'];
type CommonLines = { readonly [Key in keyof CommonRefusals]: (details: CommonRefusals[Key]) => string };

const KINDS: Readonly<Record<NonNullable<Kinds['found']>, string>> = {
  record: 'un historique de partie',
  state: 'une sauvegarde',
  position: 'une Position',
  view: 'une vue de la partie',
  match: 'un match',
  fighter: 'un Combattant',
};

const commonRefusals: CommonLines = {
  'invalid-action': () => 'Ce coup n’a pas été compris',
  'missing-step': () => 'Ce coup ne précise pas à quel moment de la partie il s’applique. Réessayez',
  'stale-action': () => 'La partie a avancé depuis le choix de ce coup. Regardez de nouveau, puis choisissez',
  'invalid-options': () => 'L’application n’a pas indiqué qui joue ce coup',
  'record-full': () => 'L’historique de cette partie est plein et ne peut plus recevoir de coup',
  'invalid-meta': () => 'La note jointe à ce coup ne peut pas être conservée',
  'invalid-setup': () => 'Une partie ne peut pas être mise en place ainsi',
  'invalid-state': () => 'Cette sauvegarde est endommagée et ne peut pas être ouverte',
  'invalid-record': () => 'Cet historique est endommagé et ne peut pas être rejoué',
  'invalid-view': () => 'La partie ne peut pas être affichée, car ses données sont endommagées',
  'invalid-match': () => 'Ce match est endommagé et ne peut pas être poursuivi',
  'invalid-json': () => 'Ce fichier est illisible\u00a0: il est tronqué, ou ne vient pas de ce jeu',
  'too-large': () => 'Ce fichier est trop volumineux pour être ouvert',
  'wrong-game': () => 'Ce fichier ne vient pas de ce jeu',
  'unsupported-version': () => 'Ce fichier vient d’une version plus récente. Mettez l’application à jour pour l’ouvrir',
  'other-kind': ({ expected, found }) =>
    found ? `Ce fichier est ${KINDS[found]}, et non ${KINDS[expected]}` : `Ce fichier n’est pas ${KINDS[expected]}`,
  'other-game': () => 'Ce fichier appartient à un autre jeu',
  'refused-entry': ({ entry }) =>
    `Cet historique ne peut pas être rejoué\u00a0: son coup n°\u00a0${figure(entry + 1)} est impossible`,
};

/** This is a function because a bundler cannot remove an unused object spread at the top level of a module. */
export const withCommonRefusals = <Own>(own: Own): CommonLines & Own => ({ ...commonRefusals, ...own });

/** Shows the message of an app's own refusal, unless it has a `path`: such a message is meant for a programmer. */
export const unknownRefusal = ({ message, path }: Refusal): string =>
  message && !path ? message : 'Cette action est impossible';

const MAX_TYPE_LENGTH = 60;

/** The type comes from outside, so it may be anything. */
export const typeOf = ({ type }: { readonly type: unknown }): string =>
  quoted(typeof type === 'string' ? type.slice(0, MAX_TYPE_LENGTH) : '?');

export const unknownEvent = (event: { readonly type: string }): string =>
  `Un autre événement se produit (${typeOf(event)})`;

export const unknownAction = (action: { readonly type: string }): string => `Autre action (${typeOf(action)})`;

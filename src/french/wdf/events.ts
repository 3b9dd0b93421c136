// Events use the present tense, because a past participle would have to agree with a player whose gender is unknown.
import { à, capitalize, counted, figure, quoted } from '../grammar.js';
import { eliminationLine, lifeLine, resultLine, rollLine, startLine, tagLine, tossLine } from './duel-lines.js';
import {
  activationLine,
  battleLine,
  countersLine,
  excavationLine,
  moveLine,
  positionLine,
  statsLine,
} from './field-lines.js';
import {
  cardName,
  cards,
  damage,
  inPlace,
  PHASES,
  placeName,
  rivalOf,
  teamName,
  teamOf,
  whose,
  type French,
} from './phrases.js';
import { offenseLine, offenseName, withReason } from './referee-lines.js';

export const events: French['events'] = {
  'turn-started': ({ turn, team }, words) => `Le tour ${figure(turn)} commence pour ${teamName(team, words)}`,
  'window-opened': ({ team }, words) => `La fenêtre de relais s’ouvre pour ${teamName(team, words)}`,
  'phase-entered': ({ phase }) => `La ${PHASES[phase]} commence`,
  'opening-ended': () => 'L’ouverture est terminée\u00a0: les équipes doivent lancer le dé pour le tour 5',
  rolled: rollLine,
  'start-chosen': startLine,
  'tagged-in': tagLine,
  attacked: (event, words) =>
    `${words.name(event.player)} attaque ${words.name(event.target)} ` +
    (event.damage ? `et lui inflige ${damage(event.damage)}` : 'sans lui infliger de dommages'),
  'action-card-used': ({ player, card }, words) =>
    `${words.name(player)} utilise la Carte Action ${quoted(words.actionCard(card))}`,
  'lp-changed': (event, words) => `${lifeLine(event, words)}${event.source ? ` (${event.source})` : ''}`,
  tossed: tossLine,
  eliminated: eliminationLine,
  'game-ended': resultLine,

  'card-moved': moveLine,
  activated: activationLine,
  revealed: ({ player, face, at }, words) =>
    `${words.name(player)} révèle ${cardName(face, words)} ${inPlace(at, words)}`,
  'position-changed': positionLine,
  'stats-changed': statsLine,
  battled: battleLine,
  'battle-paused': ({ face }, words) =>
    `Le combat contre ${cardName(face, words, 'monster')} doit être déclaré de nouveau, avec sa DEF`,
  drew: ({ player, count }, words) => `${words.name(player)} pioche ${cards(count)}`,
  shuffled: ({ player }, words) => `Le Deck ${whose(player, words)} est mélangé`,
  searched: ({ player }, words) => `Une recherche a lieu dans le Deck ${whose(player, words)}`,
  excavated: excavationLine,
  shown: ({ seat, zone }, words) =>
    `${capitalize(placeName({ zone, seat }, words))} est montré${zone === 'hand' ? 'e' : ''} ` +
    à(teamName(rivalOf(teamOf(seat)), words)),
  'counters-changed': countersLine,
  equipped: ({ face, to }, words) =>
    `Un effet équipe ${cardName(face, words)} ${à(cardName(to.face, words, 'monster'))}`,
  described: ({ player, face, at }, words) =>
    `${words.name(player)} décrit ${cardName(face, words)} ${inPlace(at, words)}`,

  offense: offenseLine,
  'tag-forced': ({ player }, words) => `Un relais forcé est en attente\u00a0: il fera entrer ${words.name(player)}`,
  'battle-skipped': ({ team }, words) => `Une pénalité prive ${teamName(team, words)} de la Battle Phase de ce tour`,
  ruling: ({ reason }) => withReason('L’arbitre rend une décision', reason),
  corrected: ({ player, reason }, words) =>
    withReason(`L’arbitre corrige l’état du jeu au nom ${whose(player, words)}`, reason),
  rewound: ({ to }) => `L’arbitre ramène le Duel à l’étape ${figure(to)}`,
  'penalty-repeated': ({ team, level }, words) =>
    `La pénalité pour la ${offenseName(level)} ${whose(team, words)} s’applique toujours`,
  'offenses-set': ({ team, count, pardoned }, words) =>
    pardoned?.length === 1
      ? `L’arbitre annule une infraction ${whose(team, words)}, dont le total passe à ${figure(count)}`
      : `L’arbitre fixe à ${figure(count)} le nombre d’infractions ${whose(team, words)}`,
  'penalty-lifted': ({ team, level }, words) =>
    `La pénalité pour la ${offenseName(level)} ${whose(team, words)} est levée`,
  'hot-tags-set': ({ team, count }, words) =>
    `L’arbitre laisse ${counted(count, 'relais éclair', 'relais éclair')} à ${teamName(team, words)}`,
  revived: ({ player }, words) => `L’arbitre fait revenir ${words.name(player)} dans le Duel`,
  resumed: () => 'Le résultat est annulé et le Duel reprend',
};

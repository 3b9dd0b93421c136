// No line puts "is", "was" or "has" after a team, since its name may be singular or plural.
import type { Complete } from '../../../core/language.js';
import { asSentence, unknownEvent } from '../../../core/text.js';
import type { Offense } from '../../model/book.js';
import { rivalOf, teamOf } from '../../model/seats.js';
import type { WdfLanguage, WdfWords } from '../language.js';
import {
  eliminationLine,
  lifeLine,
  PHASE_NAMES,
  resultLine,
  rollLine,
  startLine,
  tagLine,
  tossLine,
} from './duel-lines.js';
import {
  battleLine,
  countersLine,
  descriptionLine,
  excavationLine,
  moveLine,
  PILES,
  positionLine,
  showLine,
  statsLine,
} from './field-lines.js';
import { cardName, figure, possessive, type EventOf } from './grammar.js';

/** Partial, since a later release may know more. */
const OFFENSES: Readonly<Partial<Record<Offense, string>>> = {
  'tag-in-opening': 'tagging in the opening turns',
  'extra-hot-tag': 'calling a Hot Tag with none left',
  'benched-attack': 'attacking from the bench',
  'benched-action': 'playing from the bench',
  'mistimed-tag': 'tagging at the wrong time',
} satisfies Record<Offense, string>;

const ORDINALS = ['first', 'second', 'third', 'fourth'];

export const offenseName = (level: number): string => `${ORDINALS[level - 1] ?? 'further'} offense`;

export function offenseLine({ team, offense, level, player, reason }: EventOf<'offense'>, words: WdfWords): string {
  const act = offense && OFFENSES[offense];
  const count = `${offenseName(level)}${level === 1 ? ', a warning' : ''}`;
  const offender = player ? `${words.name(player)} of ${words.name(team)}` : words.name(team);
  // Only the referee gives a reason.
  const charge =
    player && reason === null
      ? `${offender} made an Illegal Tag${act ? ` by ${act}` : ''}`
      : `The referee penalized ${offender}${act ? ` for ${act}` : ''}`;
  return `${charge} (${count})${reason ? `: ${reason}` : ''}`;
}

const PENALTIES = [
  'a warning',
  'the loss of 2,000 LP',
  'a forced tag and a skipped Battle Phase',
  'the loss of the duel',
];

export const penaltyPhrase = (level: number): string => PENALTIES[level - 1] ?? 'no penalty';

const events: Complete<WdfLanguage>['events'] = {
  'turn-started': ({ turn, team }, words) => `Turn ${turn} began for ${words.name(team)}`,
  'window-opened': ({ team }, words) => `The tag window opened for ${words.name(team)}`,
  'phase-entered': ({ phase }) => `${PHASE_NAMES[phase]} began`,
  'opening-ended': () => 'The opening ended, and the teams must roll for turn 5',
  rolled: rollLine,
  'start-chosen': startLine,
  'tagged-in': tagLine,
  attacked: ({ player, target, damage }, words) =>
    `${words.name(player)} attacked ${words.name(target)} for ${damage ? figure(damage) : 'no'} damage`,
  'action-card-used': ({ player, card }, words) =>
    `${words.name(player)} used the Action Card ${words.actionCard(card)}`,
  'lp-changed': (event, words) => `${lifeLine(event, words)}${event.source ? ` (${event.source})` : ''}`,
  tossed: tossLine,
  eliminated: eliminationLine,
  'game-ended': resultLine,

  'card-moved': moveLine,
  activated: showLine,
  revealed: showLine,
  'position-changed': positionLine,
  'stats-changed': statsLine,
  battled: battleLine,
  'battle-paused': ({ face }, words) =>
    `The battle against ${cardName(face, words, 'monster')} must be reported again, with its DEF`,
  drew: ({ player, count }, words) => `${words.name(player)} drew ${count === 1 ? 'a card' : `${count} cards`}`,
  shuffled: ({ player }, words) => `${possessive(words.name(player))} Deck was shuffled`,
  searched: ({ player }, words) => `${possessive(words.name(player))} Deck was searched`,
  excavated: excavationLine,
  shown: ({ seat, zone }, words) =>
    `${possessive(words.name(seat))} ${PILES[zone]} was shown to ${words.name(rivalOf(teamOf(seat)))}`,
  'counters-changed': countersLine,
  equipped: ({ face, to }, words) =>
    `An effect equipped ${cardName(face, words)} to ${cardName(to.face, words, 'monster')}`,
  described: descriptionLine,

  offense: offenseLine,
  'tag-forced': ({ player }, words) => `A forced tag is waiting to bring ${words.name(player)} in`,
  'battle-skipped': ({ team }, words) => `${words.name(team)} lost this turn's Battle Phase as a penalty`,
  ruling: ({ reason }) => `The referee made a ruling: ${reason}`,
  corrected: ({ player, reason }, words) =>
    `The referee corrected the table in ${possessive(words.name(player))} name${reason ? `: ${reason}` : ''}`,
  rewound: ({ to }) => `The referee rewound the duel to step ${to}`,
  'penalty-repeated': ({ team, level }, words) =>
    `The penalty for ${possessive(words.name(team))} ${offenseName(level)} still applies`,
  'offenses-set': ({ team, count, pardoned }, words) =>
    pardoned?.length === 1
      ? `The referee pardoned an offense of ${words.name(team)}, leaving a count of ${count}`
      : `The referee set ${possessive(words.name(team))} offense count to ${count}`,
  'penalty-lifted': ({ team, level }, words) =>
    `The penalty for ${possessive(words.name(team))} ${offenseName(level)} was lifted`,
  'hot-tags-set': ({ team, count }, words) =>
    `The referee left ${words.name(team)} with ${count} Hot Tag${count === 1 ? '' : 's'}`,
  revived: ({ player }, words) => `The referee brought ${words.name(player)} back into the duel`,
  resumed: () => 'The result was cleared, and the duel resumed',
};

export const english: Pick<Complete<WdfLanguage>, 'events' | 'unknownEvent' | 'sentence' | 'penalty'> = {
  events,
  unknownEvent,
  sentence: asSentence,
  penalty: penaltyPhrase,
};

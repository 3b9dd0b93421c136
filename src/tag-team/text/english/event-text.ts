// The English of events. Every line is in the past tense and avoids "was", since a name may be singular or plural.
import type { Complete } from '../../../core/language.js';
import { asSentence, listOf, quote, unknownEvent } from '../../../core/text.js';
import type { Cause } from '../../board/events.js';
import type { FighterId } from '../../board/board.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { EventWords } from '../language/words.js';
import { resultLine, turnEndedLine, turnStartedLine } from './flow-lines.js';
import { counted } from './grammar.js';
import { counterLine, formLine, iconName, ignoredLine, markerLine, unleashLine } from './piece-lines.js';

type English = Complete<TagTeamLanguage>;

const events: English['events'] = {
  'game-started': () => 'The game began',
  answered: ({ player }, words) => `${words.player(player)} made a secret choice`,
  drafted: ({ fighters: [first, second] }, words) =>
    `${words.player(0)} drafted ${words.fighter(first)} and ${words.player(1)} drafted ${words.fighter(second)}`,
  'choice-asked': ({ fighter, options }, words) => {
    const forms = options.map((form) => words.form(fighter, form));
    return `${words.fighter(fighter)} had a choice to make: ${listOf(forms, 'or')}`;
  },
  'fight-started': ({ round }) => `The Fight step of round ${round} began`,
  'turn-started': turnStartedLine,
  'card-repeated': ({ card }, words) => `${words.card(card)} resolved a second time`,
  'turn-ended': turnEndedLine,
  'build-started': ({ round }) => `The Build step of round ${round} began`,
  'bonus-announced': ({ fighter }, words) => `${words.fighter(fighter)} announced an Instant Bonus`,
  conceded: ({ player }, words) => `${words.player(player)} conceded`,
  'knocked-out': ({ fighter }, words) => `${words.fighter(fighter)} suffered a KO`,
  defeated: ({ fighter, counter, count }, words) =>
    `${words.fighter(fighter)} met defeat, carrying ${counted(count, `${words.counter(fighter, counter)} token`)}`,
  'game-ended': resultLine,

  attacked: ({ fighter, target, amount, cause, unblockable }, words) =>
    `${words.fighter(fighter)} Attacked ${words.fighter(target)} for ${amount}${unblockable ? ', unblockably' : ''} (${words.cause(cause, fighter)})`,
  'attack-revalued': ({ fighter, target, amount }, words) =>
    `${words.fighter(fighter)}'s Attack on ${words.fighter(target)} came to ${amount} after the marker moved`,
  'block-failed': ({ cause }, words) => `${words.cause(cause)} failed`,
  'loss-absorbed': ({ fighter, counter, amount }, words) =>
    `${words.fighter(fighter)}'s ${words.counter(fighter, counter)} absorbed a loss of ${amount} HP`,
  'max-hp-changed': ({ fighter, from, to }, words) =>
    `${words.fighter(fighter)}'s maximum went from ${from} to ${to} HP`,
  blocked: ({ fighter, target, cause }, words) =>
    `${words.cause(cause)} negated ${words.fighter(fighter)}'s Attack on ${words.fighter(target)}`,
  redirected: ({ fighter, target, amount, cause }, words) =>
    `${words.fighter(fighter)}'s Attack for ${amount} hit ${words.fighter(target)} instead (${words.cause(cause, fighter)})`,
  absorbed: ({ fighter, counter, amount }, words) =>
    `The ${words.counter(fighter, counter)} token absorbed an Attack for ${amount} on ${words.fighter(fighter)}`,
  damaged: ({ fighter, amount, cause }, words) =>
    `${words.fighter(fighter)} took ${amount} Direct Damage (${words.cause(cause, fighter)})`,
  healed: ({ fighter, amount, cause }, words) =>
    `${words.fighter(fighter)} Healed ${amount} (${words.cause(cause, fighter)})`,
  'heal-stolen': ({ fighter, amount, cause }, words) =>
    `${words.fighter(cause.fighter)} stole ${words.fighter(fighter)}'s Heal of ${amount} (${words.cause(cause, cause.fighter)})`,
  'health-ignored': ignoredLine,
  'marker-moved': markerLine,
  'marker-placed': ({ fighter, to, cause }, words) =>
    `${words.fighter(fighter)} went straight to ${to} HP (${words.cause(cause, fighter)})`,

  'power-changed': ({ fighter, from, to, cause }, words) => {
    const change = to > from ? `gained ${to - from} Power, making` : `lost ${from - to} Power, leaving`;
    return `${words.fighter(fighter)} ${change} ${to} (${words.cause(cause, fighter)})`;
  },
  'counter-changed': (event, words) => `${counterLine(event, words)} (${words.cause(event.cause, event.fighter)})`,
  'form-changed': (event, words) => `${formLine(event, words)} (${words.cause(event.cause, event.fighter)})`,
  'icon-fired': (event, words) => `${words.fighter(event.fighter)}'s ${iconName(event, words)} fired`,
  unleashed: unleashLine,
  'transfer-failed': ({ fighter, cause }, words) =>
    `${words.fighter(fighter)} had no Power to Transfer (${words.cause(cause, fighter)})`,
  'card-cancelled': ({ card, cause }, words) => `${words.cause(cause)} Cancelled ${words.card(card)}`,
  'card-turned': ({ card, cause }, words) => `${words.card(card)} turned over for good (${words.cause(cause)})`,
  'cards-removed': ({ cards }, words) => `${words.card(cards[0])} and ${words.card(cards[1])} left the game`,
  'doubling-readied': ({ player, cause }, words) =>
    `${words.player(player)} readied the next card to resolve twice (${words.cause(cause)})`,
};

/** Whose doing it was, unless the line has said so already. */
const whose = ({ fighter }: Cause, words: EventWords, subject?: FighterId): string =>
  fighter === subject ? '' : `${words.fighter(fighter)}'s `;

const causes: English['causes'] = {
  card: (cause, words, subject) => whose(cause, words, subject) + words.card(cause.card),
  block: (cause, words, subject) => `${whose(cause, words, subject)}Block with ${words.card(cause.card)}`,
  icon: (cause, words, subject) => whose(cause, words, subject) + iconName(cause, words),
  token: (cause, words, subject) => {
    const name = words.bagToken(cause.fighter, cause.bag, cause.token);
    return `${whose(cause, words, subject)}${name === undefined ? words.bag(cause.fighter, cause.bag) : `"${name}"`} token`;
  },
  bonus: (cause, words, subject) => `${whose(cause, words, subject)}Instant Bonus`,
  board: (cause, words, subject) => `${whose(cause, words, subject)}board`,
};

export const eventText = {
  events,
  causes,
  unknownEvent,
  unknownCause: ({ type }) => `an effect of type ${quote(type)}`,
  player: (player) => `Player ${player}`,
  sentence: asSentence,
} satisfies Partial<English>;

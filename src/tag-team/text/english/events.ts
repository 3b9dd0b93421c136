// The English text of events. Every line is in the past tense and avoids "was", since a name may be singular or plural.
import type { Complete } from '../../../core/language.js';
import { asSentence, listOf, quote, unknownEvent } from '../../../core/text.js';
import type { Board, FighterId, Player } from '../../board/board.js';
import type { Cause, TagTeamEvent, TurnCards } from '../../board/events.js';
import type { TagTeamLanguage } from '../language/language.js';
import type { EventWords } from '../language/words.js';
import { capitalize, counted, inLine, isYou } from './phrases.js';

type English = Complete<TagTeamLanguage>;

const playerName = (words: EventWords, player: Player): string => inLine(words.player(player));

const events: English['events'] = {
  'game-started': () => 'The game began',
  answered: ({ player }, words) => `${playerName(words, player)} made a secret choice`,
  drafted: ({ fighters: [first, second] }, words) =>
    `${playerName(words, 0)} drafted ${words.fighter(first)} and ${playerName(words, 1)} drafted ${words.fighter(second)}`,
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
  conceded: ({ player }, words) => `${playerName(words, player)} conceded`,
  adjudicated: ({ reason }) => `The host ended the game${reason ? ` (${reason})` : ''}`,
  'knocked-out': ({ fighter, cause }, words) =>
    `${words.fighter(fighter)} suffered a KO${cause ? ` (${words.cause(cause, fighter)})` : ''}`,
  defeated: ({ fighter, counter, count }, words) =>
    `${words.fighter(fighter)} met defeat, carrying ${counted(count, `${words.counter(fighter, counter)} token`)}`,
  'game-ended': resultLine,

  attacked: ({ fighter, target, amount, cause, unblockable }, words) =>
    `${words.fighter(fighter)} Attacked ${words.fighter(target)} for ${amount}${unblockable ? ', unblockably' : ''} (${words.cause(cause, fighter)})`,
  'attack-revalued': ({ fighter, target, amount }, words) =>
    `${words.fighter(fighter)}'s Attack on ${words.fighter(target)} came to ${amount} after the marker moved`,
  'block-failed': ({ cause }, words) => `${words.cause(cause)} failed`,
  'armor-absorbed': ({ fighter, amount }, words) =>
    `${words.fighter(fighter)}'s armor lowered the Attacks by ${amount}`,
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
    `${playerName(words, player)} readied the next card to resolve twice (${words.cause(cause)})`,
};

/** Names the Fighter who caused the event, unless the line already names that Fighter. */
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
  unknownCard: 'an unknown card',
  // Any other line begins with a capital already, or with a name that must keep its spelling.
  sentence: (line) => asSentence(line).replace(/^(you|an unknown card) /, capitalize),
} satisfies Partial<English>;

// Lines about turns and the result.

// A Position has no rounds, and numbers every turn 0.
const turnName = ({ round, turn }: TurnCards): string => (turn === 0 ? 'The turn' : `Turn ${turn} of round ${round}`);

function turnStartedLine(shown: TurnCards, words: EventWords): string {
  const revealed = (player: Player): string => {
    const notes = (['starred', 'turned', 'doubled'] as const).filter((note) => shown[note][player]);
    const aside = notes.length > 0 ? ` (${listOf(notes, 'and')})` : '';
    return `${playerName(words, player)} revealed ${words.card(shown.cards[player])}${aside}`;
  };
  return `${turnName(shown)} began: ${revealed(0)} and ${revealed(1)}`;
}

function turnEndedLine(shown: TurnCards & { fighters: Board }, words: EventWords): string {
  const standings = shown.fighters
    .flat()
    .map(({ id, hp, power, ko }) => `${words.fighter(id)} ${ko ? 'KO' : `${hp} HP`}, ${power} Power`);
  return `${turnName(shown)} ended: ${standings.join('; ')}`;
}

function defeatByTokens(winner: Player | null, words: EventWords): string {
  const loads = new Set(words.defeatingTokens().map(({ name, at }) => counted(at, `${name} token`)));
  const owner = words.player(winner === 0 ? 1 : 0);
  const loser = winner === null ? 'a Fighter' : `one of ${isYou(owner) ? 'your' : `${owner}'s`} Fighters`;
  return `${listOf([...loads], 'or') || 'Tokens'} defeated ${loser}`;
}

function resultLine({ result: { winner, reason }, cause }: EventOf<'game-ended'>, words: EventWords): string {
  const verdict = winner === null ? 'The game ended in a draw' : `${playerName(words, winner)} won`;
  switch (reason) {
    case 'ko':
      return `${verdict} by KO`;
    case 'defeat-condition':
      return `${defeatByTokens(winner, words)}, so ${winner === null ? 'nobody won' : verdict}`;
    case 'double-defeat':
      return `${verdict}: both players lost at once`;
    case 'reversal':
      return `${verdict} by turning a defeat into a win${cause ? ` (${words.cause(cause)})` : ''}`;
    case 'empty-build-deck':
      return `${verdict}: a Build Deck had too few cards left`;
    case 'endless-turn':
      return `${verdict}: a turn would not settle`;
    case 'concession':
      return `${verdict} by concession`;
    case 'adjudication':
      return `${verdict} by the host's decision`;
    default:
      return `${verdict} (${String(reason satisfies never)})`;
  }
}

// Lines about markers and pieces.

type EventOf<Type> = Extract<TagTeamEvent, { type: Type }>;

const spaceName = (space: number): string => (space < 0 ? `${counted(-space, 'space')} under 0 HP` : `${space} HP`);

function markerLine({ fighter, from, to, net, stopped }: EventOf<'marker-moved'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (from === to) {
    const why = net === 0 ? 'losses and Heals evened out' : `the ${net > 0 ? 'top' : 'bottom'} of the track`;
    return `${who} stayed on ${spaceName(to)} (${why})`;
  }
  const start = from < 0 || to < 0 ? spaceName(from) : String(from);
  const move = `${who} ${to < from ? 'fell' : 'rose'} from ${start} to ${spaceName(to)}`;
  if (!stopped) return move;
  const moved = Math.abs(to - from);
  return `${move} (halted by a Stop${moved < Math.abs(net) ? ` after ${moved} of ${Math.abs(net)}` : ''})`;
}

function ignoredLine({ fighter, loss, heal }: EventOf<'health-ignored'>, words: EventWords): string {
  const ignored = [loss > 0 ? [`a loss of ${loss} HP`] : [], heal > 0 ? [`a Heal of ${heal}`] : []].flat();
  return `${words.fighter(fighter)} ignored ${listOf(ignored, 'and')}`;
}

function counterLine({ fighter, counter, from, to }: EventOf<'counter-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.counter(fighter, counter);
  const change = Math.abs(to - from);
  switch (words.counterKind(fighter, counter)) {
    case 'track':
      return `${who}'s ${name} went from ${from} to ${to}`;
    case 'planted':
      return to > from
        ? `${who} planted ${counted(change, 'token')}, making ${to}`
        : `${who} took up ${counted(change, 'planted token')}, leaving ${to}`;
    case 'token': {
      const total = from > 0 && to > 0 ? `, ${to > from ? 'making' : 'leaving'} ${to}` : '';
      return `${who} ${to > from ? 'received' : 'gave up'} ${counted(change, `${name} token`)}${total}`;
    }
  }
}

function formLine({ fighter, from, to, hp }: EventOf<'form-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (to === null) return `${who}'s ${from === null ? '' : `${words.form(fighter, from)} `}form left play for good`;
  const change = from === null ? 'entered' : `changed from ${words.form(fighter, from)} to`;
  return `${who} ${change} ${words.form(fighter, to)} form, on ${hp} HP`;
}

const iconName = ({ fighter, counter, space }: Omit<EventOf<'icon-fired'>, 'type'>, words: EventWords): string =>
  `icon on ${counter === null ? 'Health space' : words.counter(fighter, counter)} ${space}`;

/** A token with no name is not described here, because the next events say what it does. */
function unleashLine({ fighter, bag, token, cause }: EventOf<'unleashed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.bagToken(fighter, bag, token);
  const source = `from the ${words.bag(fighter, bag)} bag (${words.cause(cause, fighter)})`;
  return name === undefined ? `${who} unleashed a token ${source}` : `${who} unleashed "${name}" ${source}`;
}

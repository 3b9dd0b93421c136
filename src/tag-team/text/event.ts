import { asSentence, listOf, unknownEvent } from '../../core/text.js';
import type { Pair } from '../board/board.js';
import type { TagTeamEvent } from '../events.js';
import type { TagTeamView } from '../game/view.js';
import { resultLine, turnEndedLine, turnStartedLine } from './flow-lines.js';
import { causeText, counterName, iconName, namesIn, type Names } from './names.js';
import { counterLine, formLine, ignoredLine, markerLine } from './piece-lines.js';
import { counted, titleOf } from './words.js';

/** How {@link describeEvent} words a line. */
export interface DescribeOptions {
  /** What to call the players. Default: `Player 0` and `Player 1`. */
  readonly players?: Pair<string>;
}

/**
 * One line of English that says what happened, to whom and why. Only the view's `definitions` are read, for names, so
 * any view of the game will do, and so will `{ definitions }` for the events of a Position. An unknown id is shown as
 * it is, and an event of an unknown type gets a general line. The wording may change in any release. Given an event and
 * a view, it cannot fail.
 *
 * @example
 * ```ts
 * import { baseSet } from 'tag-team-rules/fighters';
 * import { apply, createGame, describeEvent, view } from 'tag-team-rules/tag-team';
 *
 * const state = createGame({ draft: { roster: baseSet }, seed: 'example' });
 * const outcome = apply(state, { type: 'concede', player: 1 });
 * outcome.ok && describeEvent(outcome.events[0]!, view(state, 0), { players: ['Ann', 'Bo'] }); // => 'Bo conceded.'
 * ```
 */
export function describeEvent(
  event: TagTeamEvent,
  view: Pick<TagTeamView, 'definitions'>,
  options: DescribeOptions = {},
): string {
  return asSentence(lineOf(namesIn(view.definitions, options.players), event));
}

/** Every line is in the past tense and avoids "was", since a Fighter's name may be singular or plural. */
function lineOf(names: Names, event: TagTeamEvent): string {
  const who = 'fighter' in event ? names.fighter(event.fighter) : '';
  const because = (
    line: string,
    { cause, fighter }: Extract<TagTeamEvent, { cause: unknown; fighter: unknown }>,
  ): string => `${line} (${causeText(names, cause, fighter)})`;

  switch (event.type) {
    case 'answered':
      return `${names.player(event.player)} made a secret choice`;
    case 'drafted':
      return event.fighters.map((id, player) => `${names.player(player)} drafted ${names.fighter(id)}`).join(' and ');
    case 'choice-asked':
      return `${who} had a choice to make: ${listOf(event.options.map(titleOf), 'or')}`;
    case 'fight-started':
      return `The Fight step of round ${event.round} began`;
    case 'turn-started':
      return turnStartedLine(names, event);
    case 'card-repeated':
      return `${names.card(event.card)} resolved a second time`;
    case 'turn-ended':
      return turnEndedLine(names, event, event.fighters);
    case 'build-started':
      return `The Build step of round ${event.round} began`;
    case 'bonus-announced':
      return `${who} announced an Instant Bonus`;
    case 'conceded':
      return `${names.player(event.player)} conceded`;
    case 'knocked-out':
      return `${who} suffered a KO`;
    case 'defeated':
      return `${who} met defeat, carrying ${counted(event.count, `${counterName(event.counter)} token`)}`;
    case 'game-ended':
      return resultLine(names, event.result);

    case 'attacked':
      return because(`${who} Attacked ${names.fighter(event.target)} for ${event.amount}`, event);
    case 'blocked':
      return `${causeText(names, event.cause)} negated ${who}'s Attack on ${names.fighter(event.target)}`;
    case 'redirected':
      return because(`${who}'s Attack for ${event.amount} hit ${names.fighter(event.target)} instead`, event);
    case 'absorbed':
      return `The ${counterName(event.counter)} token absorbed an Attack for ${event.amount} on ${who}`;
    case 'damaged':
      return because(`${who} took ${event.amount} Direct Damage`, event);
    case 'healed':
      return because(`${who} Healed ${event.amount}`, event);
    case 'heal-stolen': {
      const thief = event.cause.fighter;
      return `${names.fighter(thief)} stole ${who}'s Heal of ${event.amount} (${causeText(names, event.cause, thief)})`;
    }
    case 'health-ignored':
      return ignoredLine(names, event);
    case 'marker-moved':
      return markerLine(names, event);
    case 'marker-placed':
      return because(`${who} went straight to ${event.to} HP`, event);

    case 'power-changed': {
      const { from, to } = event;
      const change = to > from ? `gained ${to - from} Power, making` : `lost ${from - to} Power, leaving`;
      return because(`${who} ${change} ${to}`, event);
    }
    case 'counter-changed':
      return because(counterLine(names, event), event);
    case 'form-changed':
      return because(formLine(names, event), event);
    case 'icon-fired':
      return `${who}'s ${iconName(event.counter, event.space)} fired`;
    case 'unleashed':
      return because(`${who} unleashed "${titleOf(event.token)}" from the ${titleOf(event.bag)} bag`, event);
    case 'card-cancelled':
      return `${causeText(names, event.cause)} Cancelled ${names.card(event.card)}`;
    case 'card-turned':
      return `${names.card(event.card)} turned over for good (${causeText(names, event.cause)})`;
    case 'cards-removed':
      return `${names.card(event.cards[0])} and ${names.card(event.cards[1])} left the game`;
    case 'doubling-readied':
      return `${names.player(event.player)} readied the next card to resolve twice (${causeText(names, event.cause)})`;

    default:
      return unknownEvent(event satisfies never);
  }
}

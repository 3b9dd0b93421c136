import { asSentence, unknownEvent } from '../../core/text.js';
import type { WdfEvent } from '../events.js';
import type { WdfView } from '../game/view-types.js';
import { eliminationLine, lifeLine, PHASE_NAMES, resultLine, rollLine, startLine, tagLine } from './duel-lines.js';
import { battleLine, moveLine, positionLine, showLine, statsLine } from './field-lines.js';
import { offenseLine, offenseName } from './referee-lines.js';
import { cardName, figure, namesIn, possessive, type Names } from './words.js';

/**
 * One line of English that says what happened. Only the names of the view's teams and players are read, so any view of
 * the duel will do, and the line is as public as the event. Names and reasons are users' own text: escape the line
 * before it goes into HTML. An event of an unknown type gets a general line. The wording may change in any release.
 * Given an event and a view, it cannot fail.
 *
 * @example
 * ```ts
 * import { apply, createGame, describeEvent, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * const state = createGame({ teams: { A, B }, seed: 'example' });
 *
 * const outcome = apply(state, { type: 'enter-phase', player: 'A1', phase: 'standby' });
 * outcome.ok && describeEvent(outcome.events[0]!, view(state, 'spectator')); // => 'The Standby Phase began.'
 * ```
 */
export function describeEvent(event: WdfEvent, view: Pick<WdfView, 'teams' | 'players'>): string {
  return asSentence(lineOf(namesIn(view), event));
}

/** No line puts "is", "was" or "has" after a team, since its name may be singular or plural. */
function lineOf(names: Names, event: WdfEvent): string {
  switch (event.type) {
    case 'turn-started':
      return `Turn ${event.turn} began for ${names[event.team]}`;
    case 'window-opened':
      return `The tag window opened for ${names[event.team]}`;
    case 'phase-entered':
      return `${PHASE_NAMES[event.phase]} began`;
    case 'opening-ended':
      return 'The opening ended, and the teams must roll for turn 5';
    case 'rolled':
      return rollLine(names, event);
    case 'start-chosen':
      return startLine(names, event);
    case 'tagged-in':
      return tagLine(names, event);
    case 'attacked':
      return `${names[event.player]} attacked ${names[event.target]} for ${event.damage ? figure(event.damage) : 'no'} damage`;
    case 'action-card-used':
      return `${names[event.player]} used the Action Card ${event.card}`;
    case 'lp-changed':
      return lifeLine(names, event);
    case 'eliminated':
      return eliminationLine(names, event);
    case 'game-ended':
      return resultLine(names, event.result);

    case 'card-moved':
      return moveLine(names, event);
    case 'activated':
    case 'revealed':
      return showLine(names, event);
    case 'position-changed':
      return positionLine(names, event);
    case 'stats-changed':
      return statsLine(event);
    case 'battled':
      return battleLine(names, event);
    case 'battle-paused':
      return `The battle against ${cardName(event.face, 'monster')} must be reported again, with its DEF`;
    case 'drew':
      return `${names[event.player]} drew ${event.count === 1 ? 'a card' : `${event.count} cards`}`;
    case 'shuffled':
      return `${possessive(names[event.player])} Deck was shuffled`;
    case 'searched':
      return `${possessive(names[event.player])} Deck was searched`;

    case 'offense':
      return offenseLine(names, event);
    case 'tag-forced':
      return `A forced tag is waiting to bring ${names[event.player]} in`;
    case 'battle-skipped':
      return `${names[event.team]} lost this turn's Battle Phase as a penalty`;
    case 'ruling':
      return `The referee made a ruling: ${event.reason}`;
    case 'rewound':
      return `The referee rewound the duel to step ${event.to}`;
    case 'penalty-repeated':
      return `The penalty for ${possessive(names[event.team])} ${offenseName(event.level)} still applies`;
    case 'offenses-set':
      return `The referee set ${possessive(names[event.team])} offense count to ${event.count}`;
    case 'hot-tags-set':
      return `The referee left ${names[event.team]} with ${event.count} Hot Tag${event.count === 1 ? '' : 's'}`;
    case 'revived':
      return `The referee brought ${names[event.player]} back into the duel`;
    case 'resumed':
      return 'The result was cleared, and the duel resumed';

    default:
      return unknownEvent(event satisfies never);
  }
}

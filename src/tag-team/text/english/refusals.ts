// Why a move was refused: the cause first, then what would be right.
import type { OwnRefusals } from '../../../core/refusals.js';
import { listOf } from '../../../core/text.js';
import type { TagTeamRefusals } from '../language/refusals.js';
import type { RefusalWords } from '../language/words.js';
import { inLine, isYou } from './phrases.js';

const TASKS = {
  draft: 'draft a Fighter',
  lead: 'choose which Fighter leads',
  choose: 'choose a form',
  build: 'insert a card in the Fight Deck',
};

const anyOf = (ids: readonly string[], name: (id: string) => string): string =>
  listOf([...new Set(ids)].map(name), 'or');

export const refusals: OwnRefusals<TagTeamRefusals, RefusalWords> = {
  'not-allowed': ({ player }, { players }) =>
    players && player !== undefined
      ? `Only ${inLine(players[player])} can make that move`
      : 'That move is not yours to make',
  'host-only': () => 'Only the host can end the game that way',
  'game-over': () => 'The game is over',
  'wrong-stage': ({ stage }) =>
    `That move does not fit this part of the game${stage && stage in TASKS ? `. It is time to ${TASKS[stage]}` : ''}`,
  'not-asked': ({ player }, { players }) =>
    players && player !== undefined
      ? `This choice is for ${inLine(players[1 - player]!)}, so ${inLine(players[player])} must wait`
      : 'This choice is for the other player, so you must wait',
  'already-answered': ({ player }, { players }) =>
    players && player !== undefined
      ? `${isYou(players[player]) ? 'You have' : `${players[player]} has`} already chosen, and must wait for ${inLine(players[1 - player]!)}`
      : 'You have already chosen, and must wait for the other player',

  'invalid-option': () => 'That is not on offer',
  'fighter-not-offered': ({ picked, options }, words) =>
    `You cannot pick ${words.fighter(picked)} now. Choose ${anyOf(options, words.fighter)}`,
  'form-not-offered': ({ fighter, picked, options }, words) =>
    `${words.fighter(fighter)} cannot enter ${words.form(fighter, picked)} form now. ` +
    `Choose ${anyOf(options, (form) => words.form(fighter, form))}`,
  'invalid-discard': () => 'That discard does not go with this pick',
  'no-discard-due': () => 'No Fighter is discarded with this pick',
  'discard-due': ({ discard, options }, words) =>
    `${discard === null ? 'This pick needs a discard' : `You cannot discard ${words.fighter(discard)} with this pick`}. ` +
    `Discard ${anyOf(options, words.fighter)}`,

  'invalid-card': () => 'That card cannot be used now',
  'not-drawn': ({ card, drawn }, words) => `You did not draw ${words.card(card)}. Insert ${anyOf(drawn, words.card)}`,
  'invalid-position': () => 'The Fight Deck has no such place. Put the card on top, at the bottom or between two cards',
  'invalid-bottom': () => 'The two drawn cards that you do not insert must go under the Build Deck',
  'other-bottom': ({ cards }, words) =>
    `Those are not the two cards left over. Put ${listOf(cards.map(words.card), 'and')} under the Build Deck`,

  'needs-answer': () => 'A draw or a choice must be made before the turn can go on',
  'invalid-answer': () => 'That draw or choice is not possible now',
  'invalid-fighter': () => 'This Fighter has a mistake in it, and cannot be played',
};

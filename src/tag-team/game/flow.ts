// Rounds and steps. Everything here works in place on a private copy of the game.
import type { Pair, Result } from '../board/board.js';
import { kitOf } from '../prepare/kit.js';
import { cycled, inserted, without } from '../board/lists.js';
import type { Ring } from '../board/ring.js';
import { firstSeatOf, PLAYERS, rivalOf } from '../board/seats.js';
import type { TagTeamEvent } from '../events.js';
import { applyBonuses, enterForms, type FormChoice } from '../turn/between-turns.js';
import { needsForm } from '../turn/forms.js';
import { playTurn } from '../turn/turn.js';
import type { Answer, BuildAction, DraftAction, LeadAction, TagTeamAction } from './actions.js';
import { ringOf } from './deal.js';
import { revealPicks } from './draft.js';
import { choosingSeat, hasChoice, isAwaited, optionsAt } from './prompt.js';
import { CARDS_DRAWN, cardsInPlay, type Game } from './state.js';

type Log = TagTeamEvent[] | null;

/** Carries out an action that has been judged legal, and plays on to the next question. */
export function perform(game: Game, action: TagTeamAction, log: Log): void {
  const { player } = action;
  if (action.type === 'concede') {
    log?.push({ type: 'conceded', player });
    game.step++;
    game.answers[0] = game.answers[1] = null;
    end(game, { winner: rivalOf(player), reason: 'concession' }, log);
    return;
  }
  game.answers[player] = action;
  log?.push({ type: 'answered', player });
  if (isAwaited(game, rivalOf(player))) return;

  const answers = [game.answers[0], game.answers[1]] as const;
  game.answers[0] = game.answers[1] = null;
  game.step++;
  // Both answers are of the stage's own kind, as they were judged against its prompts.
  if (action.type === 'draft') revealPicks(game, answers as Pair<DraftAction>, log);
  else if (action.type === 'lead') lead(game, answers as Pair<LeadAction>, log);
  else if (action.type === 'build') build(game, answers as Pair<BuildAction>, log);
  else takeChoices(game, ringOf(game, log), answers);
  if (!game.draft) playOn(game, log);
}

/** Plays until a player must decide something, or the game is over. */
export function playOn(game: Game, log: Log): void {
  const ring = ringOf(game, log);
  while (!game.result) {
    if (isFormOwed(ring)) {
      if (askChoices(game, ring)) return;
      takeChoices(game, ring, [null, null]);
    } else if (game.round === 0) {
      game.stage = 'lead';
      return;
    } else if (game.turn < game.decks[0].fightDeck.length) {
      playNextTurn(game, ring);
    } else if (game.decks.some(({ buildDeck }) => buildDeck.length < CARDS_DRAWN)) {
      game.result = { winner: null, reason: 'empty-build-deck' };
    } else {
      game.stage = 'build';
      log?.push({ type: 'build-started', round: game.round });
      return;
    }
  }
  end(game, game.result, log);
}

function isFormOwed({ lineup, corners }: Ring): boolean {
  for (const seat of lineup.seatsWithForms) if (needsForm(lineup.kits[seat]!, corners[seat]!)) return true;
  return false;
}

function playNextTurn(game: Game, ring: Ring): void {
  const { decks, turn } = game;
  const cards = [decks[0].fightDeck[turn]!, decks[1].fightDeck[turn]!] as const;
  const { result, removesCards } = playTurn(ring, cards, game.round, ++game.turn);
  game.result = result;
  if (!removesCards) return;
  game.removedTurns = [...game.removedTurns, turn];
  for (const player of PLAYERS) decks[player].removed = [...decks[player].removed, cards[player].id];
}

function askChoices(game: Game, ring: Ring): boolean {
  const asked = PLAYERS.filter((player) => hasChoice(game, player));
  for (const player of asked) {
    const seat = choosingSeat(ring.lineup, game, player)!;
    game.stage = 'choose';
    ring.log?.push({ type: 'choice-asked', fighter: game.fighters[seat]!.id, options: optionsAt(game, seat) });
  }
  return asked.length > 0;
}

/** A player who was not asked has a lone option, or no choice to make. */
function takeChoices(game: Game, ring: Ring, answers: Pair<Answer | null>): void {
  const choices: FormChoice[] = [];
  for (const player of PLAYERS) {
    const seat = choosingSeat(ring.lineup, game, player);
    const answer = answers[player];
    if (seat !== undefined)
      choices.push({ seat, form: answer?.type === 'choose' ? answer.option : optionsAt(game, seat)[0]! });
  }
  game.result = enterForms(ring, choices);
}

function lead(game: Game, answers: Pair<LeadAction>, log: Log): void {
  for (const player of PLAYERS) {
    const first = kitOf(game.fighters[firstSeatOf(player)]!);
    const second = kitOf(game.fighters[firstSeatOf(player) + 1]!);
    game.decks[player].fightDeck =
      first.id === answers[player].fighter
        ? [first.startingCard, second.startingCard]
        : [second.startingCard, first.startingCard];
  }
  startFight(game, log);
}

function build(game: Game, answers: Pair<BuildAction>, log: Log): void {
  for (const player of PLAYERS) {
    const { card, position, bottom } = answers[player];
    const decks = game.decks[player];
    const { buildDeck } = decks;
    decks.seenDeck = cardsInPlay(game, decks);
    decks.fightDeck = inserted(decks.seenDeck, position, { id: card, starred: false });
    decks.buildDeck = cycled(buildDeck, CARDS_DRAWN, bottom ?? without(buildDeck.slice(0, CARDS_DRAWN), [card]));
  }
  game.turn = 0;
  game.removedTurns = [];
  game.result = applyBonuses(ringOf(game, log), [answers[0].card, answers[1].card]);
  startFight(game, log);
}

function startFight(game: Game, log: Log): void {
  game.round++;
  if (!game.result) log?.push({ type: 'fight-started', round: game.round });
}

function end(game: Game, result: Result, log: Log): void {
  game.stage = 'over';
  game.result = result;
  log?.push({ type: 'game-ended', result });
}

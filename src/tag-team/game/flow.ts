// Rounds and steps. Everything here works in place on a private copy of the game.
import type { Pair, Result } from '../board/board.js';
import { cardAt } from '../board/cards.js';
import type { Ring } from '../board/ring.js';
import { PLAYERS, rivalOf } from '../board/seats.js';
import type { TagTeamEvent } from '../events.js';
import { enterForms, type FormChoice } from '../turn/between-turns.js';
import { newTurn, type Turn } from '../turn/context.js';
import { needsForm } from '../turn/forms.js';
import { playTurn } from '../turn/turn.js';
import type { Answer, BuildAction, DraftAction, LeadAction, TagTeamAction } from './actions.js';
import { build, insertionOf, lead } from './build.js';
import { ringOf } from './deal.js';
import { revealPicks } from './draft.js';
import { choosingSeat, hasChoice, isAwaited, optionsAt } from './prompt.js';
import { CARDS_DRAWN, type Game } from './state.js';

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
  if (game.draft) return;
  const ring = ringOf(game, log);
  if (action.type === 'lead') {
    const [first, second] = answers as Pair<LeadAction>;
    lead(game, ring, [first.fighter, second.fighter]);
  } else if (action.type === 'build') {
    const [first, second] = answers as Pair<BuildAction>;
    build(game, ring, [insertionOf(game, ring, first), insertionOf(game, ring, second)]);
  } else if (action.type === 'choose') {
    takeChoices(game, ring, answers);
  }
  playOn(game, ring);
}

/** Plays until a player must decide something, or the game is over. A caller that plays on and on can lend a `turn`. */
export function playOn(game: Game, ring: Ring, turn?: Turn): void {
  const { log } = ring;
  while (!game.result) {
    if (isFormOwed(ring)) {
      if (askChoices(game, ring)) return;
      takeChoices(game, ring, [null, null]);
    } else if (game.round === 0) {
      game.stage = 'lead';
      return;
    } else if (game.turn < game.decks[0].fightDeck.length) {
      playNextTurn(game, (turn ??= newTurn(ring)));
    } else if (game.decks[0].buildDeck.length < CARDS_DRAWN) {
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
  const seats = lineup.seatsWithForms;
  for (let i = 0; i < seats.length; i++) if (needsForm(lineup.kits[seats[i]!]!, corners[seats[i]!]!)) return true;
  return false;
}

function playNextTurn(game: Game, turn: Turn): void {
  const { decks } = game;
  const at = game.turn++;
  game.result = playTurn(turn, decks[0].fightDeck[at]!, decks[1].fightDeck[at]!, game.round, game.turn);
  if (!turn.removesCards) return;
  game.removedTurns = [...game.removedTurns, at];
  for (const each of decks) each.removed = [...each.removed, cardAt(turn.ring.lineup, each.fightDeck[at]!).id];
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
    if (seat === undefined) continue;
    choices.push({ seat, form: answer?.type === 'choose' ? answer.option : optionsAt(game, seat)[0]! });
  }
  game.result = enterForms(ring, choices);
}

function end(game: Game, result: Result, log: Log): void {
  game.stage = 'over';
  game.result = result;
  log?.push({ type: 'game-ended', result });
}

// Plays Rounds, each a Fight Step and then a Build Step. Everything here changes a private copy of the game in place.
import { PLAYERS, rivalOf, type Pair, type Result } from '../board/board.js';
import { resetCardCounts } from '../effects/counters.js';
import { logResult } from '../turn/7-end.js';
import { choiceOf, isChoiceOwed, makeChoices } from '../turn/between-turns.js';
import { playTurn } from '../turn/play.js';
import type { Answer, BuildAction, ChooseAction, DraftAction, LeadAction, TagTeamAction } from './actions.js';
import { build, lead } from './build.js';
import { revealPicks } from './draft.js';
import { CARDS_DRAWN, type Game } from './game.js';
import { hasChoice, isAwaited } from './prompt.js';

/** Carries out an action that has been judged legal, and plays on to the next question. */
export function perform(game: Game, action: TagTeamAction): void {
  if (action.type === 'end') {
    const { winner, reason } = action;
    game.table.log?.push({ type: 'adjudicated', ...(reason !== undefined && { reason }) });
    takeAnswers(game);
    end(game, { winner, reason: 'adjudication' });
    return;
  }
  const { player } = action;
  if (action.type === 'concede') {
    game.table.log?.push({ type: 'conceded', player });
    takeAnswers(game);
    end(game, { winner: rivalOf(player), reason: 'concession' });
    return;
  }
  game.answers[player] = action;
  game.table.log?.push({ type: 'answered', player });
  if (isAwaited(game, rivalOf(player))) return;

  // Both answers have the same type, because each was judged against a prompt of this stage.
  const answers = takeAnswers(game);
  if (action.type === 'build') build(game, answers as Pair<BuildAction>);
  else if (action.type === 'lead') lead(game, answers as Pair<LeadAction>);
  else if (action.type === 'choose') choose(game, answers as Pair<ChooseAction | null>);
  else revealPicks(game, answers as Pair<DraftAction>);
  if (!game.draft) playOn(game);
}

function takeAnswers(game: Game): Pair<Answer | null> {
  const { answers } = game;
  game.answers = [null, null];
  game.step++;
  return answers;
}

/** Plays until a player must decide something, or the game is over. */
export function playOn(game: Game): void {
  const { table, decks } = game;
  while (!game.result) {
    if (isChoiceOwed(table)) {
      if (askChoices(game)) return;
      choose(game, [null, null]);
    } else if (game.round === 0) {
      game.stage = 'lead';
      return;
    } else if (game.turn < decks[0].fightDeck.length) {
      playNextTurn(game);
    } else {
      resetCardCounts(table);
      // The game is a draw if a player cannot draw three cards from their Build Deck. Both Build Decks are always the
      // same size.
      if (decks[0].buildDeck.length < CARDS_DRAWN) break;
      game.stage = 'build';
      table.log?.push({ type: 'build-started', round: game.round });
      return;
    }
  }
  end(game, game.result ?? { winner: null, reason: 'empty-build-deck' });
}

function playNextTurn(game: Game): void {
  const { table, decks } = game;
  const at = game.turn++;
  const { result, removesCards } = playTurn(table, game);
  game.result = result;
  if (!removesCards) return;
  game.removedTurns = [...game.removedTurns, at];
  for (const each of decks) each.removed = [...each.removed, each.fightDeck[at]!.id];
}

function askChoices(game: Game): boolean {
  const asked = PLAYERS.filter((player) => hasChoice(game, player));
  for (const player of asked) {
    const { fighter, options } = choiceOf(game.table, player)!;
    game.stage = 'choose';
    game.table.log?.push({ type: 'choice-asked', fighter: fighter.id, options });
  }
  return asked.length > 0;
}

function choose(game: Game, answers: Pair<ChooseAction | null>): void {
  game.result = makeChoices(game.table, ({ fighter }) => answers[fighter.player]!.option);
}

function end(game: Game, result: Result): void {
  game.stage = 'over';
  game.result = result;
  logResult(game.table, result);
}

// Finds faults that a schema cannot: a save of the right shape that no game could have reached, and that could not be
// played on.
import type { Problem } from '../../core/schema.js';
import { PLAYERS, type Player } from '../board/board.js';
import type { Draft } from '../game/draft.js';
import { CARDS_DRAWN, cardsInPlay, type Game } from '../game/game.js';
import { judge, questionOf } from '../game/judge.js';
import { awaitedPlayers } from '../game/prompt.js';
import { checkBags } from '../game/setup.js';
import { faultUnless, findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf, isSubset } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { buildCardsOf, isKo, startingCardOf, teamOf } from '../table/table.js';
import { isChoiceOwed } from '../turn/between-turns.js';
import type { SavedGame, SavedPosition, SavedTable } from './format.js';
import { cardsOf, gameOf, tableOf } from './store.js';

type Fault = Problem | undefined;

const sameCards = (a: readonly string[], b: readonly string[]): boolean => a.length === b.length && isSubset(a, b);

/** Returns the first fault, except that a fault in a draft's bags is thrown as a `SetupError`. */
export function findStateFault(saved: SavedGame): Fault {
  if (saved.draft) checkBags(saved.fighters, saved.draft.bags, 'draft');
  const fault = saved.draft ? draftFault(saved, saved.draft) : findBoardFault(saved);
  if (fault) return fault;
  const game = gameOf(saved);
  return (
    (game.draft ? undefined : (decksFault(game, 0) ?? decksFault(game, 1))) ??
    koFault(game) ??
    stageFault(game) ??
    stepFault(game) ??
    answerFault(game, 0) ??
    answerFault(game, 1) ??
    faultUnless(
      game.stage === 'over' || awaitedPlayers(game).length > 0,
      'stage',
      'does not fit the answers, because no player is left to answer',
    )
  );
}

export function findPositionFault(saved: SavedPosition): Fault {
  const fault = findBoardFault(saved);
  if (fault) return fault;
  const table = tableOf(saved);
  const { played, removedTurns, removed } = saved;
  const ownCards = (player: Player): PreparedCard[] => teamOf(table, player).flatMap(({ rules }) => rules.cards);
  const cardsFault = (path: 'played' | 'seenDecks'): Fault => {
    const [first, second] = saved[path];
    const areOwn = PLAYERS.every((player) => {
      const own = ownCards(player);
      return cardsOf(table, saved[path][player]).every((card) => own.includes(card));
    });
    return faultUnless(
      areOwn && first.length === second.length,
      path,
      "must list equally many of each player's own cards",
    );
  };
  return (
    cardsFault('played') ??
    cardsFault('seenDecks') ??
    removedTurnsFault(removedTurns, played[0].length) ??
    faultUnless(
      PLAYERS.every((player) => removed[player].every((id) => idsOf(ownCards(player)).includes(id))),
      'removed',
      "must list only each player's own cards",
    )
  );
}

const removedTurnsFault = (removedTurns: readonly number[], turns: number): Fault =>
  faultUnless(
    removedTurns.every((turn, i) => turn < (removedTurns[i + 1] ?? turns)),
    'removedTurns',
    'must list, in order, turns that have been played',
  );

function findBoardFault(saved: SavedTable): Fault {
  if (saved.fighters.length !== 4) return { path: 'fighters', message: 'must have 4 items' };
  if (saved.pieces.length !== 4) return { path: 'pieces', message: 'must have 4 items' };
  const table = tableOf(saved);
  const fault = findPieceFault(table);
  if (fault) return { path: `pieces[${fault.fighter.index}].${fault.path}`, message: fault.message };
  const excess = findCountFault(table);
  return excess && { path: excess.savedPath, message: excess.message };
}

function koFault({ table, result }: Game): Fault {
  const knockedOut = table.fighters.findIndex(isKo);
  return faultUnless(knockedOut < 0 || result !== null, `pieces[${knockedOut}]`, 'is KO in a game that has no result');
}

function draftFault(game: SavedGame, { dealt, picks, discards, competitive }: Draft): Fault {
  const roster = game.fighters.map(({ id }) => id);
  const handSize = Math.floor(roster.length / 2);
  const isDealt = dealt.every((hand) => hand.length === handSize) && isSubset(dealt.flat(), roster);
  const isPicked = PLAYERS.every((player) => {
    const taken = [picks?.[player] ?? [], discards[player] ?? []].flat();
    const expected = picks ? (competitive ? 2 : 1) : 0;
    return taken.length === expected && isSubset(taken, dealt[player]);
  });
  const isUntouched = game.decks.every((decks) => Object.values(decks).every((cards: unknown[]) => cards.length === 0));
  return (
    faultUnless(isDealt && (!competitive || handSize > 2), 'draft.dealt', 'must give each player half of the roster') ??
    faultUnless(isPicked, 'draft.picks', 'must be Fighters that each player was dealt and did not discard') ??
    faultUnless(
      isUntouched && game.pieces.length + game.removedTurns.length + game.round + game.turn === 0 && !game.lastFight,
      'draft',
      'must be null once cards or boards are in play',
    )
  );
}

function decksFault(game: Game, player: Player): Fault {
  const { table, round, turn, removedTurns } = game;
  const decks = game.decks[player];
  const { fightDeck, previousDeck, buildDeck, removed } = decks;
  const path = `decks[${player}]`;
  const starting = teamOf(table, player).map(startingCardOf);
  const buildCards = buildCardsOf(table, player);
  const areOwn = [fightDeck, previousDeck].every((deck) =>
    isSubset([...deck, ...buildDeck], [...starting, ...buildCards]),
  );
  const held = [...cardsInPlay(game, decks), ...buildDeck, ...(round === 0 ? starting : [])];
  return (
    faultUnless(
      fightDeck.length === game.decks[0].fightDeck.length,
      `${path}.fightDeck`,
      'must be as long as the other',
    ) ??
    faultUnless(turn <= fightDeck.length, 'turn', 'is past the end of the Fight Decks') ??
    removedTurnsFault(removedTurns, turn) ??
    faultUnless(
      areOwn && sameCards([...idsOf(held), ...removed], idsOf([...starting, ...buildCards])),
      path,
      "must hold each of the team's cards exactly once",
    ) ??
    faultUnless(
      buildDeck.length === buildCards.length - Math.max(0, round - 1) && (round > 0 || fightDeck.length === 0),
      'round',
      `does not fit the number of cards in ${path}`,
    )
  );
}

function stageFault(game: Game): Fault {
  const { stage, result, draft, round, turn, decks } = game;
  if ((stage === 'over') !== (result !== null))
    return { path: 'result', message: 'must be set when the stage is "over", and null otherwise' };
  if (stage === 'over') return undefined;
  let fits: boolean;
  if (draft) fits = stage === 'draft';
  else if (isChoiceOwed(game.table)) fits = stage === 'choose';
  else if (round === 0) fits = stage === 'lead';
  else fits = stage === 'build' && turn === decks[0].fightDeck.length && decks[0].buildDeck.length >= CARDS_DRAWN;
  return faultUnless(fits, 'stage', `cannot be "${stage}" with these cards and boards`);
}

/** `step` grows only with a draft pick, the start of a round, a choice of form, `concede` or `end`. */
function stepFault({ step, draft, round, table, result }: Game): Fault {
  const picked = draft ? Number(draft.picks !== null) : 2;
  const entered = table.fighters.reduce((sum, { form, retired }) => sum + retired.length + (form === null ? 0 : 1), 0);
  const most = picked + round + entered + (result ? 1 : 0);
  return faultUnless(step <= most, 'step', `must be at most ${most} at this point of the game, not ${step}`);
}

function answerFault(game: Game, player: Player): Fault {
  const answer = game.answers[player];
  if (!answer) return undefined;
  const isLegal =
    answer.type === game.stage && judge(questionOf({ ...game, answers: [null, null] }), answer, player, false).ok;
  return faultUnless(isLegal, `answers[${player}]`, 'is not an answer that this player could give now');
}

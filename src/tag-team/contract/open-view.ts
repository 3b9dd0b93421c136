// Checks a whole view and rebuilds its table, for previews, Positions and bots.
import { SetupError } from '../../core/contract.js';
import { isSameJson } from '../../core/frozen.js';
import { joinPath, type Problem } from '../../core/schema.js';
import { PLAYERS, type DeckCard, type Player } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf } from '../fighter/parse.js';
import { takeCards } from '../game/deal.js';
import { CARDS_DRAWN, newGame } from '../game/game.js';
import { judge } from '../game/judge.js';
import { promptFor, type Prompt } from '../game/prompt.js';
import { readFighters } from '../game/setup.js';
import { overridesOf } from '../game/versions.js';
import { countsByKey } from '../table/counts.js';
import { faultUnless, findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf, isSubset, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { showBoard, showTurned } from '../table/show.js';
import { allCardsOf, buildCardsOf, findCard, newTable, refillBag, type Table } from '../table/table.js';
import { isChoiceOwed } from '../turn/between-turns.js';
import { readPart, readQuestion, refuseView } from './read-view.js';
import { viewSchema } from './view-schema.js';
import type { OwnView, TagTeamView } from './view.js';

/**
 * Rebuilds the table from a checked view of a game that is dealt and not over. A view hides the order of the bags, so
 * they are unshuffled.
 */
export function tableInView({ rulesVersion, definitions, fighters, players, revealed }: TagTeamView): Table {
  const rules = definitions.map(preparedOf);
  const table = newTable(overridesOf(rulesVersion), rules, undefined, [players[0].doubled, players[1].doubled]);
  for (const fighter of table.fighters) {
    const { hp, power, form, retired, counters } = fighters[fighter.player][fighter.index % 2]!;
    const turned = players[fighter.player].turned.filter((id) => id.startsWith(`${fighter.id}/`));
    Object.assign(fighter, { hp, power, form, retired: [...retired], turned });
    for (const [key, count] of countsByKey(table, fighter)) count.write(counters[key] ?? 0);
    for (const { id, key, contents } of fighter.rules.bags) {
      refillBag(fighter, id, without(contents, revealed[key]!));
    }
  }
  return table;
}

export const cardsShown = (table: Table, player: Player, deck: readonly DeckCard[]): PreparedCard[] =>
  deck.map(({ id, starred }) => findCard(table, player, id, starred)!);

/** The cards in a player's Build Deck, given their Fight Deck. Any starred card comes last. */
export function cardsLeft(
  view: TagTeamView,
  table: Table,
  player: Player,
  fightDeck: readonly PreparedCard[],
): PreparedCard[] {
  const left = without(view.round === 0 ? buildCardsOf(table, player) : allCardsOf(table, player), fightDeck);
  // A starred card that is not in the Fight Deck is the first copy to count as removed, unless the view says otherwise.
  const { removed, starredNotRemoved = [] } = view.players[player];
  const isSpared = ({ id, starred }: PreparedCard): boolean => starred && starredNotRemoved.includes(id);
  left.sort((a, b) => Number(isSpared(a)) - Number(isSpared(b)));
  takeCards(left, removed);
  return left.sort((a, b) => Number(a.starred) - Number(b.starred));
}

/** Takes the viewer's drawn cards, and those that they put underneath, out of the result of {@link cardsLeft}. */
export function takeKnownCards(
  left: PreparedCard[],
  { drawn, underneath, starredAt = [] }: OwnView,
): { top: PreparedCard[]; bottom: PreparedCard[] } {
  const known = [...drawn, ...underneath].map((id, i) => {
    const exact = left.findIndex((card) => card.id === id && card.starred === starredAt.includes(i));
    // A view from an earlier release has no `starredAt`.
    return exact < 0 ? takeCards(left, [id])[0]! : left.splice(exact, 1)[0]!;
  });
  return { top: known.slice(0, drawn.length), bottom: known.slice(drawn.length) };
}

/** The turns of the last Fight step, counted from 0, whose cards left the game. */
export function removedTurnsOf({ lastFight, players }: TagTeamView): number[] {
  const removed: number[] = [];
  let turn = 0;
  for (const { type } of lastFight.events) {
    if (type === 'cards-removed') removed.push(turn);
    else if (type === 'turn-ended') turn++;
  }
  if (lastFight.events.length > 0) return removed;

  // A view from `viewOf` has no events, but its Fight Decks lack the cards of those turns.
  for (; turn < players[0].played.length; turn++) {
    const place = turn - removed.length;
    if (!players.every(({ played, seenDeck }) => isSameJson(played[turn], seenDeck[place]))) removed.push(turn);
  }
  return removed;
}

type Fault = Problem | undefined;

/** A checked copy of a view. It throws a `RulesError` with the code `invalid-view` or `unsupported-version`. */
export function openView(given: unknown): TagTeamView {
  readQuestion(given);
  const shaped = readPart(viewSchema(), given);
  const view = { ...shaped, definitions: checkFighters(shaped.definitions, (i) => `definitions[${i}]`) };
  const fault = findViewFault(view);
  return fault ? refuseView(fault) : view;
}

/** The checked Fighters for some of a view's `definitions`. */
export function checkFighters(definitions: readonly unknown[], pathOf: (index: number) => string): Fighter[] {
  try {
    return readFighters(definitions, pathOf);
  } catch (error) {
    if (error instanceof SetupError) refuseView(error.problem);
    throw error;
  }
}

/** Finds faults that a schema cannot: parts that no game could show together. */
function findViewFault(view: TagTeamView): Fault {
  const { stage, result, own } = view;
  const fault = faultUnless(
    (stage === 'over') === (result !== null),
    'result',
    'must be set when the stage is "over", and null otherwise',
  );
  // No function rebuilds a finished game, so the rest of its view needs no check.
  if (fault || result) return fault;
  if (stage === 'draft') return own ? draftFault(view, own) : undefined;
  return (
    faultUnless(!own?.draft, 'own.draft', 'must be null after the draft') ?? definitionsFault(view) ?? tableFault(view)
  );
}

function draftFault(view: TagTeamView, { draft, prompt, answer }: OwnView): Fault {
  if (!draft) return { path: 'own.draft', message: 'must be set during a draft' };
  const picks = view.fighters.map(([{ id }]) => id).filter(Boolean);
  // A view does not say whether the draft is competitive, so this trusts the viewer's prompt or answer.
  const claimsDiscard =
    prompt?.type === 'draft' ? prompt.discard : answer?.type === 'draft' && answer.discard !== undefined;
  const discard = claimsDiscard && picks.length === 0 && draft.hand.length > 2;
  return (
    faultUnless(isPossibleHand(view, draft, picks), 'own.draft', 'does not fit the roster and the picks') ??
    questionFault(view, { type: 'draft', options: draft.hand, discard })
  );
}

/** A player is dealt half of the roster. After the first picks, their hand is what the other player left. */
function isPossibleHand(
  view: TagTeamView,
  { dealt, hand, discard }: NonNullable<OwnView['draft']>,
  picks: string[],
): boolean {
  const roster = idsOf(view.definitions);
  const discarded = discard === null ? [] : [discard];
  if (dealt.length !== Math.floor(roster.length / 2) || !isSubset(dealt, roster)) return false;
  if (picks.length === 0) return isSameJson(dealt, hand) && discarded.length === 0;
  const [ownPick, rivalPick] = view.viewer === 0 ? picks : [picks[1], picks[0]];
  return (
    picks.length === 2 &&
    hand.length === dealt.length - 1 - discarded.length &&
    isSubset([ownPick, ...discarded], dealt) &&
    isSubset([rivalPick, ...hand], without(roster, dealt))
  );
}

function definitionsFault({ definitions, fighters, revealed }: TagTeamView): Fault {
  if (!isSameJson(idsOf(definitions), idsOf(fighters.flat())))
    return { path: 'definitions', message: 'must be the four Fighters on the board, in order' };
  for (const { key, contents } of definitions.flatMap((fighter) => preparedOf(fighter).bags)) {
    const tokens = revealed[key];
    if (!tokens || !isSubset(tokens, contents))
      return { path: joinPath('revealed', key), message: 'must be a list of tokens from this bag' };
  }
  return undefined;
}

function tableFault(view: TagTeamView): Fault {
  const table = tableInView(view);
  const { stage, round, fighters, lastFight } = view;
  const expectedStage = isChoiceOwed(table) ? 'choose' : round === 0 ? 'lead' : 'build';
  return (
    faultUnless(
      !findPieceFault(table) && !findCountFault(table) && isSameJson(showBoard(table), fighters),
      'fighters',
      "has pieces that could not be on these Fighters' boards",
    ) ??
    faultUnless(
      !findPieceFault(tableInView({ ...view, fighters: lastFight.before })),
      'lastFight.before',
      "has pieces that could not be on these Fighters' boards",
    ) ??
    faultUnless(stage === expectedStage, 'stage', `cannot be "${stage}" with these cards and boards`) ??
    cardsFault(view, table, 0) ??
    cardsFault(view, table, 1) ??
    ownFault(view, table)
  );
}

const areOwnCards = (table: Table, player: Player, deck: readonly DeckCard[]): boolean =>
  isSubset(cardsShown(table, player, deck), allCardsOf(table, player));

function cardsFault(view: TagTeamView, table: Table, player: Player): Fault {
  const { round, stage, players } = view;
  const { played, seenDeck, previousDeck, fightDeckSize, buildDeckSize, removed, turned } = players[player];
  const cards = idsOf(allCardsOf(table, player));
  const areOwn =
    [played, seenDeck, previousDeck].every((deck) => areOwnCards(table, player, deck)) &&
    isSubset(removed, cards) &&
    isSubset(turned, showTurned(table, player));
  // The Fight step has a turn for each card in the deck, and for each card that has left the game during it.
  const turns = fightDeckSize + removedTurnsOf(view).length;
  // A Fight step is either finished, or paused for a choice of form.
  const fitsFight =
    played.length === turns
      ? seenDeck.length === fightDeckSize &&
        isSubset(idsOf(seenDeck), idsOf(played)) &&
        isSubset([...idsOf(seenDeck), ...removed], cards)
      : played.length < turns && stage === 'choose' && (round === 1 || previousDeck.length === turns - 1);
  // Both players begin with two cards, and each Build step moves one more from the Build Deck to the Fight Deck.
  const fitsRound =
    played.length === players[0].played.length &&
    fightDeckSize === players[0].fightDeckSize &&
    fightDeckSize + removed.length === (round === 0 ? 0 : round + 1) &&
    buildDeckSize === buildCardsOf(table, player).length - Math.max(0, round - 1) &&
    (stage !== 'build' || buildDeckSize >= CARDS_DRAWN);
  return (
    faultUnless(areOwn, `players[${player}]`, "must list only this team's cards") ??
    faultUnless(fitsFight && fitsRound, `players[${player}]`, 'has numbers of cards that do not fit the round')
  );
}

function ownFault(view: TagTeamView, table: Table): Fault {
  const { viewer, own, stage, definitions, rulesVersion } = view;
  if (viewer === 'spectator' || !own) return undefined;
  const { fightDeck, drawn, underneath } = own;
  const { fightDeckSize } = view.players[viewer];
  const areOwn =
    fightDeck.length === fightDeckSize &&
    drawn.length === (stage === 'build' ? CARDS_DRAWN : 0) &&
    areOwnCards(table, viewer, fightDeck) &&
    isSubset([...drawn, ...underneath], idsOf(cardsLeft(view, table, viewer, cardsShown(table, viewer, fightDeck))));
  if (!areOwn) return { path: 'own', message: 'has cards that this player could not hold' };
  const { top, bottom } = takeKnownCards(cardsLeft(view, table, viewer, cardsShown(table, viewer, fightDeck)), own);
  if (own.starredAt?.some((i) => ![...top, ...bottom][i]?.starred))
    return { path: 'own.starredAt', message: 'must point at starred cards that this player could hold' };
  return questionFault(
    view,
    stage === 'build'
      ? { type: 'build', drawn, deckSize: fightDeckSize }
      : promptFor({ ...newGame(definitions, null, rulesVersion), table, stage }, viewer),
  );
}

/** `asked` is what the viewer is asked at this step, whether or not they have answered. */
function questionFault({ viewer, own, stage, step, waitingFor }: TagTeamView, asked: Prompt | null): Fault {
  const { prompt, answer } = own!;
  const question = { stage, step, promptFor: () => asked, hasAnswered: () => false };
  const isLegal = !answer || (answer.type === stage && judge(question, answer, viewer, false).ok);
  const isAwaited = PLAYERS.some((player) => player === viewer && waitingFor.includes(player));
  return (
    faultUnless(
      isSameJson(answer ? null : asked, prompt),
      'own.prompt',
      'is not what this player would be asked now',
    ) ??
    faultUnless(isLegal, 'own.answer', 'is not an answer that this player could give now') ??
    faultUnless(
      prompt ? isAwaited : !isAwaited && waitingFor.length === 1,
      'waitingFor',
      'must list the players who have yet to answer',
    )
  );
}

// Checks a whole view and rebuilds its table, for previews, Positions and bots.
import { SetupError } from '../../core/contract.js';
import { isSameJson } from '../../core/frozen.js';
import { joinPath, type Problem } from '../../core/schema.js';
import { PLAYERS, type DeckCard, type Player } from '../board/board.js';
import type { Fighter } from '../fighter/fighter.js';
import { preparedOf, recognizeFighter } from '../fighter/parse.js';
import { takeCards } from '../game/deal.js';
import { CARDS_DRAWN, newGame } from '../game/game.js';
import { judge } from '../game/judge.js';
import { promptFor, type Prompt } from '../game/prompt.js';
import { readFighters } from '../game/setup.js';
import { overridesOf } from '../game/versions.js';
import { countsByKey } from '../table/counts.js';
import { faultUnless, findCountFault, findPieceFault } from '../table/faults.js';
import { idsOf, without } from '../table/lists.js';
import type { PreparedCard } from '../table/prepared.js';
import { showBoard, showTurned } from '../table/show.js';
import { allCardsOf, buildCardsOf, findCard, newTable, refillBag, type Table } from '../table/table.js';
import { isChoiceOwed } from '../turn/between-turns.js';
import { readPart, readQuestion, refuseView } from './read-view.js';
import { viewSchema } from './view-schema.js';
import type { OwnView, TagTeamView } from './view.js';

/** The table in a checked view of a game that is dealt and not over. The order of the bags is secret, so it is lost. */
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

/** What a player's Build Deck holds, given their Fight Deck; any starred card comes last. */
export function cardsLeft(
  view: TagTeamView,
  table: Table,
  player: Player,
  fightDeck: readonly PreparedCard[],
): PreparedCard[] {
  const left = without(view.round === 0 ? buildCardsOf(table, player) : allCardsOf(table, player), fightDeck);
  // A starred card that is not in the Fight Deck has left the game, unless the game began without it.
  takeCards(left, view.players[player].removed);
  return left.sort((a, b) => Number(a.starred) - Number(b.starred));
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
    return readFighters(definitions.map(recognizeFighter), pathOf);
  } catch (error) {
    if (error instanceof SetupError) refuseView(error.problem);
    throw error;
  }
}

const isWithin = <Item>(some: readonly Item[], all: readonly Item[]): boolean => without(some, all).length === 0;

/** What a schema cannot see: parts that no game could show together. */
function findViewFault(view: TagTeamView): Fault {
  const { stage, result, own } = view;
  const fault = faultUnless(
    (stage === 'over') === (result !== null),
    'result',
    'must be set exactly if the stage is "over"',
  );
  // Nothing is rebuilt from a game that is over.
  if (fault || result) return fault;
  if (stage === 'draft') return own ? draftFault(view, own) : undefined;
  return (
    faultUnless(!own?.draft, 'own.draft', 'must be null after the draft') ?? definitionsFault(view) ?? tableFault(view)
  );
}

function draftFault(view: TagTeamView, { draft, prompt, answer }: OwnView): Fault {
  if (!draft) return { path: 'own.draft', message: 'must be set during a draft' };
  const roster = idsOf(view.definitions);
  const picks = view.fighters.map(([{ id }]) => id).filter(Boolean);
  const { dealt, hand } = draft;
  const discarded = draft.discard === null ? [] : [draft.discard];
  const isDealt = dealt.length === Math.floor(roster.length / 2) && isWithin(dealt, roster);
  const isHand =
    picks.length === 0
      ? isSameJson(dealt, hand) && discarded.length === 0
      : picks.length === 2 &&
        hand.length === dealt.length - 1 - discarded.length &&
        isWithin([picks[Number(view.viewer)]!, ...discarded], dealt) &&
        isWithin([picks[1 - Number(view.viewer)]!, ...hand], without(roster, dealt));
  const discards = prompt?.type === 'draft' ? prompt.discard : answer?.type === 'draft' && answer.discard !== undefined;
  return (
    faultUnless(isDealt && isHand, 'own.draft', 'does not fit the roster and the picks') ??
    questionFault(view, { type: 'draft', options: hand, discard: discards && picks.length === 0 && hand.length > 2 })
  );
}

function definitionsFault({ definitions, fighters, revealed }: TagTeamView): Fault {
  if (!isSameJson(idsOf(definitions), idsOf(fighters.flat())))
    return { path: 'definitions', message: 'must be the four Fighters on the board, in order' };
  for (const { key, contents } of definitions.flatMap((fighter) => preparedOf(fighter).bags)) {
    const tokens = revealed[key];
    if (!tokens || !isWithin(tokens, contents))
      return { path: joinPath('revealed', key), message: 'must be a list of tokens from this bag' };
  }
  return undefined;
}

function tableFault(view: TagTeamView): Fault {
  const table = tableInView(view);
  const { stage, round, fighters, lastFight } = view;
  const stageDue = isChoiceOwed(table) ? 'choose' : round === 0 ? 'lead' : 'build';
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
    faultUnless(stage === stageDue, 'stage', `cannot be "${stage}" with the cards and boards as they are`) ??
    cardsFault(view, table, 0) ??
    cardsFault(view, table, 1) ??
    ownFault(view, table)
  );
}

const areOwnCards = (table: Table, player: Player, deck: readonly DeckCard[]): boolean =>
  isWithin(cardsShown(table, player, deck), allCardsOf(table, player));

function cardsFault(view: TagTeamView, table: Table, player: Player): Fault {
  const { round, stage, players, lastFight } = view;
  const { played, seenDeck, previousDeck, fightDeckSize, buildDeckSize, removed, turned } = players[player];
  const cards = idsOf(allCardsOf(table, player));
  const areOwn =
    [played, seenDeck, previousDeck].every((deck) => areOwnCards(table, player, deck)) &&
    isWithin(removed, cards) &&
    isWithin(turned, showTurned(table, player));
  const turns = fightDeckSize + lastFight.events.filter(({ type }) => type === 'cards-removed').length;
  const fitsFight =
    played.length === turns
      ? seenDeck.length === fightDeckSize &&
        isWithin(idsOf(seenDeck), idsOf(played)) &&
        isWithin([...idsOf(seenDeck), ...removed], cards)
      : played.length < turns && stage === 'choose' && (round === 1 || previousDeck.length === turns - 1);
  const addsUp =
    played.length === players[0].played.length &&
    fightDeckSize === players[0].fightDeckSize &&
    fightDeckSize + removed.length === (round === 0 ? 0 : round + 1) &&
    buildDeckSize === buildCardsOf(table, player).length - Math.max(0, round - 1) &&
    (stage !== 'build' || buildDeckSize >= CARDS_DRAWN);
  return (
    faultUnless(areOwn, `players[${player}]`, "must list only this team's cards") ??
    faultUnless(fitsFight && addsUp, `players[${player}]`, 'has numbers of cards that do not fit the round')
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
    isWithin([...drawn, ...underneath], idsOf(cardsLeft(view, table, viewer, cardsShown(table, viewer, fightDeck))));
  if (!areOwn) return { path: 'own', message: 'has cards that this player could not hold' };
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

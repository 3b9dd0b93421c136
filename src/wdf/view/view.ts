// What each viewer sees of a duel.
import type { HasOverrides } from '../../core/overrides.js';
import { reportsOf, type WdfAction } from '../actions/all.js';
import { choosingTeam } from '../actions/roll.js';
import { countOf, notesOf, type OffenseNote, type RulingNote, type Strike } from '../model/book.js';
import { isShared, positionOf, statOf, ZONES_IN_A_ROW, type Piece, type Slot, type Zone } from '../model/card.js';
import { deckListOf } from '../model/deck-list.js';
import type { Duel, Table } from '../model/duel.js';
import { isKindAssumed } from '../model/naming.js';
import { MAX_STEPS } from '../model/rules.js';
import {
  bySeat,
  byTeam,
  isSeat,
  partnerOf,
  SEATS,
  seatsOf,
  teamOf,
  type Seat,
  type Team,
  type WdfViewer,
} from '../model/seats.js';
import { hasDecks, playerSetupOf, type FullSetup } from '../model/setup.js';
import type { ActorView, CardView, PileView, PlayerView, TeamView, VisibleDuel } from '../model/view.js';
import { refundOf } from '../referee/appeals.js';

/** Everything that one viewer may know about a duel, which is all that a UI needs. */
export interface WdfView extends VisibleDuel {
  /** Every offense, rewind and ruling, oldest first. */
  readonly refereeLog: readonly (OffenseNote | RulingNote)[];
  /**
   * The types of action that this viewer may send now, but whose contents are too open-ended to list, such as `life`
   * and `move`. `legalActions` lists the other actions.
   */
  readonly reports: readonly WdfAction['type'][];
}

export function fullView(table: Table, viewer: WdfViewer): WdfView {
  const seen = visibleDuel(table, viewer);
  const reports = reportsOf({ ...seen, overrides: table.overrides });
  return Object.assign(seen, { refereeLog: notesOf(table.book), reports });
}

export const actorView = (table: Table, viewer: WdfViewer): ActorView =>
  Object.assign(visibleDuel(table, viewer), { overrides: table.overrides });

/** The lists in the result are new. Faces, the roll, the rules and the result are shared with the duel. */
function visibleDuel({ setup, rulesVersion, overrides, duel, book, step }: Table, viewer: WdfViewer): VisibleDuel {
  const sight: Sight = { duel, viewer, overrides, ...sortCards(duel) };
  const { turn, turnTeam, phase, battleAllowed, hotTagged, normalSummoned, roll, result } = duel;
  return {
    game: 'wdf',
    rulesVersion,
    viewer,
    stage: result ? 'over' : duel.stage,
    step,
    waitingFor: step < MAX_STEPS ? waitingFor(duel) : [],
    turn,
    turnTeam,
    phase,
    battleAllowed,
    hotTagged,
    normalSummoned,
    roll,
    rules: setup.rules,
    hasDecks: hasDecks(setup),
    teams: byTeam((team) => teamView(sight, team, setup.teams[team].name ?? `Team ${team}`, book.strikes[team])),
    players: bySeat((seat) => playerView(sight, seat, setup)),
    result,
  };
}

interface SortedCards {
  /** By seat: the monsters, hand, Decks and whatever is out of play. */
  readonly own: Readonly<Record<Seat, readonly Piece[]>>;
  /** By team: the Spell and Trap Zones, the Graveyard and the banished cards. */
  readonly shared: Readonly<Record<Team, readonly Piece[]>>;
  readonly materials: readonly Piece[];
}

/** One pass over all the cards is much quicker than one for each zone. */
function sortCards({ cards }: Duel): SortedCards {
  const sorted = { own: bySeat((): Piece[] => []), shared: byTeam((): Piece[] => []), materials: [] as Piece[] };
  for (const card of cards) {
    if (card.zone === 'material') sorted.materials.push(card);
    else if (isShared(card)) sorted.shared[teamOf(card.seat)].push(card);
    else sorted.own[card.seat].push(card);
  }
  return sorted;
}

interface Sight extends HasOverrides, SortedCards {
  readonly duel: Duel;
  readonly viewer: WdfViewer;
}

/** Teammates see each other's secrets, and the referee sees everyone's. */
const isPrivy = ({ viewer }: Sight, seat: Seat): boolean =>
  viewer === 'referee' || (isSeat(viewer) && teamOf(viewer) === teamOf(seat));

/** A pile that is shown is seen by the other team too, but not by spectators. */
const seesInto = (sight: Sight, seat: Seat, zone: Zone): boolean =>
  isPrivy(sight, seat) || (isSeat(sight.viewer) && sight.duel.players[seat].shown.includes(zone));

function waitingFor({ result, stage, roll, turnTeam, phase, teams, players }: Duel): Seat[] {
  const living = (seats: readonly Seat[]): Seat[] => seats.filter((seat) => !players[seat].eliminated);
  if (result) return [];
  if (!turnTeam) return living(stage === 'roll' ? SEATS : seatsOf(choosingTeam(roll!)));
  const { active } = teams[turnTeam];
  return phase === 'tag-window' ? living(seatsOf(turnTeam)) : [active];
}

function teamView(sight: Sight, team: Team, name: string, strikes: readonly Strike[]): TeamView {
  const { duel } = sight;
  const { active, hotTags, forcedIn, tagBarred, battleSkips } = duel.teams[team];
  const shared = (zone: Zone): CardView[] =>
    sight.shared[team].filter((card) => card.zone === zone).map((card) => cardView(sight, card));
  const backRow = shared('spell-trap');
  return {
    name,
    active,
    hotTags,
    forcedIn,
    tagBarred,
    battleSkips,
    lp: duel.players[active].lp + duel.players[partnerOf(active)].lp,
    offenses: countOf(strikes),
    strikes: [...strikes],
    spellTraps: row(backRow),
    fieldZone: inSlot(backRow, 'field'),
    graveyard: shared('graveyard'),
    banished: shared('banished'),
  };
}

function playerView(sight: Sight, seat: Seat, setup: FullSetup): PlayerView {
  const { lp, eliminated, usedActionCards, searching, shown } = sight.duel.players[seat];
  const { name, actionCards } = playerSetupOf(setup, seat);
  const privy = isPrivy(sight, seat);
  const own = sight.own[seat];
  const inZone = (zone: Zone): Piece[] => own.filter((card) => card.zone === zone);
  const pile = (zone: Zone, isOpen: boolean): PileView => {
    const cards = eliminated ? [] : inZone(zone);
    const excavated = zone === 'deck' ? cards.filter(({ faceUp }) => faceUp).reverse() : [];
    const rest = cards.filter((card) => (isOpen || card.faceUp) && !excavated.includes(card));
    // A search gives out ids in sorted order, so sorting by id does not reveal the order of the Deck.
    rest.sort((a, b) => serialOf(a) - serialOf(b));
    return { count: cards.length, cards: [...excavated, ...rest].map((card) => cardView(sight, card)) };
  };
  const monsters = inZone('monster').map((card) => cardView(sight, card));
  const lostZones: Zone[] = eliminated ? ['out', 'hand', 'deck', 'extra-deck'] : ['out'];
  return {
    name,
    lp,
    eliminated,
    actionCards: usedActionCards.map((used, i) => ({ name: used || privy ? actionCards[i]! : null, used })),
    monsters: row(monsters),
    extraMonster: inSlot(monsters, 'extra'),
    hand: pile('hand', seesInto(sight, seat, 'hand')),
    deck: pile('deck', privy && searching),
    extraDeck: pile('extra-deck', seesInto(sight, seat, 'extra-deck')),
    shown: [...shown],
    deckList: privy ? deckListOf(setup, seat) : null,
    refundableLp: refundOf(sight.duel, seat),
    outOfPlay: own.filter(({ zone }) => lostZones.includes(zone)).length,
  };
}

const serialOf = ({ id }: Piece): number => Number(id.slice(1));

const inSlot = (cards: readonly CardView[], slot: Slot): CardView | null =>
  cards.find((card) => card.slot === slot) ?? null;

const ROW = /* @__PURE__ */ Array.from({ length: ZONES_IN_A_ROW }, (_, slot) => slot);

const row = (cards: readonly CardView[]): (CardView | null)[] => ROW.map((slot) => inSlot(cards, slot));

function cardView(sight: Sight, piece: Piece): CardView {
  const { id, zone, seat, slot, owner, faceUp, monster } = piece;
  const { turn } = sight.duel;
  const isSeen = faceUp || seesInto(sight, seat, zone);
  const card: { -readonly [Field in keyof CardView]: CardView[Field] } = {
    id,
    zone,
    seat,
    slot,
    owner,
    face: isSeen ? piece.face : null,
    faceUp,
    token: piece.token ?? false,
    counters: piece.counters ? Object.fromEntries(piece.counters) : {},
    equippedTo: piece.equippedTo ?? null,
    monster: monster
      ? {
          position: positionOf(piece)!,
          atk: isSeen ? statOf(piece, 'atk') : null,
          def: isSeen ? statOf(piece, 'def') : null,
          level: isSeen ? statOf(piece, 'level') : null,
          moved: monster.movedOn === turn,
          attacked: monster.attackedOn === turn,
          pausedAgainst: monster.attackedOn === turn ? monster.pausedAgainst : null,
          materials: sight.materials.filter(({ host }) => host === id).map((under) => cardView(sight, under)),
        }
      : null,
  };
  if (isSeen && isKindAssumed(sight, piece)) card.kindAssumed = true;
  if (!faceUp && piece.setOn === turn) card.setThisTurn = true;
  if (sight.viewer === 'referee' && piece.listed) card.listed = piece.listed;
  return card;
}

// Carries out card plays that have been judged legal. The judge has filled in every `slot`.
import type {
  ActivateAction,
  CardPlay,
  CardRef,
  ChangePositionAction,
  NormalSummonAction,
  SpecialSummonAction,
} from '../actions/card-plays.js';
import { chanceOf, type Table } from '../duel/duel.js';
import { teamOf, type Seat } from '../duel/seats.js';
import type { MoveReason } from '../events.js';
import { battle } from './battle.js';
import { described, isOnTable, livesInExtraDeck, placeOf, type CardFace, type Piece } from './card.js';
import { drawCards, searchDeck, shuffleDeck } from './decks.js';
import { setPosition } from './monsters.js';
import { newId, pieceOf, pileOf, put, replace, toGraveyard, type Destination } from './zones.js';

export function playCard(table: Table, action: Exclude<CardPlay, { type: 'discard' }>): void {
  const { duel } = table;
  const { player } = action;
  const card = (ref: CardRef, details?: CardFace): Piece => fetch(table, player, ref, details);
  switch (action.type) {
    case 'normal-summon':
      normalSummon(table, card(action.card, action.details), action);
      break;
    case 'special-summon':
      specialSummon(table, card(action.card, action.details), action);
      break;
    case 'make-token': {
      const { seat = player, slot, position = 'defense' } = action;
      put(table, { ...card({ ...action.details }), token: true }, { zone: 'monster', seat, slot, position }, 'token');
      break;
    }
    case 'change-position':
      changePosition(table, card(action.card, action.details), action);
      break;
    case 'change-control':
      put(table, card(action.card), { zone: 'monster', seat: action.seat ?? player, slot: action.slot }, 'control');
      break;
    case 'change-stats': {
      const piece = card(action.card);
      const { atk = piece.monster!.atk, def = piece.monster!.def } = action;
      replace(duel, { ...piece, monster: { ...piece.monster!, atk, def } });
      table.log?.push({ type: 'stats-changed', card: piece.id, face: piece.face, atk, def });
      break;
    }
    case 'set-card':
      place(
        table,
        card(action.card, action.details),
        { zone: 'spell-trap', seat: player, slot: action.slot, faceUp: false },
        'set',
      );
      break;
    case 'activate':
      activate(table, card(action.card, action.details), action);
      break;
    case 'move': {
      const { to: zone, seat = player, slot, faceUp, position, bottom } = action;
      place(table, card(action.card), { zone, seat, slot, faceUp, position, bottom }, 'effect');
      break;
    }
    case 'attach':
      put(table, card(action.card), { zone: 'material', host: action.to }, 'attached');
      break;
    case 'detach':
      toGraveyard(table, card(action.card), 'detached');
      break;
    case 'reveal':
      announce(table, 'revealed', player, card(action.card));
      break;
    case 'draw':
      drawCards(table, action.seat ?? player, action.count ?? 1);
      break;
    case 'shuffle':
      shuffleDeck(table, action.seat ?? player);
      break;
    case 'search':
      searchDeck(table, action.seat ?? player);
      break;
    case 'battle':
      battle(table, action);
      break;
  }
}

/** The card that a play names. One that is only described comes from a hand or Extra Deck that the table keeps. */
function fetch(table: Table, player: Seat, ref: CardRef, details?: CardFace): Piece {
  const { duel } = table;
  let piece: Piece;
  if (typeof ref === 'string') piece = pieceOf(duel, ref);
  else if ('top' in ref) piece = pileOf(duel, 'deck', ref.top).at(-1)!;
  else if ('random' in ref) {
    const hand = pileOf(duel, 'hand', ref.random);
    piece = hand[chanceOf(table)(hand.length)]!;
  } else {
    const { owner = player, ...face } = ref;
    const zone = livesInExtraDeck(face) ? 'extra-deck' : 'hand';
    piece = { id: newId(duel), zone, seat: owner, slot: null, owner, face: Object.freeze(face), faceUp: false };
  }
  return details ? { ...piece, face: described(piece.face, details) } : piece;
}

function normalSummon(table: Table, piece: Piece, { player, tributes = [], set, slot }: NormalSummonAction): void {
  for (const id of tributes) toGraveyard(table, pieceOf(table.duel, id), 'tribute');
  table.duel.normalSummoned = true;
  put(
    table,
    piece,
    { zone: 'monster', seat: player, slot, position: set ? 'set' : 'attack' },
    set ? 'set' : 'normal-summon',
  );
}

function specialSummon(table: Table, piece: Piece, action: SpecialSummonAction): void {
  const { player, seat = player, slot, position, materials = [], xyz } = action;
  const used = materials.map((id) => pieceOf(table.duel, id));
  if (!xyz) for (const material of used) toGraveyard(table, material, 'material');
  const { id: host } = put(table, piece, { zone: 'monster', seat, slot, position }, 'special-summon');
  if (xyz) for (const material of used) put(table, material, { zone: 'material', host }, 'attached');
}

function changePosition(table: Table, piece: Piece, { position, byEffect }: ChangePositionAction): void {
  const movedOn = byEffect ? piece.monster!.movedOn : table.duel.turn;
  const reason = byEffect ? 'effect' : piece.faceUp ? 'player' : 'flip-summon';
  setPosition(table, { ...piece, monster: { ...piece.monster!, movedOn } }, position, reason);
}

function activate(table: Table, piece: Piece, { player, slot }: ActivateAction): void {
  let active = piece;
  if (slot !== undefined) active = place(table, piece, { zone: 'spell-trap', seat: player, slot }, 'activation');
  else if (isOnTable(piece))
    active = replace(table.duel, { ...piece, faceUp: piece.faceUp || piece.zone === 'spell-trap' });
  announce(table, 'activated', player, active);
}

/** A new Field Spell sends the team's old one to the Graveyard. */
function place(table: Table, piece: Piece, destination: Destination, reason: MoveReason): Piece {
  const old = table.duel.cards.find(({ slot, seat }) => slot === 'field' && teamOf(seat) === teamOf(destination.seat!));
  if (destination.slot === 'field' && old && old.id !== piece.id) toGraveyard(table, old, 'replaced');
  return put(table, piece, destination, reason);
}

function announce(table: Table, type: 'activated' | 'revealed', player: Seat, piece: Piece): void {
  table.log?.push({ type, player, card: isOnTable(piece) ? piece.id : null, face: piece.face, at: placeOf(piece) });
}

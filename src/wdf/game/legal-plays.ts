// Plays are only proposed here. Whether one is legal is for `check` alone to say.
import type { WdfAction } from '../actions/all.js';
import type { CardPlay } from '../actions/card-plays.js';
import { isMonster, ZONES_IN_A_ROW } from '../model/card.js';
import { isSeat, rivalOf, seatsOf, teamOf, type Seat } from '../model/seats.js';
import { monstersOf, type CardView } from '../model/view.js';
import { readView } from '../view/read.js';
import type { WdfView } from '../view/view.js';
import { check, legalAmong } from './legal.js';

/**
 * Lists the card plays that the viewer can make without `byEffect`, each with its `step`. {@link check} calls each of
 * them legal. The engine does not read card text, so the players must still decide whether a card's text allows a play.
 * The list has:
 *
 * - Normal Summons and Sets of each card in the hand, once for each choice of Tributes. A monster of unknown Level is
 *   listed with zero, one and two Tributes.
 * - One Special Summon of each face-down monster in the Extra Deck, except Fusion Monsters, in the player's own Main
 *   Phase. The summon is in Attack Position and has no `materials`, so the client must add them.
 * - Sets of Spells and Traps.
 * - Activations of cards in the hand, on the field, in the Graveyard and banished. A Trap is listed only when it is on
 *   the field, from the turn after it was Set. A Spell is listed only in the player's own Main Phase, unless it is a
 *   Quick-Play Spell. In that Main Phase, a Pendulum Monster in the hand also has a second activation, which puts the
 *   card in the first free Pendulum Zone.
 * - Changes of position and Flip Summons.
 * - Battles against each defender, and direct attacks. A battle that needs an unknown ATK or DEF is left out.
 *
 * Only the Pendulum Zone activation names a `slot`, and the other plays use the default zone. The list has no play that
 * only an effect allows (such as a Special Summon from the hand), no offense, nothing that `legalActions` lists, and
 * none of the view's other `reports`. If the engine does not hold the decks, a view shows no hand, so only cards that
 * have been mentioned have plays. The referee and spectators have no plays.
 *
 * @param view - The view of the player who would play.
 * @param card - A card's id, to list only that card's plays. A battle counts as a play of the attacking monster.
 * @throws A `RulesError` with the code `invalid-view` if `view` is not a whole view of this game.
 * @example
 * ```ts
 * import { createGame, describeAction, legalPlays, reducer, view } from 'tag-team-rules/wdf';
 *
 * const player = (name: string) => ({ name, actionCards: ['Chair', 'Ladder'] as const });
 * const A = { players: [player('Ann'), player('Abe')] } as const;
 * const B = { players: [player('Bea'), player('Bo')] } as const;
 * let state = createGame({ teams: { A, B }, seed: 'example' });
 * state = reducer(state, { type: 'special-summon', player: 'A1', card: { name: 'Ogre' } });
 *
 * const seen = view(state, 'A1');
 * legalPlays(seen).map((play) => describeAction(play, seen)); // => ['Activate Ogre']
 * ```
 */
export function legalPlays(view: WdfView, card?: string): WdfAction[] {
  return readView(view, () => {
    const { viewer } = view;
    if (!isSeat(viewer) || view.reports.length === 0) return [];
    const cards = playableCards(view, viewer).filter(({ id }) => card === undefined || id === card);
    return legalAmong(view, () => cards.flatMap((each) => proposalsFor(view, viewer, each)));
  });
}

function playableCards(view: WdfView, player: Seat): CardView[] {
  const { hand, extraDeck } = view.players[player];
  const { spellTraps, fieldZone, graveyard, banished } = view.teams[teamOf(player)];
  const onField = [...monstersOf(view, player), ...spellTraps, fieldZone].filter((card) => card !== null);
  return [...hand.cards, ...onField, ...graveyard, ...banished, ...extraDeck.cards];
}

function proposalsFor(view: WdfView, player: Seat, card: CardView): CardPlay[] {
  const activation: CardPlay[] = canActivate(view, player, card) ? [{ type: 'activate', player, card: card.id }] : [];
  switch (card.zone) {
    case 'hand':
      return [
        ...normalSummons(view, player, card),
        { type: 'set-card', player, card: card.id },
        ...activation,
        ...pendulumActivations(view, player, card),
      ];
    case 'extra-deck':
      return extraDeckSummons(view, player, card);
    case 'monster':
      return [
        { type: 'change-position', player, card: card.id, position: 'attack' },
        { type: 'change-position', player, card: card.id, position: 'defense' },
        ...battles(view, player, card),
        ...activation,
      ];
    default:
      return activation;
  }
}

function normalSummons(view: WdfView, player: Seat, card: CardView): CardPlay[] {
  const monsters = seatsOf(teamOf(player)).flatMap((seat) => monstersOf(view, seat).map(({ id }) => id));
  return tributeCounts(view, player, card)
    .flatMap((count) => choices(monsters, count))
    .flatMap((tributes) => {
      const summon = {
        type: 'normal-summon',
        player,
        card: card.id,
        ...(tributes.length > 0 && { tributes }),
      } as const;
      return [summon, { ...summon, set: true }];
    });
}

/**
 * A full field has 79 choices of Tributes. To avoid trying them all, this checks a summon with no Tributes and reads
 * the number needed from the refusal.
 */
function tributeCounts(view: WdfView, player: Seat, { id, face }: CardView): number[] {
  const judged = check(view, { type: 'normal-summon', player, card: id });
  const fault = judged.verdict === 'refused' ? judged.error.details : undefined;
  if (fault?.reason === 'tribute-count') return [Number(fault.needed)];
  if (fault && fault.reason !== 'zones-full') return [];
  return face?.level === undefined ? [0, 1, 2] : [0];
}

/** Every way to take `count` of the ids, whatever their order. */
function choices(ids: readonly string[], count: number): string[][] {
  if (count === 0) return [[]];
  return ids.flatMap((id, i) => choices(ids.slice(i + 1), count - 1).map((rest) => [id, ...rest]));
}

const isOwnMainPhase = ({ turnTeam, phase }: WdfView, player: Seat): boolean =>
  turnTeam === teamOf(player) && (phase === 'main1' || phase === 'main2');

/**
 * When a Spell or Trap may be played from the hand or turned face-up. The use of an effect depends on the card's text.
 */
function canActivate(view: WdfView, player: Seat, { zone, faceUp, face, setThisTurn }: CardView): boolean {
  if (zone === 'banished') return faceUp;
  const isSet = zone === 'spell-trap' && !faceUp;
  if ((zone !== 'hand' && !isSet) || !face?.kind || isMonster(face)) return true;
  if (face.kind === 'trap') return isSet && !setThisTurn;
  if (face.subtype === 'quick-play') return isSet ? !setThisTurn : view.turnTeam === teamOf(player);
  return isOwnMainPhase(view, player);
}

/** A Fusion Monster needs an effect, and a face-up Pendulum Monster needs scales that the engine does not track. */
function extraDeckSummons(view: WdfView, player: Seat, { id, face, faceUp }: CardView): CardPlay[] {
  const isPossible = isOwnMainPhase(view, player) && !faceUp && face?.subtype !== 'fusion';
  return isPossible ? [{ type: 'special-summon', player, card: id }] : [];
}

function pendulumActivations(view: WdfView, player: Seat, { id, face }: CardView): CardPlay[] {
  const slot = [0, ZONES_IN_A_ROW - 1].find((each) => !view.teams[teamOf(player)].spellTraps[each]);
  return face?.pendulum && isOwnMainPhase(view, player) && slot !== undefined
    ? [{ type: 'activate', player, card: id, slot }]
    : [];
}

function battles(view: WdfView, player: Seat, { id }: CardView): CardPlay[] {
  const direct = { type: 'battle', player, attacker: id } as const;
  const defenders = monstersOf(view, view.teams[rivalOf(teamOf(player))].active);
  return [direct, ...defenders.map((defender) => ({ ...direct, defender: defender.id }))];
}

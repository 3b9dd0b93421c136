// The base game's limits on summons, positions and battles. `byEffect` lifts those that an effect can.
import type {
  BattleAction,
  ChangePositionAction,
  NormalSummonAction,
  SpecialSummonAction,
} from '../actions/card-plays.js';
import { rivalOf, teamOf, type Seat } from '../duel/seats.js';
import type { BattlePosition, Slot } from '../field/card.js';
import type { WdfView } from '../game/view-types.js';
import { findCard, findMonster, findSlot, insist, monstersOf, refuse, type Found } from './cards.js';
import { needBattlePhase, needOwnTurn } from './refused.js';

function needMainPhase(view: WdfView, act: string): void {
  if (view.phase !== 'main1' && view.phase !== 'main2')
    refuse('wrong-phase', `${act} needs a Main Phase, or byEffect.`);
}

export function needInHand({ zone, seat }: Found, player: Seat): void {
  if (zone !== 'hand' || seat !== player) refuse('invalid-card', `The card must be in ${player}'s own hand.`);
}

export function needPossiblePosition({ face, token }: Found, position: BattlePosition | undefined): void {
  if (token && position === 'set') refuse('invalid-card', 'A Token cannot be face-down.');
  if (face.kind === 'link-monster' && position && position !== 'attack') {
    refuse('invalid-card', 'A Link Monster can only be in Attack Position.');
  }
}

export function judgeNormalSummon(view: WdfView, action: NormalSummonAction): Slot {
  const { player, tributes = [], byEffect } = action;
  insist(needOwnTurn(view, player, 'Normal Summon or Set a monster'));
  if (!byEffect) needMainPhase(view, 'A Normal Summon or Set');
  if (!byEffect && view.normalSummoned) refuse('once-per-turn', "This turn's Normal Summon or Set has been made.");

  const card = findCard(view, player, action.card, action.details);
  const { kind = 'monster', level } = card.face;
  if (kind !== 'monster')
    refuse(
      'invalid-card',
      `Only a Main Deck monster can be Normal Summoned or Set, and this card's kind is "${kind}".`,
    );
  needInHand(card, player);
  if (new Set(tributes).size < tributes.length) refuse('invalid-tributes', 'A monster can be Tributed only once.');
  for (const id of tributes) {
    if (teamOf(findMonster(view, player, id).seat) !== teamOf(player) && !byEffect) {
      refuse('invalid-tributes', "Tributes must be the player's own monsters, or their partner's.");
    }
  }
  const needed = level === undefined ? Math.min(tributes.length, 2) : Number(level >= 5) + Number(level >= 7);
  if (!byEffect && tributes.length !== needed) {
    refuse(
      'invalid-tributes',
      `This monster takes ${needed} Tribute${needed === 1 ? '' : 's'}, not ${tributes.length}.`,
    );
  }
  if (action.slot === 'extra')
    refuse('invalid-zone', 'A Normal Summon or Set goes to a Main Monster Zone, from 0 to 4.');
  return findSlot(view, 'monster', player, action.slot, tributes);
}

export function judgeSpecialSummon(view: WdfView, action: SpecialSummonAction): Slot {
  const { player, seat = player, materials = [], xyz } = action;
  const card = findCard(view, player, action.card, action.details);
  if (card.monster) refuse('invalid-card', 'That monster is on the field already.');
  needPossiblePosition(card, action.position);
  // A material's own materials go to the Graveyard with it, so they cannot be used in the same summon.
  const used = materials.map((id) => findCard(view, player, id));
  const ids = used.flatMap(({ id, monster }) => [id, ...(monster?.materials ?? []).map((under) => under.id)]);
  if (new Set([card.id, ...ids]).size <= ids.length)
    refuse('invalid-card', 'Each card can be used only once in a summon.');
  if (card.id === null && view.hasDecks && used.some((each) => each.zone === card.zone)) {
    refuse('invalid-card', 'A card that is picked unseen cannot use materials from the same kind of pile.');
  }
  if (xyz && used.some(({ token }) => token)) refuse('invalid-card', 'A Token cannot be Xyz material.');
  return findSlot(view, 'monster', seat, action.slot, materials);
}

export function judgePositionChange(
  view: WdfView,
  { player, card, details, position, byEffect }: ChangePositionAction,
): void {
  const found = findMonster(view, player, card, details);
  const { monster } = found;
  if (monster.position === position) refuse('invalid-card', `That monster's position is "${position}" already.`);
  needPossiblePosition(found, position);
  if (byEffect) return;

  insist(needOwnTurn(view, player, "change a monster's position without an effect"));
  needMainPhase(view, 'A change of position');
  if (found.seat !== player) refuse('invalid-card', `Without an effect, ${player} can change only their own monsters.`);
  if (position === 'set' || (monster.position === 'set' && position !== 'attack')) {
    refuse(
      'invalid-card',
      'Without an effect, a monster is never turned face-down, and is Flip Summoned only to "attack".',
    );
  }
  if (monster.moved || monster.attacked) {
    refuse(
      'once-per-turn',
      'That monster has come, changed position or attacked in this turn, and must wait for another.',
    );
  }
}

export function judgeBattle(view: WdfView, action: BattleAction): void {
  const { player, byEffect } = action;
  insist(needBattlePhase(view, player));
  const { seat, monster: attacker } = findMonster(view, player, action.attacker);
  if (seat !== player) refuse('invalid-card', `${player} can attack only with their own monsters, not with ${seat}'s.`);
  if (attacker.position === 'set' || (attacker.position === 'defense' && !byEffect)) {
    refuse('invalid-card', 'Only a face-up Attack Position monster can attack.');
  }
  if (attacker.attacked && !byEffect) refuse('once-per-turn', 'That monster has attacked in this turn.');

  const target = view.teams[rivalOf(teamOf(player))].active;
  if (action.defender === undefined) {
    if (monstersOf(view, target).length > 0 && !byEffect) {
      refuse('invalid-target', `${target} has a monster, so there is no direct attack; name a defender.`);
    }
  } else {
    const { seat, monster } = findMonster(view, player, action.defender);
    if (seat !== target)
      refuse('invalid-target', `Only the monsters of the opposing tagged-in player, ${target}, can be attacked.`);
    if (monster.position === 'attack') needValue(action.defenderAtk ?? monster.atk, "defender's ATK", 'defenderAtk');
    if (monster.position === 'defense') needValue(action.defenderDef ?? monster.def, "defender's DEF", 'defenderDef');
  }
  needValue(action.atk ?? attacker.atk, "attacker's ATK", 'atk');
}

function needValue(value: number | null, name: string, field: string): void {
  if (value === null) refuse('missing-value', `The ${name} is "?" or not known; give it as ${field}.`);
}

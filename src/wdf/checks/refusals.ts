// Every reason for which an action is refused. `text/english/refusals.ts` gives each one its error code and its English.
import type { CommonRefusals } from '../../core/refusals.js';
import type { Failure } from '../../core/result.js';
import type { Offense } from '../model/book.js';
import type { BattlePosition, CardFace, Slot, Zone } from '../model/card.js';
import type { Phase } from '../model/duel.js';
import type { Seat, Team } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';

/** Why an action was refused. An {@link Offense} is a code only with `illegalTags: 'refuse'`. More codes may be added. */
export type WdfErrorCode =
  | 'invalid-action'
  | 'invalid-options'
  | 'not-allowed'
  | 'missing-step'
  | 'stale-action'
  | 'game-over'
  | 'too-long'
  | 'eliminated'
  | 'no-partner'
  | 'wrong-stage'
  | 'wrong-phase'
  | 'not-your-turn'
  | 'no-battle-phase'
  | 'tag-barred'
  | 'hand-limit'
  | 'invalid-option'
  | 'invalid-target'
  | 'cannot-pay'
  | 'invalid-card'
  | 'invalid-zone'
  | 'invalid-tributes'
  | 'once-per-turn'
  | 'missing-value'
  | 'invalid-level'
  | 'invalid-rewind'
  | 'invalid-ruling'
  | Offense;

/**
 * WDF's refusals, each with the `details` that its line in a language is given. A key is a {@link WdfErrorCode}, whose
 * line must do without any details, or one of the `details.reason`s listed here, which narrow the codes. A `card` holds
 * only what the refused player sees of it. Later releases add reasons.
 */
export interface WdfRefusals
  extends CommonRefusals, Readonly<Record<Exclude<WdfErrorCode, keyof CommonRefusals>, object>> {
  // Who acts, and when.
  /** An amount of Life Points, damage, ATK or DEF is malformed. */
  readonly 'bad-amount': { readonly max: number };
  /** A penalty's or ruling's reason is missing, blank or too long. */
  readonly 'bad-reason': object;
  /** A card's name is blank or too long. */
  readonly 'bad-name': object;
  /** Only `actor` may send it; `null` is any player or the referee. */
  readonly 'other-sender': { readonly actor: Seat | 'referee' | null };
  /** Under `as`, a player reaches for a card that they do not see in a pile of the other team's `seat`. */
  readonly 'opposing-secret': { readonly seat: Seat; readonly zone: 'deck' | 'hand' | 'extra-deck' };
  /** The player is out of the duel. */
  readonly 'player-eliminated': { readonly player: Seat };
  /** There is nobody to tag. */
  readonly 'partner-eliminated': { readonly player: Seat; readonly partner: Seat };
  /** The play names a player who is out of the duel. */
  readonly 'seat-eliminated': { readonly seat: Seat };
  /** The next team tags while the other is still in its End Phase. */
  readonly 'tag-too-early': object;
  /** It is a play between turns 4 and 5. */
  readonly 'between-stages': object;
  /** It is a play in the tag window. */
  readonly 'in-tag-window': object;
  /** Only the turn team, `team`, may do it. */
  readonly 'other-turn': { readonly team: Team | null };
  /** It needs a Main Phase, or an effect. */
  readonly 'needs-main-phase': object;
  /** It is an attack outside the Battle Phase. */
  readonly 'needs-battle-phase': object;
  /** `phase` does not come after the current one. */
  readonly 'earlier-phase': { readonly phase: Phase; readonly current: VisibleDuel['phase'] };
  /** Main Phase 2 is entered from outside the Battle Phase. */
  readonly 'main2-needs-battle': object;
  /** The duel's first Battle Phase is in a later turn. */
  readonly 'battle-too-early': { readonly firstBattleTurn: number };
  /** A penalty skips this turn's Battle Phase. */
  readonly 'battle-skipped': { readonly team: Team };
  /** A Hot Tag has ended this turn's Battle Phase. */
  readonly 'battle-hot-tagged': object;
  /** The player holds too many cards to end the turn, or will after the draw. */
  readonly 'over-hand-limit': {
    readonly player: Seat;
    readonly count: number;
    readonly afterDraw: boolean;
    readonly limit: number;
  };
  /** No discard for the hand limit is due. */
  readonly 'within-hand-limit': { readonly player: Seat; readonly limit: number };

  // The roll and the starters.
  /** It is not time for the roll. */
  readonly 'no-roll-due': object;
  /** It is not time to choose starters. */
  readonly 'no-choice-due': object;
  /** It is for `team` to choose. */
  readonly 'other-team-chooses': { readonly team: Team };
  /** The roll's winner, `team`, has not said who goes first. */
  readonly 'first-needed': { readonly team: Team };
  /** Only the roll's winner, `team`, says who goes first. */
  readonly 'first-not-theirs': { readonly team: Team };
  /** `skipDraw` comes with the first choice of a starter, which no draw follows. */
  readonly 'no-draw-to-skip': object;
  /** The starter is not a living member of the team. */
  readonly 'invalid-starter': { readonly team: Team; readonly starter: Seat };
  /** A third offense has decided the starter. */
  readonly 'forced-starter': { readonly team: Team; readonly starter: Seat };

  // Life Points and battle.
  /** The reported results do not fit the toss. */
  readonly 'wrong-results': object;
  /** The player cannot pay the amount. */
  readonly 'too-few-lp': { readonly seat: Seat; readonly amount: number; readonly lp: number };
  /** The target is not the opposing tagged-in player, `active`. */
  readonly 'wrong-target': { readonly target: Seat; readonly active: Seat };
  /** The attacker is the monster of `seat`. */
  readonly 'not-own-attacker': { readonly player: Seat; readonly seat: Seat };
  /** The attacker is not in face-up Attack Position. */
  readonly 'attacker-position': { readonly card: CardFace };
  /** The monster has attacked in this turn. */
  readonly 'has-attacked': { readonly card: CardFace };
  /** The target has a monster. */
  readonly 'no-direct-attack': { readonly target: Seat };
  /** The defender is not a monster of the opposing tagged-in player, `target`. */
  readonly 'benched-defender': { readonly target: Seat };
  /** The battle needs a value that is "?" or was never given. */
  readonly 'unknown-stat': { readonly card: CardFace; readonly stat: 'atk' | 'def' };

  // Cards.
  /** It is not one of the player's unused Action Cards. */
  readonly 'no-such-action-card': { readonly player: Seat; readonly card: string; readonly unused: readonly string[] };
  /** The player's view has no card with that id. */
  readonly 'unknown-card': object;
  /** The play picks a card from a hand or Deck, but this duel was set up without decks. */
  readonly 'no-decks': object;
  /** There is no card to take. */
  readonly 'empty-pile': { readonly seat: Seat; readonly zone: Zone };
  /** An Extra Deck has no face-down card to pick at random. */
  readonly 'none-face-down': { readonly seat: Seat };
  /** The Deck has only `count` cards to excavate. */
  readonly 'too-few-cards': { readonly seat: Seat; readonly count: number };
  /** Only `team` can describe the card while it is hidden. */
  readonly 'hidden-details': { readonly team: Team };
  /** A description gives another value for `field` than the one that is known. */
  readonly 'contradicts-known': { readonly card: CardFace; readonly field: keyof CardFace };
  /** A description gives another value for `field` than the deck list or the card data. */
  readonly 'contradicts-list': { readonly card: CardFace; readonly field: keyof CardFace };
  /** On paper, the card is not in its owner's Main or Extra Deck. `nearest` is the closest name there, if one is close. */
  readonly 'not-registered': { readonly owner: Seat; readonly card: CardFace; readonly nearest: string | null };
  /** On paper, every registered copy of the card is on the table. */
  readonly 'no-copy-left': { readonly owner: Seat; readonly card: CardFace; readonly copies: number };
  /** The hand or Extra Deck to show is that of the other team, `team`. */
  readonly 'not-own-pile': { readonly team: Team };
  /** A random card from the hand is played without an effect. */
  readonly 'random-needs-effect': object;
  /** The card is not face-up on the field. */
  readonly 'no-place-for-counters': object;
  /** The card has only `count` counters of that name. */
  readonly 'too-few-counters': { readonly card: CardFace; readonly name: string; readonly count: number };
  /** The card would have more than `max` counters of one name, or more than `names` names. */
  readonly 'too-many-counters': { readonly max: number; readonly names: number };
  /** The card to equip is not face-up in a Spell and Trap Zone. */
  readonly 'not-an-equip': object;
  /** A card is equipped to a face-down monster. */
  readonly 'face-down-equip': object;
  /** A new card is described in a duel with decks. */
  readonly 'card-not-dealt': object;
  /** The duel holds as many cards as it can. */
  readonly 'too-many-cards': { readonly max: number };
  /** The card is not a monster on the field. */
  readonly 'not-a-monster': { readonly card: CardFace };
  /** The card is not in the player's own hand. */
  readonly 'not-in-hand': { readonly player: Seat; readonly card: CardFace };
  /** The card is neither the player's nor in the team's shared zones. */
  readonly 'not-own-card': { readonly player: Seat };
  /** A face-down monster is activated. */
  readonly 'face-down-activation': object;
  /** A monster is Set as a Spell or Trap. */
  readonly 'monster-in-back-row': { readonly card: CardFace };

  // Summons and materials.
  /** This turn's Normal Summon or Set has been made. */
  readonly 'has-normal-summoned': object;
  /** The card cannot be Normal Summoned or Set. */
  readonly 'not-main-deck-monster': { readonly card: CardFace };
  /** A Ritual Monster is Normal Summoned or Set. */
  readonly 'ritual-monster': { readonly card: CardFace };
  /** A monster is Normal Summoned to another player's field without an effect. */
  readonly 'summon-elsewhere': { readonly player: Seat };
  /** A monster on the field is Normal Summoned, but is not the player's and face-up, or would not stay as it is. */
  readonly 'not-summoned-in-place': object;
  /** A Tribute is named twice. */
  readonly 'repeated-tribute': object;
  /** A Tribute is the other team's. */
  readonly 'opposing-tribute': { readonly player: Seat };
  /** The monster takes another number of Tributes. */
  readonly 'tribute-count': { readonly card: CardFace; readonly needed: number; readonly given: number };
  /** The monster to summon is on the field. */
  readonly 'on-field-already': { readonly card: CardFace };
  /** A card is used twice in one summon. */
  readonly 'repeated-material': object;
  /** A card that is picked unseen might be one of its own materials. */
  readonly 'unseen-with-materials': object;
  /** A Token is the material of an Xyz Summon. */
  readonly 'token-material': object;
  /** A Token, or the monster itself, is attached. */
  readonly 'invalid-material': object;
  /** The card to detach is not Xyz material. */
  readonly 'not-material': object;
  /** A Token is described as another kind of card. */
  readonly 'token-kind': object;

  // Monsters on the field.
  /** A Token would be face-down. */
  readonly 'face-down-token': object;
  /** A Link Monster would leave Attack Position. */
  readonly 'link-position': { readonly card: CardFace };
  /** The monster is in that position already. */
  readonly 'same-position': { readonly card: CardFace; readonly position: BattlePosition };
  /** Only an effect changes the position of another player's monster. */
  readonly 'not-own-monster': { readonly player: Seat };
  /** Only an effect turns a monster face-down, or face-up in Defense Position. */
  readonly 'position-needs-effect': object;
  /** The monster has entered the field, changed position or attacked in this turn. */
  readonly 'has-moved': { readonly card: CardFace };
  /** The player controls the monster already. */
  readonly 'same-controller': { readonly seat: Seat };
  /** A face-down monster's values are changed. */
  readonly 'face-down-stats': object;

  // Zones.
  /** The row has no free zone. */
  readonly 'zones-full': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat };
  /** The slot is not in that row. */
  readonly 'no-such-slot': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat; readonly slot: Slot };
  /** The slot holds a card. */
  readonly 'slot-taken': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat; readonly slot: Slot };
  /** A Field Spell goes elsewhere, or another card to the Field Zone. */
  readonly 'field-zone': object;
  /** A Normal Summon or Set names the Extra Monster Zone. */
  readonly 'needs-main-zone': object;
  /** A monster that is not from the Extra Deck would enter the Extra Monster Zone. */
  readonly 'not-from-extra-deck': object;
  /** A monster is activated in a zone that it cannot take. */
  readonly 'pendulum-zone': object;
  /** A slot is named for an activated card that stays where it is. */
  readonly 'slot-not-from-hand': object;
  /** A seat or slot is named for a card that goes off the field. */
  readonly 'slot-off-field': object;
  /** A position is named for a card that is not a monster entering the field. */
  readonly 'position-not-entering': object;
  /** A Main Deck card that is not known to be a Pendulum Monster would enter the Extra Deck. */
  readonly 'not-for-extra-deck': { readonly card: CardFace };
  /** `faceUp` is false for the Graveyard or a Monster Zone. */
  readonly 'face-down-arrival': object;

  // The referee.
  /** The rewind names no earlier step. */
  readonly 'not-earlier': { readonly current: number; readonly rewindTo: number };
  /** A penalty names an offender who is not on its team. */
  readonly 'offender-on-other-team': { readonly player: Seat; readonly team: Team };
  /** No offense that still counts has the step `pardon`. */
  readonly 'no-such-offense': { readonly pardon: number };
  /** A correction would leave the table as it is. */
  readonly 'changes-nothing': object;
  /** The team has four offenses. */
  readonly 'no-higher-level': { readonly team: Team };
  /** The level is not above the team's count. */
  readonly 'level-too-low': { readonly team: Team; readonly count: number; readonly level: number };
  /** A ruling sets the tagged-in player before turn 5. */
  readonly 'active-too-early': object;
  /** A ruling tags in a player who is out. */
  readonly 'active-eliminated': { readonly seat: Seat };
  /** A ruling resumes play while a team is out. */
  readonly 'team-out': { readonly team: Team };
  /** A ruling resumes play while a team has four offenses. */
  readonly 'team-disqualified': { readonly team: Team };
}

export type Reason = Exclude<keyof WdfRefusals, keyof CommonRefusals>;

/** Why judging ended: one of WDF's own reasons, or the failure of a check that both games share. */
export type Cause =
  { readonly reason: Reason; readonly values: object; readonly path?: string } | Failure<WdfErrorCode>;

/** It is not an `Error`, because `check` is called in loops, and a stack trace would cost more than all of the judging. */
class Refused {
  constructor(readonly cause: Cause) {}
}

/** Ends judging. The values must come from the actor's view, so that the refusal reveals nothing. */
export function refuse<Key extends Reason>(
  reason: Key,
  ...[values = {}, path]: keyof WdfRefusals[Key] extends never
    ? [values?: object, path?: string]
    : [values: WdfRefusals[Key]]
): never {
  refuseFor({ reason, values, path });
}

export function refuseFor(cause: Cause): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- `attempt` always catches it
  throw new Refused(cause);
}

export type Attempt<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly cause: Cause };

/** Judging is a series of checks, and the first that fails ends it by throwing. This is the only place that catches. */
export function attempt<Value>(judging: () => Value): Attempt<Value> {
  try {
    return { ok: true, value: judging() };
  } catch (thrown) {
    if (thrown instanceof Refused) return { ok: false, cause: thrown.cause };
    throw thrown;
  }
}

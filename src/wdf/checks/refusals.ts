// Every reason for which an action is refused. `text/english/refusals.ts` gives each one its error code and its English.
import type { CommonRefusals } from '../../core/refusals.js';
import type { Failure } from '../../core/result.js';
import type { Offense } from '../model/book.js';
import type { BattlePosition, CardFace, Slot, Zone } from '../model/card.js';
import type { Phase } from '../model/duel.js';
import type { Seat, Team } from '../model/seats.js';
import type { VisibleDuel } from '../model/view.js';

/**
 * Why an action was refused. An {@link Offense} is a code only with `illegalTags: 'refuse'`. More codes may be added.
 */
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
 * WDF's refusals, for writing a translation. Each key is a {@link WdfErrorCode}, or one of the more specific values of
 * `details.reason` that are listed here. Each value is the type of the `details` that the translation's function
 * receives. The function for a code must also work without any details. A `card` holds only what the refused player can
 * see of that card. Later releases add reasons.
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
  /** Only `actor` may send the action. An `actor` of `null` means any player or the referee. */
  readonly 'other-sender': { readonly actor: Seat | 'referee' | null };
  /**
   * With `as`, a player tried to take or uncover a card that is hidden from them, in a pile of the opposing player
   * `seat`.
   */
  readonly 'opposing-secret': { readonly seat: Seat; readonly zone: 'deck' | 'hand' | 'extra-deck' };
  /** The player is out of the duel. */
  readonly 'player-eliminated': { readonly player: Seat };
  /** The player's partner is eliminated, so there is nobody to tag. */
  readonly 'partner-eliminated': { readonly player: Seat; readonly partner: Seat };
  /** The play names a player who is out of the duel. */
  readonly 'seat-eliminated': { readonly seat: Seat };
  /** A team tried to tag while the other team was still in its End Phase. */
  readonly 'tag-too-early': object;
  /** No play is allowed between turns 4 and 5. */
  readonly 'between-stages': object;
  /** No play is allowed in the tag window. */
  readonly 'in-tag-window': object;
  /** Only the team whose turn it is, `team`, may take the action. */
  readonly 'other-turn': { readonly team: Team | null };
  /** The action needs a Main Phase, or an effect. */
  readonly 'needs-main-phase': object;
  /** An attack is allowed only in the Battle Phase. */
  readonly 'needs-battle-phase': object;
  /** `phase` does not come after the current phase. */
  readonly 'earlier-phase': { readonly phase: Phase; readonly current: VisibleDuel['phase'] };
  /** Main Phase 2 can be entered only from the Battle Phase. */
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
  /** The player is within the hand limit, and has nothing to discard. */
  readonly 'within-hand-limit': { readonly player: Seat; readonly limit: number };

  // The roll and the starters.
  /** It is not time for the roll. */
  readonly 'no-roll-due': object;
  /** It is not time to choose starting players. */
  readonly 'no-choice-due': object;
  /** It is `team`'s turn to choose. */
  readonly 'other-team-chooses': { readonly team: Team };
  /** The roll's winner, `team`, has not said who goes first. */
  readonly 'first-needed': { readonly team: Team };
  /** Only the roll's winner, `team`, says who goes first. */
  readonly 'first-not-theirs': { readonly team: Team };
  /** `skipDraw` was sent with the first team's choice of a starting player, which no draw follows. */
  readonly 'no-draw-to-skip': object;
  /** The chosen starting player is not on the team, or is eliminated. */
  readonly 'invalid-starter': { readonly team: Team; readonly starter: Seat };
  /** The penalty for a third offense requires `starter` to start. */
  readonly 'forced-starter': { readonly team: Team; readonly starter: Seat };

  // Life Points and battle.
  /** The reported results do not fit the toss. */
  readonly 'wrong-results': object;
  /** The player cannot pay the amount. */
  readonly 'too-few-lp': { readonly seat: Seat; readonly amount: number; readonly lp: number };
  /** The target is not the opposing tagged-in player, `active`. */
  readonly 'wrong-target': { readonly target: Seat; readonly active: Seat };
  /** The attacking monster is controlled by `seat`, not by the player. */
  readonly 'not-own-attacker': { readonly player: Seat; readonly seat: Seat };
  /** The attacker is not in face-up Attack Position. */
  readonly 'attacker-position': { readonly card: CardFace };
  /** The monster has already attacked in this turn. */
  readonly 'has-attacked': { readonly card: CardFace };
  /** The target has a monster, and so cannot be attacked directly. */
  readonly 'no-direct-attack': { readonly target: Seat };
  /** The defender is not a monster of the opposing tagged-in player, `target`. */
  readonly 'benched-defender': { readonly target: Seat };
  /** The battle needs a value that is "?" or was never given. */
  readonly 'unknown-stat': { readonly card: CardFace; readonly stat: 'atk' | 'def' };

  // Cards.
  /** The card is not one of the player's unused Action Cards. */
  readonly 'no-such-action-card': { readonly player: Seat; readonly card: string; readonly unused: readonly string[] };
  /** The player's view has no card with that id. */
  readonly 'unknown-card': object;
  /** The play picks a card from a hand or Deck, but the engine does not hold the decks in this duel. */
  readonly 'no-decks': object;
  /** The pile has no card to take. */
  readonly 'empty-pile': { readonly seat: Seat; readonly zone: Zone };
  /** An Extra Deck has no face-down card to pick at random. */
  readonly 'none-face-down': { readonly seat: Seat };
  /** The Deck has only `count` cards to excavate. */
  readonly 'too-few-cards': { readonly seat: Seat; readonly count: number };
  /** Only `team` can describe the card while it is hidden. */
  readonly 'hidden-details': { readonly team: Team };
  /** A description's value for `field` differs from the value that is already known. */
  readonly 'contradicts-known': { readonly card: CardFace; readonly field: keyof CardFace };
  /** A description's value for `field` differs from the deck list or the card data. */
  readonly 'contradicts-list': { readonly card: CardFace; readonly field: keyof CardFace };
  /**
   * In a duel with `deal: false`, the card is not in its owner's Main or Extra Deck. `nearest` is the closest name in
   * those Decks, if any is close.
   */
  readonly 'not-registered': { readonly owner: Seat; readonly card: CardFace; readonly nearest: string | null };
  /** In a duel with `deal: false`, every registered copy of the card is already on the table. */
  readonly 'no-copy-left': { readonly owner: Seat; readonly card: CardFace; readonly copies: number };
  /** The hand or Extra Deck to show belongs to the other team, `team`. */
  readonly 'not-own-pile': { readonly team: Team };
  /** A random card from the hand can be played only by an effect. */
  readonly 'random-needs-effect': object;
  /** Only a face-up card on the field can hold counters. */
  readonly 'no-place-for-counters': object;
  /** The card has only `count` counters of that name. */
  readonly 'too-few-counters': { readonly card: CardFace; readonly name: string; readonly count: number };
  /** The card would have more than `max` counters of one name, or more than `names` different names. */
  readonly 'too-many-counters': { readonly max: number; readonly names: number };
  /** The card to equip is not face-up in a Spell and Trap Zone. */
  readonly 'not-an-equip': object;
  /** A card cannot be equipped to a face-down monster. */
  readonly 'face-down-equip': object;
  /** A new card was described, but this duel uses only the cards that the engine dealt. */
  readonly 'card-not-dealt': object;
  /** The duel already tracks `max` cards, which is the limit. */
  readonly 'too-many-cards': { readonly max: number };
  /** The card is not a monster on the field. */
  readonly 'not-a-monster': { readonly card: CardFace };
  /** The card is not in the player's own hand. */
  readonly 'not-in-hand': { readonly player: Seat; readonly card: CardFace };
  /** The card is neither the player's nor in the team's shared zones. */
  readonly 'not-own-card': { readonly player: Seat };
  /** A face-down monster cannot be activated. */
  readonly 'face-down-activation': object;
  /** A monster cannot be Set as a Spell or Trap. */
  readonly 'monster-in-back-row': { readonly card: CardFace };

  // Summons and materials.
  /** This turn's Normal Summon or Set has already been made. */
  readonly 'has-normal-summoned': object;
  /** The card cannot be Normal Summoned or Set. */
  readonly 'not-main-deck-monster': { readonly card: CardFace };
  /** A Ritual Monster cannot be Normal Summoned or Set. */
  readonly 'ritual-monster': { readonly card: CardFace };
  /** Only an effect can Normal Summon a monster to another player's field. */
  readonly 'summon-elsewhere': { readonly player: Seat };
  /**
   * A monster that is already on the field can be Normal Summoned only if the player controls it, it is face-up, and it
   * stays face-up in the same zone.
   */
  readonly 'not-summoned-in-place': object;
  /** A Tribute is named twice. */
  readonly 'repeated-tribute': object;
  /** A monster that is named as a Tribute belongs to the other team. */
  readonly 'opposing-tribute': { readonly player: Seat };
  /** The monster needs a different number of Tributes. */
  readonly 'tribute-count': { readonly card: CardFace; readonly needed: number; readonly given: number };
  /** The monster to summon is already on the field. */
  readonly 'on-field-already': { readonly card: CardFace };
  /** A card is used twice in one summon. */
  readonly 'repeated-material': object;
  /**
   * A card that is picked without being seen cannot use materials from the same kind of pile, because the card might be
   * one of those materials.
   */
  readonly 'unseen-with-materials': object;
  /** A Token cannot be the material of an Xyz Summon. */
  readonly 'token-material': object;
  /** Neither a Token nor the monster itself can be attached as material. */
  readonly 'invalid-material': object;
  /** The card to detach is not Xyz material. */
  readonly 'not-material': object;
  /** A Token cannot be described as another kind of card. */
  readonly 'token-kind': object;

  // Monsters on the field.
  /** A Token cannot be face-down. */
  readonly 'face-down-token': object;
  /** A Link Monster must stay in Attack Position. */
  readonly 'link-position': { readonly card: CardFace };
  /** The monster is in that position already. */
  readonly 'same-position': { readonly card: CardFace; readonly position: BattlePosition };
  /** Only an effect changes the position of another player's monster. */
  readonly 'not-own-monster': { readonly player: Seat };
  /** Only an effect turns a monster face-down, or face-up in Defense Position. */
  readonly 'position-needs-effect': object;
  /**
   * The monster cannot change position, because it has entered the field, changed position or attacked in this turn.
   */
  readonly 'has-moved': { readonly card: CardFace };
  /** The player controls the monster already. */
  readonly 'same-controller': { readonly seat: Seat };
  /** A face-down monster's values cannot be changed. */
  readonly 'face-down-stats': object;

  // Zones.
  /** The row has no free zone. */
  readonly 'zones-full': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat };
  /** The slot is not in that row. */
  readonly 'no-such-slot': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat; readonly slot: Slot };
  /** The slot already holds a card. */
  readonly 'slot-taken': { readonly zone: 'monster' | 'spell-trap'; readonly seat: Seat; readonly slot: Slot };
  /** A Field Spell must go to the Field Zone, and no other card may go there. */
  readonly 'field-zone': object;
  /** A Normal Summon or Set cannot use the Extra Monster Zone. */
  readonly 'needs-main-zone': object;
  /** Only a monster from the Extra Deck can enter the Extra Monster Zone. */
  readonly 'not-from-extra-deck': object;
  /** Only a Pendulum Monster can be activated in a Spell and Trap Zone, and only in the outer two. */
  readonly 'pendulum-zone': object;
  /** A slot was given for an activated card that stays where it is. */
  readonly 'slot-not-from-hand': object;
  /** A seat or slot was given for a card that goes to a zone off the field. */
  readonly 'slot-off-field': object;
  /** A position was given for a card that is not a monster entering the field. */
  readonly 'position-not-entering': object;
  /** A Main Deck card can enter the Extra Deck only if it is known to be a Pendulum Monster. */
  readonly 'not-for-extra-deck': { readonly card: CardFace };
  /** `faceUp: false` is not allowed for a move to the Graveyard or a Monster Zone. */
  readonly 'face-down-arrival': object;

  // The referee.
  /** `rewindTo` is not an earlier step. */
  readonly 'not-earlier': { readonly current: number; readonly rewindTo: number };
  /** The offender is not on the penalized team. */
  readonly 'offender-on-other-team': { readonly player: Seat; readonly team: Team };
  /** `pardon` is not the step of an offense that still counts. */
  readonly 'no-such-offense': { readonly pardon: number };
  /** The correction would change nothing. */
  readonly 'changes-nothing': object;
  /** The team already has four offenses, so there is no higher penalty. */
  readonly 'no-higher-level': { readonly team: Team };
  /** The penalty's level is not above the team's offense count. */
  readonly 'level-too-low': { readonly team: Team; readonly count: number; readonly level: number };
  /** A ruling cannot set the tagged-in player before turn 5. */
  readonly 'active-too-early': object;
  /** A ruling cannot tag in a player who is eliminated. */
  readonly 'active-eliminated': { readonly seat: Seat };
  /** A ruling cannot resume play while both players of a team are eliminated. */
  readonly 'team-out': { readonly team: Team };
  /** A ruling cannot resume play while a team has four offenses. */
  readonly 'team-disqualified': { readonly team: Team };
}

export type Reason = Exclude<keyof WdfRefusals, keyof CommonRefusals>;

/** Why judging ended: one of WDF's own reasons, or the failure of a check that both games share. */
export type Cause =
  { readonly reason: Reason; readonly values: object; readonly path?: string } | Failure<WdfErrorCode>;

/**
 * It is not an `Error`, because `check` is called in loops, and a stack trace would cost more than all of the judging.
 */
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

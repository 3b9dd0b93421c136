/**
 * Whom an effect is on, seen from the Fighter whose card, icon or token it is.
 *
 * - `you`, `partner`: that Fighter and their teammate; `team` is both.
 * - `opponent`: the opposing Active Fighter; `opposing-partner`: the other one; `opponents`: both.
 * - `others`: all but you. `everyone`: all four.
 * - `attackers`: the Opponents who have Attacked earlier in this turn, as a Block's bonus or a THEN sees them.
 * - `{ holder }`: whoever carries one of your tokens with that id, friend or foe.
 */
export type Target =
  | 'you'
  | 'partner'
  | 'team'
  | 'opponent'
  | 'opposing-partner'
  | 'opponents'
  | 'others'
  | 'everyone'
  | 'attackers'
  | { readonly holder: string };

/** Whom an amount reads: a {@link Target}, or `target` for each Fighter that the effect is on, in turn. */
export type Subject = Target | 'target';

/**
 * A number, or a way to work one out. Reading several Fighters adds them up. Power is read as at the start of the turn.
 * No amount is below 0 or above 9,999.
 */
export type Amount =
  | number
  | { readonly type: 'power'; readonly of: Subject }
  | { readonly type: 'hp'; readonly of: Subject }
  | { readonly type: 'count'; readonly counter: string; readonly of: Subject }
  | { readonly type: 'plus'; readonly left: Amount; readonly right: Amount }
  | { readonly type: 'minus'; readonly left: Amount; readonly right: Amount }
  | { readonly type: 'times'; readonly left: Amount; readonly right: Amount }
  | { readonly type: 'half'; readonly amount: Amount };

/** A question about the board, asked when the card begins to resolve. */
export type Condition =
  | { readonly type: 'range'; readonly amount: Amount; readonly min?: number; readonly max?: number }
  | { readonly type: 'holds'; readonly token: string; readonly target: Target }
  | { readonly type: 'in-form'; readonly form: string }
  | { readonly type: 'opponent-starred' }
  | { readonly type: 'not'; readonly condition: Condition }
  | { readonly type: 'all'; readonly conditions: readonly Condition[] };

/** Something that the other side does, or fails to do, in this turn. */
export type Trigger = 'attacked' | 'no-opponent-attacks';

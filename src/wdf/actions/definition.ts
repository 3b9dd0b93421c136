import type { Schema } from '../../core/schema.js';
import type { Table } from '../model/duel.js';
import type { Parts } from '../model/schema.js';
import { isSeat, type Seat } from '../model/seats.js';
import type { ActorView } from '../model/view.js';
import type { Recall } from '../referee/appeals.js';

// An action is a type alias, because Redux's `UnknownAction` accepts no interface. Each one is tagged as an interface
// so that its page in the API docs lists these fields too.
/** The fields that every WDF action has. */
export type BaseAction<Type extends string> = {
  /** The type of the action. */
  readonly type: Type;
  /** The `step` of the view that the action was chosen from. It is required when `apply` is called with `as`. */
  readonly step?: number;
};

/** All that the engine knows of one kind of action. */
export type Definition<Action> = Offer<Action> & {
  /** A schema for each field. A stored action has its keys in this order. */
  readonly fields: (parts: Parts) => { readonly [Field in Exclude<keyof Action, 'type'>]: Schema<Action[Field]> };
  /**
   * Refuses the action, or returns the fields that it decided for the player, such as a `slot`. The history records
   * those, so `perform` has no defaults that a later rules version could change. It is given the actor's own view,
   * once the action is known to be well-formed, theirs to make and no Illegal Tag.
   */
  readonly judge: (view: ActorView, action: Action) => Partial<Action> | undefined;
  /** Carries the action out. It has been judged, so nothing here can refuse it. */
  readonly perform: (table: Table, action: Action, recall: Recall) => void;
  /**
   * Runs instead of `perform` in a referee's correction. Only a card play that behaves differently there defines it.
   */
  readonly correct?: (table: Table, action: Action, recall: Recall) => void;
};

/** A client learns of an action from the view's `reports`, from `legalActions`, or from both. */
type Offer<Action> = (Reported & Partial<Listed<Action>>) | (Listed<Action> & Partial<Reported>);

interface Reported {
  /**
   * Whether the view's owner may send this kind of action now. A particular action can still be refused for its
   * contents.
   */
  readonly reportable: (view: ActorView) => boolean;
}

interface Listed<Action> {
  /** The variants of this action that `legalActions` tries. */
  readonly candidates: (view: ActorView) => readonly Action[];
}

/** The candidates of an action that only a player makes. */
export function forPlayer<Action>({ viewer }: ActorView, make: (player: Seat) => readonly Action[]): readonly Action[] {
  return isSeat(viewer) ? make(viewer) : [];
}

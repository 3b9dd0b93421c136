// What effects have declared in a turn. A declaration changes nothing until a later step carries it out.
import { NONE, type List } from './lists.js';
import type { PreparedBag, PreparedIcon, Script } from './prepared.js';
import type { InPlay } from './table.js';
import type { Source } from './turn.js';

interface Declaration {
  readonly source: Source;
}

/** Effects that have yet to be declared. */
export interface Due extends Declaration {
  readonly script: Script;
}

/** An Attack on one Fighter. */
export interface Attack extends Declaration {
  readonly attacker: InPlay;
  readonly target: InPlay;
  amount: number;
  /** Computes the amount again after the attacker's Health marker has moved; `null` for an ordinary Attack. */
  readonly revalue: (() => number) | null;
  readonly unblockable: boolean;
  /**
   * An Attack on several Fighters is stored once for each target. Only the first entry is counted as an Attack made and
   * gives the bonus.
   */
  readonly isFirstPart: boolean;
  readonly success: Script;
  readonly failure: Script;
  /** Whether the other card's conditions, such as "if you are Attacked", see this Attack. */
  readonly setsOffConditions: boolean;
  /** The turn's `moment` at which it was declared. */
  readonly moment: number;
  /** Step 3 judges whether the Attack is Blocked, and step 4 lands it on a Health marker. */
  progress: 'declared' | 'judged' | 'landed';
}

export interface Block extends Declaration {
  readonly success: Script;
  /** The penalty. It is emptied once it has been applied. */
  failure: Script;
  hasSucceeded: boolean;
}

/**
 * An Attack, Direct Damage or Heal that counts in the next move of a Health marker. A stolen Heal cannot be stolen
 * back.
 */
export interface HealthChange extends Declaration {
  readonly kind: 'attack' | 'damage' | 'sole-damage' | 'heal' | 'stolen-heal';
  readonly target: InPlay;
  readonly amount: number;
}

/** A change to Power. The target of a Transfer is the Fighter who gives the Power. */
export interface PowerChange extends Declaration {
  readonly kind: 'set' | 'transfer' | 'gain' | 'lose';
  readonly target: InPlay;
  readonly amount: number;
}

/** The effects to declare if a Transfer moves no Power cube. */
export interface Fallback extends Due {
  readonly transfer: PowerChange;
}

/** A change to a counter, token, bag or form, or a marker that is put straight on a space. */
export interface PieceChange extends Declaration {
  readonly carryOut: () => void;
}

export interface PassedIcon extends Declaration {
  readonly icon: PreparedIcon;
}

/** A condition on what the other card does. */
export interface Reaction extends Due {
  readonly trigger: 'attacked' | 'no-opponent-attacks' | 'opponent-blocks' | 'opponent-heals';
}

/** A token that something other than a card unleashes. It resolves separately, and the markers move after it. */
export interface Unleashing extends Declaration {
  readonly bag: PreparedBag;
}

export interface Theft extends Declaration {
  /** Each receiver Heals the whole stolen amount. */
  readonly receivers: readonly InPlay[];
  /** The Success bonus. It is emptied once it has been applied. */
  success: Script;
}

/** An effect that lasts for the rest of the turn. */
export interface Lasting extends Declaration {
  readonly kind:
    | 'ignore-health'
    | 'ignore-losses'
    | 'sole-damage'
    | 'redirect-attacks'
    | 'knock-out'
    | 'reverse-loss'
    | 'remove-cards';
  readonly target: InPlay;
}

/**
 * There is one list for each kind, so that a step reads only what concerns it. Each list is in the order of declaring.
 */
export interface Declarations {
  attacks: List<Attack>;
  blocks: List<Block>;
  reactions: List<Reaction>;
  /** The `attacked` passives that have not fired yet in this turn. */
  passives: List<Due>;
  fallbacks: List<Fallback>;
  thefts: List<Theft>;
  lasting: List<Lasting>;
  power: List<PowerChange>;
  pieces: List<PieceChange>;
  health: List<HealthChange>;
  icons: List<PassedIcon>;
  unleashings: List<Unleashing>;
  afterwards: List<Due>;
  last: List<Due>;
}

export const noDeclarations = (): Declarations => ({
  attacks: NONE,
  blocks: NONE,
  reactions: NONE,
  passives: NONE,
  fallbacks: NONE,
  thefts: NONE,
  lasting: NONE,
  power: NONE,
  pieces: NONE,
  health: NONE,
  icons: NONE,
  unleashings: NONE,
  afterwards: NONE,
  last: NONE,
});

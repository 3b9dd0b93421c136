// What effects have declared in a turn, each with its source. Nothing happens until a step of the rules takes it up.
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
  /** For an Attack whose worth waits until its maker's marker has moved. */
  readonly revalue: (() => number) | null;
  readonly unblockable: boolean;
  /** An Attack on several Fighters has a part for each, but counts and pays only once. */
  readonly isFirstPart: boolean;
  readonly success: Script;
  readonly failure: Script;
  /** Whether the other card's conditions see it. */
  readonly setsOffConditions: boolean;
  /** The turn's `moment` at which it was declared. */
  readonly moment: number;
  /** It is judged, Blocked or not, in step 3, and lands in step 4. */
  progress: 'declared' | 'judged' | 'landed';
}

export interface Block extends Declaration {
  readonly success: Script;
  /** The penalty, until it has been paid. */
  failure: Script;
  hasSucceeded: boolean;
}

/** A part of the next move of a Health marker. A stolen Heal cannot be stolen back. */
export interface HealthChange extends Declaration {
  readonly kind: 'attack' | 'damage' | 'sole-damage' | 'heal' | 'stolen-heal';
  readonly target: InPlay;
  readonly amount: number;
}

/** A Transfer's target is whoever gives. */
export interface PowerChange extends Declaration {
  readonly kind: 'set' | 'transfer' | 'gain' | 'lose';
  readonly target: InPlay;
  readonly amount: number;
}

/** What follows if a Transfer moves no cube. */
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
  readonly trigger: 'attacked' | 'no-opponent-attacks';
}

/** A token unleashed by anything but a card, which gets a move of its own. */
export interface Unleashing extends Declaration {
  readonly bag: PreparedBag;
}

export interface Theft extends Declaration {
  /** Each of them Heals the whole total. */
  readonly receivers: readonly InPlay[];
  /** The bonus, until it has been paid. */
  success: Script;
}

/** What holds for the rest of the turn. */
export interface Lasting extends Declaration {
  readonly kind:
    'ignore-health' | 'ignore-losses' | 'sole-damage' | 'redirect-attacks' | 'reverse-loss' | 'remove-cards';
  readonly target: InPlay;
}

/** Each list is in the order declared. They are kept by kind, so that a step walks only what concerns it. */
export interface Declarations {
  attacks: List<Attack>;
  blocks: List<Block>;
  reactions: List<Reaction>;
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

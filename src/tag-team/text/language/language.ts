import type { Refusal } from '../../../core/result.js';
import type { FighterId, Player } from '../../board/board.js';
import type { Cause, TagTeamEvent } from '../../board/events.js';
import type { Amount } from '../../effects/amounts.js';
import type { Condition } from '../../effects/conditions.js';
import type { CardEffect } from '../../effects/effect.js';
import type { Passive } from '../../effects/passives.js';
import type { Target } from '../../effects/targets.js';
import type { Bag, BagToken, Card, Counter, Fighter, Form, HealthTrack, Token } from '../../fighter/fighter.js';
import type { TagTeamAction } from '../../game/actions.js';
import type { TagTeamRefusals } from './refusals.js';
import type { ActionWords, BoardWords, EffectPlace, EventWords, RefusalWords, RulesWords } from './words.js';

/**
 * Tag Team's wording, for {@link createText}. Any table or line may be left out, and is then in English. Later releases
 * add tables and lines.
 */
export interface TagTeamLanguage {
  /** The language's own names, by id. Names given to {@link createText} override them. */
  readonly names?: Readonly<Record<string, string>>;

  /** What happened, by the event's type. `sentence` finishes the line. */
  readonly events?: {
    readonly [Type in TagTeamEvent['type']]?: (event: TagTeamEvent & { type: Type }, words: EventWords) => string;
  };
  /** Why it happened, by the cause's type. `subject` is a Fighter whom the line names already. */
  readonly causes?: {
    readonly [Type in Cause['type']]?: (
      cause: Cause & { type: Type },
      words: EventWords,
      subject?: FighterId,
    ) => string;
  };
  /** The line for an event from a later release. */
  readonly unknownEvent?: (event: { readonly type: string }) => string;
  /** The words for a cause from a later release. */
  readonly unknownCause?: (cause: { readonly type: string }) => string;
  /** What to call the card that a preview plays in place of one that the viewer has not seen. */
  readonly unknownCard?: string;
  /** What to call a player who was given no name. */
  readonly player?: (player: Player) => string;
  /** Finishes the line for an event or a refusal. English adds a full stop if there is none, and capitalizes "you". */
  readonly sentence?: (line: string) => string;

  /** What an effect does, with any effects that it holds, by its type. `rules` adds the capital and the full stop. */
  readonly effects?: {
    readonly [Type in CardEffect['type']]?: (
      effect: CardEffect & { type: Type },
      words: RulesWords,
      place: EffectPlace,
    ) => string;
  };
  /** An amount, by its type. `whose` is how the effect's line refers to its target, for an amount `of: 'target'`. */
  readonly amounts?: {
    readonly [Type in Exclude<Amount, number>['type'] | 'number']?: (
      amount: Type extends 'number' ? number : Extract<Amount, { type: Type }>,
      words: RulesWords,
      whose?: string,
    ) => string;
  };
  /** The statement that a condition is true, by its type. */
  readonly conditions?: {
    readonly [Type in Condition['type']]?: (condition: Condition & { type: Type }, words: RulesWords) => string;
  };
  /** The statement that a condition is false, by its type. */
  readonly negations?: TagTeamLanguage['conditions'];
  /** A target, taking its Fighters one by one, as in "each Opponent". */
  readonly targets?: {
    readonly [Type in Extract<Target, string> | 'holder']?: (
      target: Type extends 'holder' ? Exclude<Target, string> : Type,
      words: RulesWords,
    ) => string;
  };
  /** Makes whole sentences of a list of effects, which may be empty. */
  readonly rules?: (effects: readonly CardEffect[], words: RulesWords) => string;
  /** Joins a list of effects, which may be empty, into part of one sentence. */
  readonly phrase?: (effects: readonly CardEffect[], words: RulesWords) => string;
  /** A card's whole text: its faces, what it counts as and its Instant Bonus. */
  readonly card?: (card: Card, words: RulesWords) => string;
  /** The sentence that follows the text of a card which plants and unleashes from one bag at the same time. */
  readonly plantsAndUnleashes?: string;
  /** The rules of one kind of token. */
  readonly token?: (token: Token, words: RulesWords) => string;

  /** The rules of a board in whole sentences, by their `kind`. Those of a token are `token`. */
  readonly board?: {
    /** The starting Power. */
    readonly power?: (power: number, words: BoardWords) => string;
    /** A Health track, with its Stops and icons. */
    readonly health?: (track: HealthTrack, words: BoardWords) => string;
    /** The most HP that the Fighter can now have. */
    readonly 'max-hp'?: (amount: Amount, words: BoardWords) => string;
    /** What is added to every Attack. */
    readonly 'attack-bonus'?: (amount: Amount, words: BoardWords) => string;
    /** What is taken off the Attacks on the Fighter. */
    readonly armor?: (amount: Amount, words: BoardWords) => string;
    /** One passive ability. */
    readonly passive?: (passive: Passive, words: BoardWords) => string;
    /** How the first form is found. There is at least one form. */
    readonly 'first-form'?: (
      fighter: { readonly forms: readonly Form[]; readonly firstForm: Fighter['firstForm'] },
      words: BoardWords,
    ) => string;
    /** A form, with any Health track of its own. */
    readonly form?: (form: Form, words: BoardWords) => string;
    /** A special track or dial, with its icons. */
    readonly counter?: (counter: Counter, words: BoardWords) => string;
    /** A bag, without what its tokens do. */
    readonly bag?: (bag: Bag, words: BoardWords) => string;
    /** A kind of token in a bag. */
    readonly 'bag-token'?: (token: BagToken, words: BoardWords) => string;
    /** What the board does at setup. */
    readonly setup?: (effects: readonly CardEffect[], words: BoardWords) => string;
  };
  /** The `name` of each rule of a board that is not a piece. */
  readonly headings?: Readonly<
    Partial<
      Record<'power' | 'health' | 'max-hp' | 'attack-bonus' | 'armor' | 'passive' | 'first-form' | 'setup', string>
    >
  >;

  /** The questions that a Position asks, each with its question mark. */
  readonly questions?: {
    /** Which of a Fighter's forms enters play. */
    readonly form?: (needs: { readonly fighter: FighterId }, words: EventWords) => string;
    /** Which token from a Fighter's bag is revealed. */
    readonly draw?: (needs: { readonly fighter: FighterId; readonly bag: string }, words: EventWords) => string;
  };

  /** A button's label, by the action's type. */
  readonly actions?: {
    readonly [Type in TagTeamAction['type']]?: (action: TagTeamAction & { type: Type }, words: ActionWords) => string;
  };
  /** The label of an action from a later release. */
  readonly unknownAction?: (action: { readonly type: string }) => string;
  /** Why something was refused, by `details.reason`, or else by `code`. `sentence` finishes the line. */
  readonly refusals?: {
    readonly [Key in keyof TagTeamRefusals]?: (details: TagTeamRefusals[Key], words: RefusalWords) => string;
  };
  /** The line for a refusal with an app's own code, or one from a later release. */
  readonly unknownRefusal?: (error: Refusal) => string;
}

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
 * A translation of Tag Team's text, for {@link createText}. Any part may be left out, and is then shown in English.
 * Later releases add more parts.
 */
export interface TagTeamLanguage {
  /**
   * The translated names of Fighters, cards and pieces, by id. Names that are given to {@link createText} override
   * these.
   */
  readonly names?: Readonly<Record<string, string>>;

  /** The functions that describe events, by the event's type. Each result is passed through `sentence`. */
  readonly events?: {
    readonly [Type in TagTeamEvent['type']]?: (event: TagTeamEvent & { type: Type }, words: EventWords) => string;
  };
  /**
   * The functions that describe why something happened, by the cause's type. `subject` is a Fighter whom the line has
   * already named.
   */
  readonly causes?: {
    readonly [Type in Cause['type']]?: (
      cause: Cause & { type: Type },
      words: EventWords,
      subject?: FighterId,
    ) => string;
  };
  /** Describes an event whose type comes from a later release. */
  readonly unknownEvent?: (event: { readonly type: string }) => string;
  /** Describes a cause whose type comes from a later release. */
  readonly unknownCause?: (cause: { readonly type: string }) => string;
  /** The name of the placeholder card that `previewRound` plays in place of a card that the viewer has not seen. */
  readonly unknownCard?: string;
  /** What to call a player who was given no name. */
  readonly player?: (player: Player) => string;
  /** Finishes the line for an event or a refusal. English adds a full stop if there is none, and capitalizes "you". */
  readonly sentence?: (line: string) => string;

  /**
   * The functions that describe effects, including any nested effects, by the effect's type. `rules` adds the capital
   * letter and the full stop.
   */
  readonly effects?: {
    readonly [Type in CardEffect['type']]?: (
      effect: CardEffect & { type: Type },
      words: RulesWords,
      place: EffectPlace,
    ) => string;
  };
  /**
   * The functions that describe amounts, by the amount's type. `whose` is the wording that refers to the effect's
   * target, for an amount with `of: 'target'`.
   */
  readonly amounts?: {
    readonly [Type in Exclude<Amount, number>['type'] | 'number']?: (
      amount: Type extends 'number' ? number : Extract<Amount, { type: Type }>,
      words: RulesWords,
      whose?: string,
    ) => string;
  };
  /** The functions that state that a condition is true, by the condition's type. */
  readonly conditions?: {
    readonly [Type in Condition['type']]?: (condition: Condition & { type: Type }, words: RulesWords) => string;
  };
  /** The functions that state that a condition is false, by the condition's type. */
  readonly negations?: TagTeamLanguage['conditions'];
  /** The functions that describe targets, in a form that refers to their Fighters one by one, as in "each Opponent". */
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
  /** Writes a card's whole text: its effects, any turned face, its `countsAs` and its Instant Bonus. */
  readonly card?: (card: Card, words: RulesWords) => string;
  /** The sentence that follows the text of a card which plants and unleashes from one bag at the same time. */
  readonly plantsAndUnleashes?: string;
  /** Describes the rules of one kind of token. */
  readonly token?: (token: Token, words: RulesWords) => string;

  /**
   * The functions that describe a Fighter's board in whole sentences, by the rule's `kind`. Tokens are described by
   * `token` instead.
   */
  readonly board?: {
    /** The starting Power. */
    readonly power?: (power: number, words: BoardWords) => string;
    /** A Health track, with its Stops and icons. */
    readonly health?: (track: HealthTrack, words: BoardWords) => string;
    /** The formula for the Fighter's maximum HP. */
    readonly 'max-hp'?: (amount: Amount, words: BoardWords) => string;
    /** The amount that is added to every Attack. */
    readonly 'attack-bonus'?: (amount: Amount, words: BoardWords) => string;
    /** The amount that is subtracted from the Attacks on the Fighter. */
    readonly armor?: (amount: Amount, words: BoardWords) => string;
    /** One passive ability. */
    readonly passive?: (passive: Passive, words: BoardWords) => string;
    /** How the Fighter's first form is decided. `forms` has at least one form. */
    readonly 'first-form'?: (
      fighter: { readonly forms: readonly Form[]; readonly firstForm: Fighter['firstForm'] },
      words: BoardWords,
    ) => string;
    /** A form, with any Health track of its own. */
    readonly form?: (form: Form, words: BoardWords) => string;
    /** A special track or dial, with its icons. */
    readonly counter?: (counter: Counter, words: BoardWords) => string;
    /** A bag, without the effects of its tokens. */
    readonly bag?: (bag: Bag, words: BoardWords) => string;
    /** A kind of token in a bag. */
    readonly 'bag-token'?: (token: BagToken, words: BoardWords) => string;
    /** The effects that happen when the game is set up. */
    readonly setup?: (effects: readonly CardEffect[], words: BoardWords) => string;
  };
  /** The headings of the board rules that have no name of their own. Each becomes the `name` of a `BoardRule`. */
  readonly headings?: Readonly<
    Partial<
      Record<'power' | 'health' | 'max-hp' | 'attack-bonus' | 'armor' | 'passive' | 'first-form' | 'setup', string>
    >
  >;

  /** The questions that a Position asks, each with its question mark. */
  readonly questions?: {
    /** Asks which of a Fighter's forms enters play. */
    readonly form?: (needs: { readonly fighter: FighterId }, words: EventWords) => string;
    /** Asks which token from a Fighter's bag is revealed. */
    readonly draw?: (needs: { readonly fighter: FighterId; readonly bag: string }, words: EventWords) => string;
  };

  /** The functions that write a button's label, by the action's type. */
  readonly actions?: {
    readonly [Type in TagTeamAction['type']]?: (action: TagTeamAction & { type: Type }, words: ActionWords) => string;
  };
  /** Writes the label for an action whose type comes from a later release. */
  readonly unknownAction?: (action: { readonly type: string }) => string;
  /**
   * The functions that explain refusals, by `details.reason`, or else by `code`. Each result is passed through
   * `sentence`.
   */
  readonly refusals?: {
    readonly [Key in keyof TagTeamRefusals]?: (details: TagTeamRefusals[Key], words: RefusalWords) => string;
  };
  /** Explains a refusal whose code is the app's own, or comes from a later release. */
  readonly unknownRefusal?: (error: Refusal) => string;
}

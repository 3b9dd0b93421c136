import type { WdfEvent } from '../../model/events.js';
import type { WdfWords } from './words.js';

/**
 * WDF's wording, for {@link createText}. Any table or line may be left out, and is then in English. Later releases add
 * tables and lines.
 */
export interface WdfLanguage {
  /** The language's own names for cards. Those given to {@link createText} win over them. */
  readonly names?: Readonly<Record<string, string>>;
  /** What happened, by the event's type. `sentence` finishes the line. */
  readonly events?: {
    readonly [Type in WdfEvent['type']]?: (event: WdfEvent & { type: Type }, words: WdfWords) => string;
  };
  /** The line for an event from a later release. */
  readonly unknownEvent?: (event: { readonly type: string }) => string;
  /** Finishes an event's line. English adds a full stop if there is none. */
  readonly sentence?: (line: string) => string;
  /** What an offense of a level from 1 to 4 costs, as a phrase. Any other level costs nothing. */
  readonly penalty?: (level: number) => string;
}

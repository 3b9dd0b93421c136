import * as v from 'valibot';
import { integer, matching, object, once, record, type Schema } from '../core/schema.js';
import { nameSchema } from './deck.js';
import { unlessParsed } from './parsed.js';

/** A Forbidden and Limited list. */
export interface Banlist {
  /** The list's name, such as `2026.05 TCG`. */
  readonly name: string;
  /**
   * If `true`, a card that is not on the list is forbidden. If `false`, a deck may hold three copies of such a card.
   */
  readonly whitelist: boolean;
  /** The copies allowed, by passcode: 0 is Forbidden, 1 Limited, 2 Semi-Limited. */
  readonly limits: Readonly<Record<number, number>>;
  /**
   * The cards' names by passcode, taken from the comments in the list's file. The names identify a card that cannot be
   * matched by passcode.
   */
  readonly names?: Readonly<Record<number, string>>;
}

export const MAX_COPIES = 3;
/** The most lines in a banlist file, which is also the most cards that one list can name. */
export const MAX_BANLIST_LINES = 500_000;

export const banlistSchema = /* @__PURE__ */ once((): Schema<Banlist> => {
  const passcode = v.pipe(v.string(), matching(/^(0|[1-9]\d{0,9})$/, 'a passcode'));
  const banlist = object({
    name: v.string(),
    whitelist: v.boolean(),
    limits: record(passcode, integer(0, MAX_COPIES), MAX_BANLIST_LINES),
    names: v.optional(record(passcode, nameSchema(), MAX_BANLIST_LINES)),
  });
  return unlessParsed<Banlist>('banlist', banlist);
});

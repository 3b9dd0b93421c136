import * as v from 'valibot';
import { parseJson, type SizeLimits } from '../../core/json.js';
import { fail } from '../../core/result.js';
import {
  choice,
  describeProblem,
  either,
  integer,
  list,
  once,
  sized,
  text,
  validate,
  type Schema,
} from '../../core/schema.js';
import { quote } from '../../core/text.js';
import { MAX_ARTWORKS, MAX_DATABASE_CARDS, plainName, type Card } from '../card.js';
import { nameSchema, passcodeSchema } from '../deck.js';
import { markParsed } from '../parsed.js';
import { checkDecoding } from '../text/lines.js';
import { refuseFile, type FileFailure } from '../text/results.js';

/** The result of {@link parseYgoprodeckCards}. */
export type ParsedCards =
  | {
      readonly ok: true;
      readonly cards: readonly Card[];
      /** How many cards a paged response left out. If the number is above 0, `cards` is only part of the database. */
      readonly remaining: number;
    }
  | FileFailure;

/** The whole database, with sets, images and prices, has about a million values. */
const LIMITS: SizeLimits = {
  characters: 400_000_000,
  values: 5_000_000,
  depth: 32,
  containers: 1_000_000,
  distinctKeys: 750_000,
};
const COPIES = { forbidden: 0, banned: 0, limited: 1, 'semi-limited': 2, unlimited: 3 } as const;
/** A card that is always treated as `an "Archfiend" card` keeps its own name, and does not match. */
const ALWAYS_NAMED = /this card(?:'s name)? is always treated as "([^"\s][^"]{0,199}?)\.?"(?! card| monster)/i;

/** Early versions of the API sent numbers as strings. */
const numeric = <Value>(schema: Schema<Value>): Schema<Value> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value)),
    schema,
  );

const schemas = /* @__PURE__ */ once(() => {
  const small = v.nullish(numeric(integer(0, 99)));
  const stat = v.nullish(numeric(either([integer(-2, 1_000_000_000), v.literal('?')])));
  const word = v.nullish(text(0, 100));
  const status = v.nullish(v.pipe(v.string(), v.toLowerCase(), choice(Object.keys(COPIES) as (keyof typeof COPIES)[])));
  const flag = v.nullish(numeric(either([v.number(), v.boolean()])));
  // A card can be used without its other names, so an invalid one is dropped and the data is still accepted.
  const otherName = v.fallback(v.optional(nameSchema()), undefined);
  const preview = v.fallback(v.optional(numeric(passcodeSchema())), undefined);
  const count = v.fallback(numeric(integer(0, Number.MAX_SAFE_INTEGER)), 0);
  return {
    paged: v.object({ meta: v.object({ rows_remaining: count, total_rows: count }) }),
    envelope: v.object({ data: v.optional(v.unknown()), error: v.optional(v.unknown()) }),
    card: v.object({
      id: numeric(passcodeSchema()),
      name: nameSchema(),
      type: v.pipe(v.string(), v.trim(), sized(1, 100)),
      desc: v.fallback(v.optional(v.string()), undefined),
      race: word,
      attribute: word,
      level: small,
      linkval: small,
      scale: small,
      atk: stat,
      def: stat,
      card_images: v.nullish(list(v.object({ id: numeric(passcodeSchema()) }), 0, MAX_ARTWORKS)),
      banlist_info: v.nullish(v.object({ ban_tcg: status, ban_ocg: status, ban_goat: status })),
      misc_info: v.nullish(
        list(
          v.object({
            question_atk: flag,
            question_def: flag,
            treated_as: otherName,
            beta_name: otherName,
            beta_id: preview,
          }),
          0,
          10,
        ),
      ),
    }),
  };
});

type ApiCard = v.InferOutput<ReturnType<typeof schemas>['card']>;

/**
 * Reads card data from a response of YGOPRODeck's card API, old or new, or from just the response's `data` list. The
 * input is JSON text or a parsed value.
 *
 * The returned `cards` array is frozen. Pass that same array to `validateDeck`, `parseDeck` and WDF's setup, and it is
 * indexed only once. A copy or an array of your own is checked and indexed on every call.
 *
 * The function never throws: a card that cannot be read fails with a {@link FileErrorCode} and its `path`. The limits
 * are 200,000 cards, 400 million characters and 5 million JSON values.
 *
 * @example
 * ```ts
 * import { parseYgoprodeckCards } from 'tag-team-rules/decks';
 *
 * const response = '{"data":[{"id":55144522,"name":"Pot of Greed","type":"Spell Card"}]}';
 * const read = parseYgoprodeckCards(response);
 * read.ok && read.cards.map(({ name }) => name); // => ['Pot of Greed']
 * ```
 */
export function parseYgoprodeckCards(value: unknown): ParsedCards {
  const misread = typeof value === 'string' && checkDecoding(value);
  if (misread) return misread;
  const json = parseJson(value, LIMITS);
  if (!json.ok) return refuseFile(json.code, `The card data ${json.message}.`);
  const envelope = validate(schemas().envelope, json.value);
  const { data = json.value, error } = envelope.ok ? envelope.value : {};
  if (!envelope.ok || !Array.isArray(data)) {
    const cause =
      typeof error === 'string'
        ? `The API answered with an error: ${quote(error)}`
        : 'It must look like {"data": [cards]}';
    return refuseFile('not-card-data', `This is not YGOPRODeck card data. ${cause}.`);
  }
  if (data.length > MAX_DATABASE_CARDS)
    return refuseFile('too-large', `The card data has more than the limit of ${MAX_DATABASE_CARDS} cards.`);

  const root = data === json.value ? '' : 'data';
  const read = validate(v.array(schemas().card), data);
  if (!read.ok) {
    const problem = { ...read.problems[0], path: root + read.problems[0].path };
    return fail('invalid-card', describeProblem('The card data', problem), problem.path);
  }
  const garbled = read.value.findIndex(({ name }) => name.includes('\ufffd'));
  if (garbled >= 0) {
    const path = `${root}[${garbled}].name`;
    return fail(
      'invalid-encoding',
      `The card data has a character at ${path} that was lost in decoding. Save the file as UTF-8.`,
      path,
    );
  }
  const owners = ownersOfPasscodes(read.value);
  return {
    ok: true,
    cards: markParsed(
      'cards',
      read.value.map((card) => toCard(card, owners)),
    ),
    remaining: remainingOf(json.value, data.length),
  };
}

/** The last page has no rows after it, but it still lacks those of the earlier pages. */
function remainingOf(reply: unknown, rows: number): number {
  const paged = validate(schemas().paged, reply);
  if (!paged.ok) return 0;
  const { rows_remaining: after, total_rows: total } = paged.value.meta;
  return after > 0 ? after : Math.max(0, total - rows);
}

const artworksOf = ({ card_images: images }: ApiCard): number[] => images?.map(({ id }) => id) ?? [];

/**
 * The name of the card that has each passcode, or `null` where several have it, as when a preview passcode is reused.
 */
function ownersOfPasscodes(cards: readonly ApiCard[]): Map<number, string | null> {
  const owners = new Map<number, string | null>();
  for (const card of cards) {
    const preview = card.misc_info?.[0]?.beta_id;
    for (const passcode of [card.id, ...artworksOf(card), ...(preview ? [preview] : [])]) {
      owners.set(passcode, owners.has(passcode) && owners.get(passcode) !== card.name ? null : card.name);
    }
  }
  return owners;
}

function toCard(card: ApiCard, owners: ReadonlyMap<number, string | null>): Card {
  const { id, name, type, banlist_info: bans } = card;
  const misc = card.misc_info?.[0];
  const preview = misc?.beta_id && owners.get(misc.beta_id) === name ? [misc.beta_id] : [];
  const formerName = misc?.beta_name?.trim();
  const isLink = /link/i.test(type);
  const copies = (status: keyof typeof COPIES | null | undefined): number | undefined =>
    status ? COPIES[status] : undefined;
  return {
    id,
    name: name.trim(),
    type,
    aliases: [...new Set([...artworksOf(card), ...preview])]
      .filter((passcode) => passcode !== id)
      .slice(0, MAX_ARTWORKS),
    formerName: formerName === name.trim() ? undefined : formerName,
    alwaysTreatedAs: card.desc?.includes('always') ? ALWAYS_NAMED.exec(plainName(card.desc))?.[1] : undefined,
    treatedAs: misc?.treated_as?.trim(),
    race: card.race?.trim(),
    attribute: card.attribute?.trim(),
    level: isLink ? undefined : (card.level ?? undefined),
    linkRating: card.linkval ?? undefined,
    scale: card.scale ?? undefined,
    atk: statOf(card.atk, misc?.question_atk),
    def: isLink ? undefined : statOf(card.def, misc?.question_def),
    limits: bans ? { tcg: copies(bans.ban_tcg), ocg: copies(bans.ban_ocg), goat: copies(bans.ban_goat) } : undefined,
  };
}

/** Older data gives "?" as 0 with a flag, and newer data as a negative number. */
function statOf(value: ApiCard['atk'], isUnknown: unknown): Card['atk'] {
  return isUnknown || (typeof value === 'number' && value < 0) ? '?' : (value ?? undefined);
}

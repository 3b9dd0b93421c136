import * as v from 'valibot';
import { seal } from '../../core/frozen.js';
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
import { MAX_ARTWORKS, MAX_DATABASE_CARDS, type Card } from '../card.js';
import { nameSchema, passcodeSchema } from '../deck.js';
import { checkDecoding } from '../text/lines.js';
import { refuseFile, type FileFailure } from '../text/results.js';

/** What {@link parseYgoprodeckCards} returns. */
export type ParsedCards = { readonly ok: true; readonly cards: readonly Card[] } | FileFailure;

/** The whole database, with sets, images and prices, has about a million values. */
const LIMITS: SizeLimits = {
  characters: 400_000_000,
  values: 5_000_000,
  depth: 32,
  containers: 1_000_000,
  distinctKeys: 750_000,
};
const COPIES = { forbidden: 0, banned: 0, limited: 1, 'semi-limited': 2, unlimited: 3 } as const;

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
  // `treated_as` is used only for a warning, so an invalid value is dropped and the data is still accepted.
  const otherName = v.fallback(v.optional(nameSchema()), undefined);
  return {
    envelope: v.object({ data: v.optional(v.unknown()), error: v.optional(v.unknown()) }),
    card: v.object({
      id: numeric(passcodeSchema()),
      name: nameSchema(),
      type: v.pipe(v.string(), v.trim(), sized(1, 100)),
      race: word,
      attribute: word,
      level: small,
      linkval: small,
      scale: small,
      atk: stat,
      def: stat,
      card_images: v.nullish(list(v.object({ id: numeric(passcodeSchema()) }), 0, MAX_ARTWORKS)),
      banlist_info: v.nullish(v.object({ ban_tcg: status, ban_ocg: status, ban_goat: status })),
      misc_info: v.nullish(list(v.object({ question_atk: flag, question_def: flag, treated_as: otherName }), 0, 10)),
    }),
  };
});

type ApiCard = v.InferOutput<ReturnType<typeof schemas>['card']>;

/**
 * Reads a response of YGOPRODeck's card API, old or new, or just its `data` list: JSON text, or the value parsed from
 * it. It takes up to 200,000 cards, in text of up to 400 million characters and 5 million values. It never throws: a
 * card that it cannot read fails with a {@link FileErrorCode} and its `path`.
 *
 * @example
 * ```ts
 * import { parseYgoprodeckCards } from 'tag-team-rules/decks';
 *
 * const read = parseYgoprodeckCards('{"data":[{"id":55144522,"name":"Pot of Greed","type":"Spell Card"}]}');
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
  return { ok: true, cards: read.value.map(toCard) };
}

function toCard(card: ApiCard): Card {
  const { id, name, type, banlist_info: bans } = card;
  const misc = card.misc_info?.[0];
  const isLink = /link/i.test(type);
  const copies = (status: keyof typeof COPIES | null | undefined): number | undefined =>
    status ? COPIES[status] : undefined;
  return seal({
    id,
    name: name.trim(),
    type,
    aliases: [...new Set(card.card_images?.map((image) => image.id))].filter((passcode) => passcode !== id),
    treatedAs: misc?.treated_as?.trim(),
    race: card.race?.trim(),
    attribute: card.attribute?.trim(),
    level: isLink ? undefined : (card.level ?? undefined),
    linkRating: card.linkval ?? undefined,
    scale: card.scale ?? undefined,
    atk: statOf(card.atk, misc?.question_atk),
    def: isLink ? undefined : statOf(card.def, misc?.question_def),
    limits: bans ? { tcg: copies(bans.ban_tcg), ocg: copies(bans.ban_ocg), goat: copies(bans.ban_goat) } : undefined,
  });
}

/** Older data gives "?" as 0 with a flag, and newer data as a negative number. */
function statOf(value: ApiCard['atk'], isUnknown: unknown): Card['atk'] {
  return isUnknown || (typeof value === 'number' && value < 0) ? '?' : (value ?? undefined);
}

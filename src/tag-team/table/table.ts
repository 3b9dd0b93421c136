// The four Fighters and their pieces, which is everything that lasts between turns except the decks. The rules change
// it in place.
import type { Overrides } from '../../core/overrides.js';
import type { Board, CardId, FighterId, Pair, Player } from '../board/board.js';
import type { Cause, TagTeamEvent } from '../board/events.js';
import { startingCounts, type Counts } from './counts.js';
import { added, NONE, type List } from './lists.js';
import { trackOf, type PreparedBag, type PreparedCard, type PreparedFighter, type PreparedToken } from './prepared.js';

/** One Fighter's pieces. Its lists and records are replaced and never changed, so a shallow copy is enough. */
export interface Pieces {
  /** The marker's space, which can be under 0. */
  hp: number;
  power: number;
  form: string | null;
  /** KO by an effect, wherever the marker is. */
  knockedOut: boolean;
  /** The Fighter's counters, and who carries their tokens; see `counts.ts`. */
  counts: Counts;
  retired: readonly string[];
  turned: readonly CardId[];
  /** What each bag still holds, top first. */
  bags: Readonly<Record<string, readonly string[]>>;
}

/** A Fighter on the table. */
export interface InPlay extends Pieces {
  readonly id: FighterId;
  readonly rules: PreparedFighter;
  /** In setup order: 0 and 1 are player 0's Fighters, 2 and 3 are player 1's. */
  readonly index: number;
  readonly player: Player;
  partner: InPlay;
}

/** A kind of token in this game. */
export interface TokenKind extends PreparedToken {
  /** Its owner's index. */
  readonly owner: number;
  /**
   * The token's key in a view's `counters`. Any Fighter can carry it, so if another Fighter uses the same id, the key
   * begins with its owner's id.
   */
  readonly key: string;
}

export interface Table {
  /** Replaces the rules that differ in this game's rules version. It is empty for a new game. */
  readonly overrides: Overrides;
  /** By index; none during a draft. */
  readonly fighters: readonly InPlay[];
  readonly tokens: readonly TokenKind[];
  /** An optimization, so that the turns of most games need not look for passives. */
  readonly hasPassives: boolean;
  /** By player: whether their next card resolves twice. */
  readonly doubled: [boolean, boolean];
  /** `null` switches events off. */
  log: TagTeamEvent[] | null;
  /** Chooses the token that is drawn from a bag. When it is `null`, the top token is drawn. */
  draw: ((fighter: InPlay, bag: PreparedBag) => string) | null;
  /** The board that an event last showed, and each Fighter's `counts` at the time; see `boardForEvent`. */
  shown: { readonly board: Board; readonly counts: readonly Counts[] } | null;
  /** The effect that turned a defeat into a win, for the `game-ended` event. It is not saved. */
  reversedBy?: Cause;
}

/** Without `pieces`, each Fighter has their starting pieces, before any setup effect. */
export function newTable(
  overrides: Overrides,
  rules: readonly PreparedFighter[],
  pieces: readonly Pieces[] = rules.map(startingPieces),
  doubled: Pair<boolean> = [false, false],
): Table {
  const fighters = teamUp(rules.length, (index) => inPlay(rules[index]!, index, pieces[index]!));
  const tokens = tokenKindsOf(rules);
  const hasPassives = rules.some(({ passives }) => passives.length > 0);
  return {
    overrides,
    fighters,
    tokens,
    hasPassives,
    doubled: [doubled[0], doubled[1]],
    log: null,
    draw: null,
    shown: null,
  };
}

export function copyTable({ overrides, fighters, tokens, hasPassives, doubled, shown }: Table): Table {
  const copies = teamUp(fighters.length, (index) => inPlay(fighters[index]!.rules, index, fighters[index]!));
  return {
    overrides,
    fighters: copies,
    tokens,
    hasPassives,
    doubled: [doubled[0], doubled[1]],
    log: null,
    draw: null,
    shown,
  };
}

function inPlay(rules: PreparedFighter, index: number, pieces: Pieces): InPlay {
  const { hp, power, form, knockedOut, counts, retired, turned, bags } = pieces;
  const { id } = rules;
  const player = index < 2 ? 0 : 1;
  const partner = pieces as InPlay; // A placeholder, which `teamUp` replaces.
  return { id, rules, index, player, partner, hp, power, form, knockedOut, counts, retired, turned, bags };
}

function teamUp(count: number, fighterAt: (index: number) => InPlay): readonly InPlay[] {
  if (count === 0) return NONE;
  const fighters = [fighterAt(0), fighterAt(1), fighterAt(2), fighterAt(3)];
  for (const fighter of fighters) fighter.partner = fighters[fighter.index ^ 1]!;
  return fighters;
}

function startingPieces(rules: PreparedFighter, index: number): Pieces {
  const { power } = rules;
  const form = rules.firstForm ? null : (rules.forms[0]?.id ?? null);
  const counts = startingCounts(rules, index);
  const bags: Record<string, readonly string[]> = {};
  for (const { id, contents } of rules.bags) bags[id] = contents.slice();
  return {
    hp: startingHp(rules, form, power),
    power,
    form,
    knockedOut: false,
    counts,
    retired: NONE,
    turned: NONE,
    bags,
  };
}

export function startingHp(rules: PreparedFighter, form: string | null, power: number): number {
  const track = trackOf(rules, form);
  if (!track) return 0;
  return track.start === 'power' ? Math.max(1, Math.min(power, track.max)) : track.start;
}

function tokenKindsOf(all: readonly PreparedFighter[]): List<TokenKind> {
  let kinds: List<TokenKind> = NONE;
  all.forEach((rules, owner) => {
    for (const { id, start, supply, absorbsAttack, defeat, index } of rules.tokens) {
      const hasId = (part: { id: string }): boolean => part.id === id;
      const isTaken = all.some((other) => other !== rules && (other.counters.some(hasId) || other.tokens.some(hasId)));
      const key = isTaken ? `${rules.id}/${id}` : id;
      kinds = added(kinds, { id, start, supply, absorbsAttack, defeat, index, owner, key });
    }
  });
  return kinds;
}

export const teamOf = ({ fighters }: Table, player: Player): Pair<InPlay> => [
  fighters[2 * player]!,
  fighters[2 * player + 1]!,
];

export function ownerOf({ fighters }: Table, player: Player, card: PreparedCard): InPlay {
  const first = fighters[2 * player]!;
  return first.id === card.owner ? first : first.partner;
}

/** `undefined` if the player has no such card. */
export function findCard(table: Table, player: Player, id: CardId, starred = false): PreparedCard | undefined {
  const isIt = (card: PreparedCard): boolean => card.id === id && card.starred === starred;
  const [first, second] = teamOf(table, player);
  return first.rules.cards.find(isIt) ?? second.rules.cards.find(isIt);
}

export const startingCardOf = ({ rules }: InPlay): PreparedCard => rules.cards[0]!;

/** A player's 18 cards that are not starred, unshuffled. */
export function buildCardsOf(table: Table, player: Player): PreparedCard[] {
  const first = table.fighters[2 * player]!;
  const cards = first.rules.buildCards.slice();
  for (const card of first.partner.rules.buildCards) cards.push(card);
  return cards;
}

export function refillBag(fighter: InPlay, id: string, contents: readonly string[]): void {
  const bags = { ...fighter.bags };
  bags[id] = contents;
  fighter.bags = bags;
}

/** All 20, the starred ones first. */
export const allCardsOf = (table: Table, player: Player): PreparedCard[] => [
  ...teamOf(table, player).map(startingCardOf),
  ...buildCardsOf(table, player),
];

export const isTurned = (owner: InPlay, card: PreparedCard): boolean =>
  card.back !== null && owner.turned.includes(card.id);

export const shownHp = ({ hp, knockedOut }: Pick<Pieces, 'hp' | 'knockedOut'>): number =>
  knockedOut ? 0 : Math.max(0, hp);

export const isKo = ({ rules, hp, form, knockedOut }: InPlay): boolean =>
  knockedOut || (hp <= 0 && trackOf(rules, form) !== undefined);

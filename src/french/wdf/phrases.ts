// How French names the things in a duel. It follows the card game's French edition, which leaves Deck, LP, ATK, DEF
// and the names of the phases in English.
import type { Complete } from '../../core/language.js';
import type {
  BattlePosition,
  CardFace,
  CardKind,
  Phase,
  Place,
  Seat,
  Team,
  WdfEvent,
  WdfLanguage,
  WdfWords,
  Zone,
} from '../../wdf/index.js';
import { à, counted, de, figure, quoted, wordFor } from '../grammar.js';

export type French = Complete<WdfLanguage>;

export type EventOf<Type extends WdfEvent['type']> = WdfEvent & { readonly type: Type };

/** Each is feminine, and that edition does not elide: « la End Phase ». */
export const PHASES: Readonly<Record<Phase, string>> = {
  draw: 'Draw Phase',
  standby: 'Standby Phase',
  main1: 'Main Phase 1',
  battle: 'Battle Phase',
  main2: 'Main Phase 2',
  end: 'End Phase',
};

export const POSITIONS: Readonly<Record<BattlePosition, string>> = {
  attack: 'Position d’Attaque',
  defense: 'Position de Défense',
  set: 'Position de Défense face verso',
};

export const lp = (count: number): string => counted(count, 'LP', 'LP');

export const damage = (count: number): string => `${counted(count, 'point')} de dommages`;

export const cards = (count: number): string => (count === 1 ? 'une carte' : counted(count, 'carte'));

/** A counter's name without the word itself, which players may have typed in either language. */
export const counterKind = (name: string): string => name.replace(/^compteurs? | counters?$/i, '');

/** « 2 Compteurs Magie ». */
export const counters = (count: number, name: string): string => `${counted(count, 'Compteur')} ${counterKind(name)}`;

export const tossResult = (result: 'heads' | 'tails' | number): string =>
  typeof result === 'number' ? figure(result) : { heads: 'face', tails: 'pile' }[result];

// Players and teams. The seat helpers are repeated here, so that importing French does not bundle the engine.

const PARTNERS = { A1: 'A2', A2: 'A1', B1: 'B2', B2: 'B1' } as const;

export const partnerOf = (seat: Seat): Seat => PARTNERS[seat];

export const teamOf = (seat: Seat): Team => (seat === 'A1' || seat === 'A2' ? 'A' : 'B');

export const rivalOf = (team: Team): Team => (team === 'A' ? 'B' : 'A');

/** « l’équipe Heels » is feminine singular whatever the name. A team with no name is "Team A" or "Team B" in a view. */
export function teamName(team: Team, words: WdfWords): string {
  const name = words.name(team);
  return `l’équipe ${name === `Team ${team}` ? team : name.replace(/^(l[’'])?[ée]quipe /i, '')}`;
}

/** « d’Ann », « de l’équipe Heels ». */
export const whose = (who: Seat | Team, words: WdfWords): string =>
  de(who === 'A' || who === 'B' ? teamName(who, words) : words.name(who));

// Cards. The gender of a card's name is unknown, so a noun goes before the name when another word must agree with it.

/** What the event says a card is, for use when its face is hidden or gives no kind. */
export type CardCategory = 'card' | 'monster' | 'token';

/** `e` is the ending of a participle that agrees with it. */
interface Noun {
  readonly text: string;
  readonly e: '' | 'e';
}

const NOUNS: Readonly<Record<CardCategory | CardKind, Noun>> = {
  card: { text: 'carte', e: 'e' },
  token: { text: 'Jeton', e: '' },
  monster: { text: 'monstre', e: '' },
  'extra-monster': { text: 'monstre', e: '' },
  'link-monster': { text: 'Monstre Lien', e: '' },
  spell: { text: 'Magie', e: 'e' },
  'field-spell': { text: 'Magie de Terrain', e: 'e' },
  trap: { text: 'Piège', e: '' },
};

/**
 * « la Magie « Raigeki » », « le monstre n° 123 » or « une carte »: the fullest known description, as a verb's subject.
 */
export function cardNoun(face: CardFace | null, words: WdfWords, sort: CardCategory = 'card'): Noun {
  const { text, e } = NOUNS[face?.kind && sort !== 'token' ? face.kind : sort];
  const name = words.card(face);
  const label = name === undefined ? face?.passcode !== undefined && `n°\u00a0${face.passcode}` : quoted(name);
  return { text: label ? `${e ? 'la' : 'le'} ${text} ${label}` : `un${e} ${text}`, e };
}

/** A card's name without a noun before it, for use where no other word must agree with it. */
export function cardName(face: CardFace | null, words: WdfWords, sort?: CardCategory): string {
  const name = words.card(face);
  return name === undefined ? cardNoun(face, words, sort).text : quoted(name);
}

// Zones and piles, with the preposition that each takes.

const ZONES: Readonly<Record<Zone, string>> = {
  monster: 'la Zone Monstre Main',
  'spell-trap': 'la Zone Magie & Piège',
  graveyard: 'le Cimetière',
  banished: 'les cartes bannies',
  hand: 'la main',
  deck: 'le Deck',
  'extra-deck': 'l’Extra Deck',
  material: 'les Matériels d’un Monstre Xyz',
  out: 'les cartes hors jeu',
};

export const NAMED_SLOTS = { extra: 'la Zone Monstre Extra', field: 'la Zone Terrain' } as const;

export const zoneName = (zone: Zone): string => wordFor(zone, ZONES) ?? 'une autre zone';

/** « la main d’Ann », « le Cimetière de l’équipe Heels ». */
export function placeName({ zone, seat, slot = null }: Omit<Place, 'slot'> & Partial<Place>, words: WdfWords): string {
  const name = typeof slot === 'string' ? NAMED_SLOTS[slot] : zoneName(zone);
  if (zone === 'material' || zone === 'out') return name;
  const isShared = zone === 'spell-trap' || zone === 'graveyard' || zone === 'banished';
  return `${name} ${whose(isShared ? teamOf(seat) : seat, words)}`;
}

/** « dans la main », « au Cimetière », « parmi les cartes bannies ». */
export function inside(zone: Zone, name: string): string {
  if (zone === 'graveyard') return à(name);
  return `${name.startsWith('les ') ? 'parmi' : 'dans'} ${name}`;
}

export const inPlace = (place: Place, words: WdfWords): string => inside(place.zone, placeName(place, words));

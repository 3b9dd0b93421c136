// Zones and piles, with the preposition that each takes.
import type { Place, WdfWords, Zone } from '../../wdf/index.js';
import { à, wordFor } from '../grammar.js';
import { teamOf, whose } from './people.js';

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

import type { Seat, Team } from '../duel/seats.js';
import type { WdfEvent } from '../events.js';
import type { CardFace, CardKind } from '../field/card.js';
import type { WdfView } from '../game/view-types.js';

export type EventOf<Type extends WdfEvent['type']> = Extract<WdfEvent, { type: Type }>;

/** What each seat and team is called. */
export type Names = Readonly<Record<Seat | Team, string>>;

export function namesIn({ teams: { A, B }, players: { A1, A2, B1, B2 } }: Pick<WdfView, 'teams' | 'players'>): Names {
  return { A: A.name, B: B.name, A1: A1.name, A2: A2.name, B1: B1.name, B2: B2.name };
}

/** "Ann's", "Heels'". */
export const possessive = (name: string): string => (name.endsWith('s') ? `${name}'` : `${name}'s`);

/** "8,000", whatever the locale. */
export const figure = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

const KINDS: Readonly<Record<CardKind, string>> = {
  monster: 'monster',
  'extra-monster': 'monster',
  'link-monster': 'Link Monster',
  spell: 'Spell',
  'field-spell': 'Field Spell',
  trap: 'Trap',
};

/** A card by its name, or by as much as is known of it. `sort` is what the event itself says that it is. */
export function cardName(face: CardFace | null, sort = 'card', whose?: string): string {
  const noun = face?.kind && sort !== 'Token' ? KINDS[face.kind] : sort;
  const known = face?.name ?? (face?.passcode === undefined ? undefined : `${noun} #${face.passcode}`);
  return whose === undefined ? (known ?? `a ${noun}`) : `${possessive(whose)} ${known ?? noun}`;
}

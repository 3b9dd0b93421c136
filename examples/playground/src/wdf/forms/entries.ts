// Plays that bring a card into play. Without a `card`, the referee describes one from the table.
import { partnerOf } from 'tag-team-rules/wdf';
import type { BattlePosition, CardRef, CardView, MoveAction, Seat, Slot, WdfView } from 'tag-team-rules/wdf';
import { SEATS } from '../seats';
import { flag, many, rare, select, type Answers, type Field, type Form } from './form';
import {
  BY_EFFECT,
  cardOptions,
  faceOf,
  KIND,
  MONSTER_FACE,
  monstersOf,
  NAME,
  playForm,
  POSITIONS,
  seatField,
  slotField,
  slotOf,
  STATS,
} from './parts';

/** Where a play starts from: who makes it, with which card, and the zone that was tapped. */
export interface Origin {
  readonly view: WdfView;
  readonly actor: Seat;
  readonly card?: CardView;
  readonly slot?: Slot;
}

/** A card that the duel already knows the kind of needs no description. */
const describing = (card: CardView | undefined, fields: Field[]) =>
  card && (!card.face || card.face.kind) ? [] : fields;
const naming = (card: CardView | undefined, answers: Answers) =>
  card ? { card: card.id, details: faceOf(answers) } : { card: faceOf(answers) };

export function normalSummon({ view, actor, card, slot }: Origin): Form {
  const fields = [
    ...describing(card, MONSTER_FACE),
    flag('set', 'Set face-down'),
    many('tributes', 'Tributes', cardOptions(view, monstersOf(view, [actor, partnerOf(actor)]))),
    slotField(slot),
    ...rare(BY_EFFECT),
  ];
  return playForm(view, actor, 'Normal Summon or Set', fields, (player, answers) => ({
    type: 'normal-summon',
    player,
    ...naming(card, answers),
    set: answers.flag('set'),
    tributes: answers.list('tributes'),
    slot: slotOf(answers),
    byEffect: answers.flag('byEffect'),
  }));
}

export function specialSummon({ view, actor, card, slot }: Origin): Form {
  const fields = [
    ...describing(card, MONSTER_FACE),
    select('position', 'Position', POSITIONS),
    many('materials', 'Materials', cardOptions(view, monstersOf(view, SEATS))),
    flag('xyz', 'Attach the materials (Xyz)'),
    slotField(slot),
    ...rare(seatField(view, 'Into the zones of')),
  ];
  return playForm(view, actor, 'Special Summon', fields, (player, answers) => ({
    type: 'special-summon',
    player,
    ...naming(card, answers),
    position: answers.text<BattlePosition>('position'),
    materials: answers.list('materials'),
    xyz: answers.flag('xyz'),
    seat: answers.text<Seat>('seat'),
    slot: slotOf(answers),
  }));
}

export function makeToken({ view, actor, slot }: Origin): Form {
  const position = select('position', 'Position', { defense: 'Defense', attack: 'Attack' });
  const fields = [NAME, ...STATS, position, slotField(slot), ...rare(seatField(view, 'Into the zones of'))];
  return playForm(view, actor, 'Make a Token', fields, (player, answers) => ({
    type: 'make-token',
    player,
    details: faceOf(answers),
    position: answers.text<'attack' | 'defense'>('position'),
    seat: answers.text<Seat>('seat'),
    slot: slotOf(answers),
  }));
}

export function spellOrTrap(type: 'set-card' | 'activate', { view, actor, card, slot }: Origin): Form {
  const fields = [...describing(card, [NAME, KIND, ...rare(flag('pendulum', 'Pendulum Monster'))]), slotField(slot)];
  return playForm(view, actor, type === 'activate' ? 'Activate' : 'Set a Spell or Trap', fields, (player, answers) => ({
    type,
    player,
    ...naming(card, answers),
    slot: slotOf(answers),
  }));
}

const DESTINATIONS: Record<MoveAction['to'], string> = {
  graveyard: 'Graveyard',
  banished: 'Banished',
  hand: 'Hand',
  deck: 'Deck',
  'extra-deck': 'Extra Deck',
  monster: 'Monster Zone',
  'spell-trap': 'Spell and Trap Zone',
};

export function move({ view, actor }: Origin, title: string, card?: CardRef): Form {
  const fields = [
    ...(card ? [] : MONSTER_FACE),
    select('to', 'To', DESTINATIONS),
    slotField(),
    ...rare(
      seatField(view, 'Into the zones of'),
      select('facing', 'Facing', { '': 'As usual', up: 'Face-up', down: 'Face-down' }),
      flag('bottom', 'To the bottom'),
    ),
  ];
  return playForm(view, actor, title, fields, (player, answers) => ({
    type: 'move',
    player,
    card: card ?? faceOf(answers),
    to: answers.text<MoveAction['to']>('to') ?? 'graveyard',
    seat: answers.text<Seat>('seat'),
    slot: slotOf(answers),
    faceUp: answers.text('facing') ? answers.text('facing') === 'up' : undefined,
    bottom: answers.flag('bottom'),
  }));
}

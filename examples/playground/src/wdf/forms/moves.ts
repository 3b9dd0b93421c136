// Plays that place, move or show a card of any kind.
import type { MoveAction, Seat } from 'tag-team-rules/wdf';
import { monstersOf } from '../field/cards';
import { SEATS } from '../seats';
import { KIND, NAME, PENDULUM, STATS } from './faces';
import { flag, rare, select, type Form } from './form';
import { cardOf, describing, type Origin } from './origin';
import { BY_EFFECT, cardOptions, seatField, slotField, slotOf } from './parts';
import { describedFirst, playForm } from './play-form';

const BRIEF_FACE = [NAME, ...rare(...STATS, KIND, PENDULUM)];

const DESTINATIONS: Record<MoveAction['to'], string> = {
  graveyard: 'Graveyard',
  banished: 'Banished',
  hand: 'Hand',
  deck: 'Deck',
  'extra-deck': 'Extra Deck',
  monster: 'Monster Zone',
  'spell-trap': 'Spell and Trap Zone',
};

export function move(origin: Origin, title: string): Form {
  const { tapped } = origin;
  const fields = [
    ...describing(origin, BRIEF_FACE),
    { ...select('to', 'To', DESTINATIONS), initial: tapped?.zone },
    slotField(origin, tapped?.zone),
    seatField(origin, 'Into the zones or hand of'),
    ...rare(
      select('facing', 'Facing', { '': 'As usual', up: 'Face-up', down: 'Face-down' }),
      flag('bottom', 'To the bottom'),
      BY_EFFECT,
    ),
  ];
  const form = playForm(origin, title, fields, (player, answers) => ({
    type: 'move',
    player,
    card: cardOf(origin, answers),
    to: answers.text<MoveAction['to']>('to') ?? 'graveyard',
    seat: answers.text<Seat>('seat'),
    slot: slotOf(answers),
    faceUp: answers.text('facing') ? answers.text('facing') === 'up' : undefined,
    bottom: answers.flag('bottom'),
    byEffect: answers.flag('byEffect'),
  }));
  return describedFirst(origin, form);
}

export function reveal(origin: Origin, title = 'Reveal'): Form {
  const form = playForm(origin, title, describing(origin, BRIEF_FACE), (player, answers) => ({
    type: 'reveal',
    player,
    card: cardOf(origin, answers),
  }));
  return describedFirst(origin, form);
}

/** No form while there is no monster to put the card on. */
export function attach(origin: Origin): Form[] {
  const { view, card } = origin;
  const hosts = monstersOf(view, SEATS).filter(({ id }) => id !== card);
  if (hosts.length === 0) return [];
  const fields = [...describing(origin, BRIEF_FACE), select('to', 'To', cardOptions(view, hosts))];
  const form = playForm(origin, 'Attach as material', fields, (player, answers) => ({
    type: 'attach',
    player,
    card: cardOf(origin, answers),
    to: answers.text('to') ?? '',
  }));
  return [describedFirst(origin, form)];
}

// The lines about markers and pieces, which depend on how they moved.
import type { EventWords } from '../../tag-team/index.js';
import { allOf, counted, de, figure, quoted } from '../grammar.js';
import { acts, hp, power, tokens, type EventOf } from './terms.js';

export function markerLine({ fighter, from, to, net, stopped }: EventOf<'marker-moved'>, words: EventWords): string {
  const who = words.fighter(fighter);
  if (from === to) {
    const why = net === 0 ? 'pertes et soins se compensent' : `tout en ${net > 0 ? 'haut' : 'bas'} de la piste de vie`;
    return `${acts(who, 'reste')} à ${hp(to)} (${why})`;
  }
  const move = `${acts(who, to < from ? 'tombe' : 'remonte')} de ${figure(from)} à ${hp(to)}`;
  if (!stopped) return move;
  const moved = Math.abs(to - from);
  const cutShort = moved < Math.abs(net) ? ` après ${counted(moved, 'case')} sur ${figure(Math.abs(net))}` : '';
  return `${move} (un Stop arrête le marqueur${cutShort})`;
}

export function ignoredLine({ fighter, loss, heal }: EventOf<'health-ignored'>, words: EventWords): string {
  const ignored = [loss > 0 ? [`une perte de ${hp(loss)}`] : [], heal > 0 ? [`un soin de ${hp(heal)}`] : []].flat();
  return `${acts(words.fighter(fighter), 'ignore')} ${allOf(ignored)}`;
}

export function powerLine({ fighter, from, to }: EventOf<'power-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const changes = to > from ? acts(who, 'gagne') : acts(who, 'perd', 'perdent');
  return `${changes} ${power(Math.abs(to - from))}, pour un total de ${figure(to)}`;
}

export function counterLine({ fighter, counter, from, to }: EventOf<'counter-changed'>, words: EventWords): string {
  const who = words.fighter(fighter);
  const name = words.counter(fighter, counter);
  const change = Math.abs(to - from);
  const total = from > 0 && to > 0 ? `, pour un total de ${figure(to)}` : '';
  switch (words.counterKind(fighter, counter)) {
    case 'track':
      return `Le compteur ${name} ${de(who)} passe de ${figure(from)} à ${figure(to)}`;
    case 'planted':
      return to > from
        ? `${acts(who, 'pose')} ${tokens(change, 'face cachée')}${total}`
        : `${acts(who, 'retourne')} ${counted(change, 'jeton posé', 'jetons posés')}${to > 0 ? `\u00a0; il en reste ${figure(to)}` : ''}`;
    case 'token':
      return `${to > from ? acts(who, 'reçoit', 'reçoivent') : acts(who, 'perd', 'perdent')} ${tokens(change, name)}${total}`;
  }
}

export function formLine(event: EventOf<'form-changed'>, words: EventWords): string {
  const { fighter, from, to } = event;
  const who = words.fighter(fighter);
  const form = (id: string | null): string => (id === null ? 'forme' : `forme ${words.form(fighter, id)}`);
  if (to === null) return `La ${form(from)} ${de(who)} quitte définitivement le jeu`;
  const change = from === null ? acts(who, 'prend', 'prennent') : `${acts(who, 'passe')} de la ${form(from)} à`;
  return `${change} la ${form(to)}, avec ${hp(event.hp)}`;
}

/** What a token with no name does is told by the events that follow. */
export function unleashLine({ fighter, bag, token }: EventOf<'unleashed'>, words: EventWords): string {
  const name = words.bagToken(fighter, bag, token);
  const unleashes = acts(words.fighter(fighter), 'déclenche');
  const kind = `jeton ${words.bag(fighter, bag)}`;
  return name === undefined ? `${unleashes} un ${kind}` : `${unleashes} le ${kind} ${quoted(name)}`;
}

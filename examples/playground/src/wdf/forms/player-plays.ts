import { teamOf, type Seat, type WdfView } from 'tag-team-rules/wdf';
import { rivalOf } from '../seats';
import { makeToken, move, normalSummon, specialSummon, spellOrTrap } from './entries';
import { confirmation, number, type Form } from './form';
import { playForm } from './parts';

/** An attack with no cards named, for a table that keeps its own field. */
export function attack(view: WdfView, player: Seat): Form {
  const target = view.teams[rivalOf(teamOf(player))].active;
  return {
    title: 'Attack',
    note: `${view.players[player].name} attacks ${view.players[target].name}.`,
    fields: [{ ...number('damage', 'Damage'), hint: '0' }],
    build: (answers) => ({ type: 'attack', player, target, damage: answers.number('damage') ?? 0 }),
  };
}

/** What a player can do with no card picked. */
export function playerPlays(view: WdfView, player: Seat): Form[] {
  const origin = { view, actor: player };
  const described = [
    normalSummon(origin),
    specialSummon(origin),
    spellOrTrap('set-card', origin),
    spellOrTrap('activate', origin),
    move(origin, 'Discard or mill a card'),
  ];
  return [
    attack(view, player),
    ...(view.hasDecks ? [] : described),
    makeToken(origin),
    confirmation('Hot Tag', { type: 'hot-tag', player }),
    confirmation('End the turn', { type: 'end-turn', player }),
    confirmation('Concede', { type: 'concede', player }),
  ];
}

/** What an effect can do to a player's Deck or hand, unseen. */
export function deckPlays(view: WdfView, seat: Seat): Form[] {
  const actor = view.teams[teamOf(seat)].active;
  return [
    playForm(view, actor, 'Draw', [{ ...number('count', 'Cards'), hint: '1' }], (player, answers) => ({
      type: 'draw',
      player,
      seat,
      count: answers.number('count'),
    })),
    {
      ...playForm(view, actor, 'Search the Deck', [], (player) => ({ type: 'search', player, seat })),
      note: `${view.players[seat].name}’s Deck will be listed with their secrets, until a shuffle or the end of the turn.`,
    },
    playForm(view, actor, 'Shuffle', [], (player) => ({ type: 'shuffle', player, seat })),
    playForm(view, actor, 'Reveal the top card', [], (player) => ({ type: 'reveal', player, card: { top: seat } })),
    move({ view, actor }, 'Move the top card', { top: seat }),
    move({ view, actor }, 'Discard at random', { random: seat }),
  ];
}

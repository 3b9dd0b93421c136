// What an effect can do to a player's Deck, hand or Extra Deck, unseen.
import { teamOf, type CardRef, type Seat, type WdfView } from 'tag-team-rules/wdf';
import { number, select, type Answers, type Form } from './form';
import { attach, move, reveal } from './moves';
import type { Origin } from './origin';
import { playForm } from './play-form';
import { activate, setCard } from './spells';
import { normalSummon, specialSummon } from './summons';

const COUNT = { ...number('count', 'Cards'), hint: '1' };
const countOf = (answers: Answers) => answers.number('count') ?? 1;
const originOf = (view: WdfView, seat: Seat, card?: CardRef): Origin => ({
  view,
  actor: view.teams[teamOf(seat)].active,
  card,
});

export function deckPlays(view: WdfView, seat: Seat): Form[] {
  const origin = originOf(view, seat);
  const { name, deck } = view.players[seat];
  const pile = select('zone', 'Show their', { hand: 'Hand', 'extra-deck': 'Extra Deck' });
  return [
    {
      ...playForm(origin, 'Draw', [COUNT], (player, answers) => ({
        type: 'draw',
        player,
        seat,
        count: countOf(answers),
      })),
      warning: (answers) =>
        countOf(answers) > deck.count
          ? `${name}’s Deck has only ${deck.count} left. This draw eliminates them.`
          : undefined,
    },
    {
      ...playForm(origin, 'Search the Deck', [], (player) => ({ type: 'search', player, seat })),
      note: `${name}’s Deck will be listed with their secrets, until a shuffle or the end of the turn.`,
    },
    playForm(origin, 'Shuffle', [], (player) => ({ type: 'shuffle', player, seat })),
    excavate(view, seat),
    playForm(origin, 'Show the other team', [pile], (player, answers) => ({
      type: 'show',
      player,
      seat,
      zone: answers.text<'hand' | 'extra-deck'>('zone') ?? 'hand',
    })),
    reveal(originOf(view, seat, { top: seat }), 'Reveal the top card'),
    move(originOf(view, seat, { top: seat }), 'Move the top card'),
    move(originOf(view, seat, { random: seat }), 'Discard at random'),
  ];
}

export const excavate = (view: WdfView, seat: Seat): Form =>
  playForm(originOf(view, seat), 'Excavate', [COUNT], (player, answers) => ({
    type: 'excavate',
    player,
    seat,
    count: countOf(answers),
  }));

/** Each card that can be named without being seen, with all that can be done to it. */
export function unseenCards(view: WdfView, seat: Seat): { title: string; forms: Form[] }[] {
  const cards: Record<string, CardRef> = {
    'Top of the Deck': { top: seat },
    'Bottom of the Deck': { bottom: seat },
    'Random from the hand': { random: seat },
    'Random from the Extra Deck': { random: seat, from: 'extra-deck' },
  };
  return Object.entries(cards).map(([title, card]) => {
    const origin = originOf(view, seat, card);
    const forms = [
      move(origin, 'Move'),
      reveal(origin),
      normalSummon(origin),
      specialSummon(origin),
      setCard(origin),
      activate(origin),
      ...attach(origin),
    ];
    return { title, forms: forms.map((form) => ({ ...form, note: `${view.players[seat].name}: ${title}` })) };
  });
}

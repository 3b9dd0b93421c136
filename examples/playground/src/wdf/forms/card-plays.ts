import { legalActions, teamOf, type CardView, type Place, type WdfView } from 'tag-team-rules/wdf';
import { findOnTable, monstersOf } from '../field/cards';
import { SEATS } from '../seats';
import { describe, fixTypo } from './descriptions';
import { number, select, text, type Form } from './form';
import { monsterPlays } from './monster-plays';
import { attach, move, reveal } from './moves';
import type { Origin } from './origin';
import { cardOptions } from './parts';
import { playForm } from './play-form';
import { activate, setCard } from './spells';
import { makeToken, normalSummon, specialSummon, xyzSummon } from './summons';

/** What could be done with a card, going by where it lies. The engine judges each when it is filled in. */
export function playsOf(view: WdfView, card: CardView, holderView: WdfView, tapped?: Place): Form[] {
  const { id, zone, seat, owner, face, faceUp, monster } = card;
  const known = face ?? findOnTable(holderView, id)?.face ?? {};
  // A player plays their own card, even from the bench. An effect on the card comes from the tagged-in player.
  const effect: Origin = {
    view,
    card: id,
    known,
    owner,
    from: zone,
    tapped,
    secrets: holderView,
    actor: view.teams[teamOf(seat)].active,
  };
  const own = zone === 'hand' || zone === 'monster' ? { ...effect, actor: seat } : effect;
  const mayBeMonster = face?.kind?.endsWith('monster') ?? true;
  const mayBeSpell = !face?.kind?.endsWith('monster');
  const discard = legalActions(holderView).find((action) => action.type === 'discard' && action.card === id);

  return [
    monster && monsterPlays(effect, card),
    discard && playForm(own, 'Discard for the hand limit', [], (player) => ({ type: 'discard', player, card: id })),
    zone === 'material' && playForm(effect, 'Detach', [], (player) => ({ type: 'detach', player, card: id })),
    (zone === 'hand' || monster) && mayBeMonster && normalSummon(own),
    zone !== 'spell-trap' && !monster && mayBeSpell && setCard(own),
    activate(own),
    zone === 'extra-deck' && face?.kind !== 'link-monster' && xyzSummon(own),
    !monster && mayBeMonster && specialSummon(own),
    move(effect, 'Destroy or move'),
    faceUp && (zone === 'monster' || zone === 'spell-trap') && counters(effect, card),
    faceUp && zone === 'spell-trap' && equip(effect, card),
    attach(effect),
    !faceUp && reveal(effect),
    describe(effect, card),
    fixTypo(effect, card),
  ].flatMap((forms) => forms || []);
}

/** What can be put in an empty zone without picking a card that the duel holds. */
export function zonePlays(view: WdfView, tapped: Place, secrets: WdfView): Form[] {
  const origin: Origin = { view, actor: tapped.seat, tapped, secrets };
  const described = (...forms: Form[]) => (view.hasDecks ? [] : forms);
  if (tapped.zone !== 'monster') return described(setCard(origin), activate(origin));
  if (tapped.slot === 'extra') {
    const fromExtraDeck: Origin = { ...origin, from: 'extra-deck' };
    return described(specialSummon(fromExtraDeck), xyzSummon(fromExtraDeck));
  }
  return [...described(normalSummon(origin), specialSummon(origin), xyzSummon(origin)), makeToken(origin)];
}

function equip(origin: Origin, { id }: CardView): Form {
  const wearers = monstersOf(origin.view, SEATS).filter(({ faceUp }) => faceUp);
  return playForm(origin, 'Equip', [select('to', 'To', cardOptions(origin.view, wearers))], (player, answers) => {
    const to = answers.text('to');
    return to ? { type: 'equip', player, card: id, to } : 'There is no face-up monster to equip.';
  });
}

function counters(origin: Origin, card: CardView): Form {
  const fields = [
    { ...text('counter', 'Counter'), initial: Object.keys(card.counters)[0], hint: 'Spell Counter, say' },
    select('way', 'Change', { add: 'Add', remove: 'Remove' }),
    { ...number('count', 'How many'), hint: '1' },
  ];
  return playForm(origin, 'Counters', fields, (player, answers) => {
    const name = answers.text('counter');
    const count = answers.number('count') ?? 1;
    const change = answers.text('way') === 'add' ? count : -count;
    return name ? { type: 'counters', player, card: card.id, name, change } : 'Name the counter.';
  });
}

import { teamOf, type Phase, type Seat, type WdfView } from 'tag-team-rules/wdf';
import { monstersOf } from '../field/cards';
import { rivalOf } from '../seats';
import { cardName, PHASES } from '../words';
import { excavate } from './deck-plays';
import { confirmation, flag, number, select, type Form } from './form';
import { move, reveal } from './moves';
import { BY_EFFECT } from './parts';
import { activate, setCard } from './spells';
import { makeToken, normalSummon, specialSummon, xyzSummon } from './summons';
import { toss } from './toss';

/** What a player can do with no card picked. */
export function playerPlays(view: WdfView, player: Seat, secrets: WdfView): Form[] {
  const origin = { view, actor: player, secrets };
  const described = [
    normalSummon(origin),
    specialSummon(origin),
    xyzSummon(origin),
    setCard(origin),
    activate(origin),
    move(origin, 'Discard or move a card'),
    move({ ...origin, from: 'deck' }, 'Mill a card'),
    excavate(view, player),
    reveal(origin),
  ];
  return [
    ...skipDraw(view, player),
    attack(view, player),
    ...(view.hasDecks ? [] : described),
    makeToken(origin),
    toss(player),
    confirmation('Hot Tag', { type: 'hot-tag', player }),
    enterPhase(player),
    endTurn(player),
    confirmation('Concede', { type: 'concede', player }),
  ];
}

/** An attack that names no cards, for players who track their own field. The engine trusts their report. */
function attack(view: WdfView, player: Seat): Form {
  const target = view.teams[rivalOf(teamOf(player))].active;
  const { name } = view.players[target];
  const guards = monstersOf(view, [target]).map(cardName).join(', ');
  return {
    title: 'Attack',
    note: `${view.players[player].name} attacks ${name}.`,
    fields: [{ ...number('damage', 'Damage'), hint: '0' }],
    build: (answers) => ({ type: 'attack', player, target, damage: answers.number('damage') ?? 0 }),
    warning: () =>
      guards
        ? `This attack goes past ${name}’s monsters: ${guards}. To battle one, tap the attacking monster.`
        : undefined,
  };
}

/** An effect skips a draw. The report is part of whatever would lead to that draw, so there is a form only then. */
function skipDraw({ phase, turnTeam, roll, waitingFor, players }: WdfView, player: Seat): Form[] {
  const title = 'Skip the draw';
  if (!turnTeam && roll?.first && waitingFor.includes(player)) {
    const note = `${players[player].name} starts for their team, and an effect skips the draw of turn 5.`;
    return [{ ...confirmation(title, { type: 'choose-start', player, starter: player, skipDraw: true }), note }];
  }
  if (phase !== 'tag-window' || turnTeam !== teamOf(player)) return [];
  const build: Form['build'] = (answers) =>
    answers.flag('tag')
      ? { type: 'tag', player, skipDraw: true }
      : { type: 'enter-phase', player, phase: 'standby', byEffect: true };
  return [{ title, fields: [flag('tag', 'The team tags first')], build }];
}

const enterPhase = (player: Seat): Form => ({
  title: 'Change phase by an effect',
  fields: [{ ...select('phase', 'Phase', PHASES), initial: 'standby' }],
  build: (answers) => ({
    type: 'enter-phase',
    player,
    phase: answers.text<Phase>('phase') ?? 'standby',
    byEffect: true,
  }),
});

const endTurn = (player: Seat): Form => ({
  title: 'End the turn',
  fields: [BY_EFFECT],
  build: (answers) => ({ type: 'end-turn', player, byEffect: answers.flag('byEffect') }),
});

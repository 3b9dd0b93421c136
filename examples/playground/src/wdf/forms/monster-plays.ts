import { teamOf, type BattlePosition, type CardView, type Seat, type WdfView } from 'tag-team-rules/wdf';
import { monstersOf } from '../field/cards';
import { rivalOf } from '../seats';
import { faceOf, MONSTER_FACE } from './faces';
import { flag, number, rare, seatOptions, select, type Form } from './form';
import { describing, type Origin } from './origin';
import { BY_EFFECT, cardOptions, POSITIONS } from './parts';
import { playForm } from './play-form';

/** What only a monster on the field can do, or have done to it. */
export function monsterPlays(origin: Origin, card: CardView): Form[] {
  const { view } = origin;
  const { id, seat } = card;
  const position = {
    ...select('position', 'Position', POSITIONS),
    initial: card.monster?.position === 'attack' ? 'defense' : 'attack',
  };
  const stats = [
    number('atk', 'New ATK'),
    number('def', 'New DEF'),
    number('level', 'New Level'),
    flag('restore', 'A blank one goes back to its printed value'),
  ];
  const rival = view.teams[rivalOf(teamOf(seat))].active;
  return [
    battle(view, card, rival),
    playForm(
      { view, actor: seat },
      'Change position',
      [...(card.faceUp ? [] : describing(origin, MONSTER_FACE)), position, BY_EFFECT],
      (player, answers) => ({
        type: 'change-position',
        player,
        card: id,
        details: faceOf(answers),
        position: answers.text<BattlePosition>('position') ?? 'attack',
        byEffect: answers.flag('byEffect'),
      }),
    ),
    playForm(origin, 'Change ATK, DEF or Level', stats, (player, answers) => {
      const [atk, def, level] = ['atk', 'def', 'level'].map(
        (stat) => answers.number(stat) ?? (answers.flag('restore') && null),
      );
      return atk === undefined && def === undefined && level === undefined
        ? 'Enter a value.'
        : { type: 'change-stats', player, card: id, atk, def, level };
    }),
    playForm(
      { view, actor: rival },
      'Change control',
      [{ ...select('seat', 'Goes to', seatOptions(view)), initial: rival }],
      (player, answers) => ({
        type: 'change-control',
        player,
        card: id,
        seat: answers.text<Seat>('seat'),
      }),
    ),
  ];
}

function battle(view: WdfView, attacker: CardView, rival: Seat): Form {
  const targets = monstersOf(view, [rival]);
  const fate = { '': 'As the battle decides', yes: 'Destroyed', no: 'Not destroyed' };
  const fields = [
    {
      ...select('defender', 'Target', { ...cardOptions(view, targets), '': `${view.players[rival].name}, directly` }),
      initial: targets[0]?.id ?? '',
    },
    ...rare(
      number('atk', 'Attacker’s ATK'),
      number('defenderAtk', 'Defender’s ATK'),
      number('defenderDef', 'Defender’s DEF'),
      flag('piercing', 'Piercing'),
      select('attackerFate', 'The attacker is', fate),
      select('defenderFate', 'The defender is', fate),
      number('attackerDamage', 'Damage to the attacking player'),
      number('defenderDamage', 'Damage to the defending player'),
      BY_EFFECT,
    ),
  ];
  return playForm({ view, actor: attacker.seat }, 'Battle', fields, (player, answers) => {
    const destroyed = (name: string) => (answers.text(name) ? answers.text(name) === 'yes' : undefined);
    return {
      type: 'battle',
      player,
      attacker: attacker.id,
      defender: answers.text('defender'),
      atk: answers.number('atk'),
      defenderAtk: answers.number('defenderAtk'),
      defenderDef: answers.number('defenderDef'),
      piercing: answers.flag('piercing'),
      destroy: { attacker: destroyed('attackerFate'), defender: destroyed('defenderFate') },
      damage: { attacker: answers.number('attackerDamage'), defender: answers.number('defenderDamage') },
      byEffect: answers.flag('byEffect'),
    };
  });
}

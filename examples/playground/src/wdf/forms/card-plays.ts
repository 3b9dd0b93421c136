import { legalActions, teamOf, type BattlePosition, type CardView, type Seat, type WdfView } from 'tag-team-rules/wdf';
import { rivalOf, SEATS } from '../seats';
import { move, normalSummon, specialSummon, spellOrTrap } from './entries';
import { confirmation, flag, number, rare, seatOptions, select, type Form } from './form';
import { BY_EFFECT, cardOptions, faceOf, MONSTER_FACE, monstersOf, playForm, POSITIONS } from './parts';

/** What could be done with a card, going by where it lies. The engine judges each when it is filled in. */
export function playsOf(view: WdfView, card: CardView, holderView: WdfView): Form[] {
  const { id, zone, seat, face } = card;
  const { active } = view.teams[teamOf(seat)];
  // A player's own card is played by them, even from the bench; an effect on it comes from whoever is in.
  const own = { view, card, actor: zone === 'hand' || zone === 'monster' ? seat : active };
  const effect = { view, card, actor: active };
  const hosts = monstersOf(view, SEATS).filter((host) => host.id !== id);
  const mayBeMonster = face?.kind?.endsWith('monster') ?? true;
  const mayBeSpell = !face?.kind?.endsWith('monster');
  const discard = legalActions(holderView).find((action) => action.type === 'discard' && action.card === id);

  return [
    ...(card.monster ? monsterPlays(view, card, active) : []),
    discard && confirmation('Discard for the hand limit', discard),
    zone === 'material' && playForm(view, active, 'Detach', [], (player) => ({ type: 'detach', player, card: id })),
    zone === 'hand' && mayBeMonster && normalSummon(own),
    zone === 'hand' && mayBeSpell && spellOrTrap('set-card', own),
    spellOrTrap('activate', own),
    !card.monster && mayBeMonster && specialSummon(own),
    move(effect, 'Destroy or move', id),
    hosts.length > 0 &&
      playForm(
        view,
        active,
        'Attach as material',
        [select('to', 'To', cardOptions(view, hosts))],
        (player, answers) => ({
          type: 'attach',
          player,
          card: id,
          to: answers.text('to') ?? '',
        }),
      ),
    !card.faceUp && playForm(view, active, 'Reveal', [], (player) => ({ type: 'reveal', player, card: id })),
  ].filter((form) => typeof form === 'object');
}

function monsterPlays(view: WdfView, card: CardView, active: Seat): Form[] {
  const { id, seat } = card;
  const position = {
    ...select('position', 'Position', POSITIONS),
    initial: card.monster?.position === 'attack' ? 'defense' : 'attack',
  };
  const stats = [
    number('atk', 'New ATK'),
    number('def', 'New DEF'),
    flag('restore', 'A blank one goes back to its printed value'),
  ];
  const rival = view.teams[rivalOf(teamOf(seat))].active;
  return [
    battle(view, card, rival),
    playForm(
      view,
      seat,
      'Change position',
      [position, BY_EFFECT, ...(card.faceUp ? [] : rare(...MONSTER_FACE))],
      (player, answers) => ({
        type: 'change-position',
        player,
        card: id,
        details: faceOf(answers),
        position: answers.text<BattlePosition>('position') ?? 'attack',
        byEffect: answers.flag('byEffect'),
      }),
    ),
    playForm(view, active, 'Change ATK or DEF', stats, (player, answers) => {
      const [atk, def] = ['atk', 'def'].map((stat) => answers.number(stat) ?? (answers.flag('restore') && null));
      return atk === undefined && def === undefined
        ? 'Enter a value.'
        : { type: 'change-stats', player, card: id, atk, def };
    }),
    playForm(
      view,
      rival,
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
  return playForm(view, attacker.seat, 'Battle', fields, (player, answers) => {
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

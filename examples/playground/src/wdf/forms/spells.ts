// Setting and activating cards.
import { teamOf } from 'tag-team-rules/wdf';
import { KIND, NAME, PENDULUM } from './faces';
import { flag, only, rare, type Answers, type Form } from './form';
import { describing, faceSoFar, nameIsEnough, naming, type Origin } from './origin';
import { BY_EFFECT, slotField, slotOf } from './parts';
import { playForm } from './play-form';

/** The outer two Spell and Trap Zones. */
const PENDULUM_ZONES = [0, 4];

export function setCard(origin: Origin): Form {
  const fields = [
    ...describing(origin, [NAME, KIND, ...rare(PENDULUM)]),
    slotField(origin, 'spell-trap'),
    ...rare(BY_EFFECT),
  ];
  return playForm(origin, 'Set a Spell or Trap', fields, (player, answers) => ({
    type: 'set-card',
    player,
    ...naming(origin, answers),
    slot: slotOf(answers),
    byEffect: answers.flag('byEffect'),
  }));
}

export function activate(origin: Origin): Form {
  const isFromHand = (answers: Answers) => (origin.card ? origin.from : (answers.text('from') ?? 'hand')) === 'hand';
  const isPendulumInHand = (answers: Answers) => isFromHand(answers) && faceSoFar(origin, answers).pendulum === true;
  const fields = [
    ...describing(origin, [NAME, KIND, PENDULUM]),
    ...only(isPendulumInHand, flag('stays', 'Its monster effect: it stays in the hand')),
    ...only((answers) => !(isPendulumInHand(answers) && answers.flag('stays')), slotField(origin, 'spell-trap')),
    ...rare(BY_EFFECT),
  ];
  return playForm(origin, 'Activate', fields, (player, answers) => {
    const { kind, pendulum } = faceSoFar(origin, answers);
    // The kind decides whether the card leaves the hand. The engine would take an unknown card for a Spell or Trap.
    if (isFromHand(answers) && !kind && !pendulum) {
      if (!nameIsEnough(origin))
        return 'Choose its kind: a Spell or Trap takes a zone, and a monster stays in the hand.';
      if (!answers.text('name')) return 'Name the card.';
    }
    let slot = slotOf(answers);
    if (slot === undefined && isPendulumInHand(answers) && !answers.flag('stays')) {
      slot = PENDULUM_ZONES.find((zone) => !origin.view.teams[teamOf(player)].spellTraps[zone]);
      if (slot === undefined) return 'Both Pendulum Zones are taken.';
    }
    return { type: 'activate', player, ...naming(origin, answers), slot, byEffect: answers.flag('byEffect') };
  });
}

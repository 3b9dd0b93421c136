// Plays that bring a monster to the field.
import { partnerOf, type BattlePosition, type Seat } from 'tag-team-rules/wdf';
import { monstersOf } from '../field/cards';
import { SEATS } from '../seats';
import { faceOf, isXyz, KIND, MONSTER_FACE, NAME, PENDULUM, STATS } from './faces';
import { flag, many, only, rare, select, type Answers, type Field, type Form } from './form';
import { describing, faceSoFar, naming, type Origin } from './origin';
import { BY_EFFECT, cardOptions, POSITIONS, seatField, slotField, slotOf } from './parts';
import { playForm } from './play-form';

const THEIR_MATERIALS = { '': 'As usual', keep: 'Are attached too', drop: 'Go to the Graveyard' };

const placeFields = (origin: Origin) => [slotField(origin, 'monster'), seatField(origin)];
const placeOf = (answers: Answers) => ({ seat: answers.text<Seat>('seat'), slot: slotOf(answers) });

export function normalSummon(origin: Origin): Form {
  const { view, actor } = origin;
  // An effect can take Tributes from the other side as well.
  const own = [actor, partnerOf(actor)];
  const rivals = SEATS.filter((seat) => !own.includes(seat));
  const fields = [
    ...describing(origin, MONSTER_FACE),
    flag('set', 'Set face-down'),
    many('tributes', 'Tributes', cardOptions(view, monstersOf(view, own))),
    ...placeFields(origin),
    ...rare(BY_EFFECT, many('rivalTributes', 'Opposing Tributes', cardOptions(view, monstersOf(view, rivals)))),
  ];
  return playForm(origin, 'Normal Summon or Set', fields, (player, answers) => ({
    type: 'normal-summon',
    player,
    ...naming(origin, answers),
    ...placeOf(answers),
    set: answers.flag('set'),
    tributes: ['tributes', 'rivalTributes'].flatMap((name) => answers.list(name) ?? []),
    byEffect: answers.flag('byEffect'),
  }));
}

export function specialSummon(origin: Origin): Form {
  // An Xyz Monster that comes back from the Graveyard, say, is not Xyz Summoned.
  const attaches = (answers: Answers) =>
    isXyz(answers) ||
    (!origin.card &&
      !['graveyard', 'banished'].includes(answers.text('from') ?? '') &&
      faceSoFar(origin, answers).subtype === 'xyz');
  return summonWithMaterials(origin, 'Special Summon', [NAME, ...STATS, KIND, ...rare(PENDULUM)], attaches);
}

export const xyzSummon = (origin: Origin): Form =>
  summonWithMaterials(
    origin,
    'Xyz Summon',
    [NAME, ...STATS, ...rare({ ...KIND, initial: 'xyz' }, PENDULUM)],
    () => true,
  );

function summonWithMaterials(
  origin: Origin,
  title: string,
  face: readonly Field[],
  attaches: (answers: Answers) => boolean,
): Form {
  const monsters = cardOptions(origin.view, monstersOf(origin.view, SEATS));
  const fields = [
    ...describing(origin, face),
    select('position', 'Position', POSITIONS),
    ...only(attaches, many('materials', 'Materials to attach', monsters)),
    ...only((answers) => !attaches(answers), many('materials', 'Materials to give up', monsters)),
    ...placeFields(origin),
    ...rare(...only(attaches, select('theirMaterials', 'Their own materials', THEIR_MATERIALS))),
  ];
  return playForm(origin, title, fields, (player, answers) => ({
    type: 'special-summon',
    player,
    ...naming(origin, answers),
    ...placeOf(answers),
    position: answers.text<BattlePosition>('position'),
    materials: answers.list('materials'),
    xyz: attaches(answers) || undefined,
    keepMaterials: answers.text('theirMaterials') ? answers.text('theirMaterials') === 'keep' : undefined,
  }));
}

export function makeToken(origin: Origin): Form {
  const position = select('position', 'Position', { defense: 'Defense', attack: 'Attack' });
  return playForm(origin, 'Make a Token', [NAME, ...STATS, position, ...placeFields(origin)], (player, answers) => ({
    type: 'make-token',
    player,
    ...placeOf(answers),
    details: faceOf(answers),
    position: answers.text<'attack' | 'defense'>('position'),
  }));
}

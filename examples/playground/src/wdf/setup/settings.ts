import { select, type Field } from '../forms/form';

/** Each starts at the default of the library. */
export const SETTINGS: readonly Field[] = [
  select('first', 'Turn 1 goes to', { A: 'Team A', B: 'Team B' }),
  { name: 'startingLp', label: 'Life Points each', kind: 'number', hint: '8000' },
  { name: 'hotTags', label: 'Hot Tags a team', kind: 'number', hint: '1' },
  {
    ...select('firstBattleTurn', 'First Battle Phase', { 2: 'Turn 2', 3: 'Turn 3', 4: 'Turn 4', 5: 'Turn 5' }),
    initial: '4',
  },
  select('hotTagWindow', 'Hot Tags are called in', { 'own-turn': 'The team’s own turn', 'either-turn': 'Either turn' }),
  select('illegalTags', 'Illegal Tags are', { penalize: 'Penalized', refuse: 'Refused' }),
  select('lpPenalty', 'The LP penalty is paid by', { active: 'The tagged-in player', split: 'Both, half each' }),
  select('copyLimit', 'Copies are counted in', { deck: 'Each deck', team: 'A team’s two decks' }),
];

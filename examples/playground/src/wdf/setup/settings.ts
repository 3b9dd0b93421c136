import { DEFAULT_RULES, type Rules } from 'tag-team-rules/wdf';
import { number, select, type Field } from '../forms/form';

const amount = (name: keyof Rules, label: string): Field => ({
  ...number(name, label),
  hint: String(DEFAULT_RULES[name]),
});

const choice = <Name extends keyof Rules>(name: Name, label: string, options: Record<Rules[Name], string>): Field => ({
  ...select(name, label, options),
  initial: String(DEFAULT_RULES[name]),
});

/** Each starts at the default of the library. */
export const SETTINGS: readonly Field[] = [
  select('first', 'Turn 1 goes to', { A: 'Team A', B: 'Team B' }),
  amount('startingLp', 'Life Points each'),
  amount('hotTags', 'Hot Tags a team'),
  choice('firstBattleTurn', 'First Battle Phase', { 2: 'Turn 2', 3: 'Turn 3', 4: 'Turn 4', 5: 'Turn 5' }),
  choice('hotTagWindow', 'Hot Tags are called in', { 'own-turn': 'The team’s own turn', 'either-turn': 'Either turn' }),
  choice('illegalTags', 'Illegal Tags are', { penalize: 'Penalized', refuse: 'Refused' }),
  choice('lpPenalty', 'The LP penalty is paid by', { active: 'The tagged-in player', split: 'Both, half each' }),
  choice('copyLimit', 'Copies are counted in', { deck: 'Each deck', team: 'A team’s two decks' }),
];

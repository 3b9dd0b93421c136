import type { Seat } from 'tag-team-rules/wdf';
import { number, only, select, text, type Answers, type Form } from './form';

const SIDES = new Map<string, 'heads' | 'tails'>([
  ['h', 'heads'],
  ['heads', 'heads'],
  ['t', 'tails'],
  ['tails', 'tails'],
]);

const wordsOf = (answers: Answers) =>
  answers
    .text('results')
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

/** Coins or dice: the engine's, or the table's if their results are entered. */
export function toss(player: Seat): Form {
  return {
    title: 'Toss a coin or die',
    fields: [
      select('kind', 'Toss', { coin: 'Coins', die: 'Dice' }),
      ...only((answers) => !wordsOf(answers), { ...number('count', 'How many'), hint: '1' }),
      { ...text('results', 'The table’s results'), hint: '“heads tails” or “3 6”; blank to toss here', wide: true },
    ],
    build(answers) {
      const kind = answers.text<'coin' | 'die'>('kind') ?? 'coin';
      const words = wordsOf(answers);
      if (!words) return { type: 'toss', player, kind, count: answers.number('count') };
      const read = words.map((word) =>
        kind === 'coin' ? SIDES.get(word) : /^[1-6]$/.test(word) ? Number(word) : undefined,
      );
      const results = read.filter((result) => result !== undefined);
      if (results.length < read.length) return kind === 'coin' ? 'A coin shows heads or tails.' : 'A die shows 1 to 6.';
      return { type: 'toss', player, kind, count: results.length, results };
    },
  };
}

// Measures whether simulate's memory grows with the number of games. Run it with --expose-gc.
import { simulate } from 'tag-team-rules/bots';
import { feyFolk, golem, milady, shango } from 'tag-team-rules/fighters';
import { report } from './measure.js';

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

console.log('simulate: memory during one run of a million games');
simulate({
  teams: [
    [milady, golem],
    [feyFolk, shango],
  ],
  games: 1_000_000,
  seed: 'memory',
  onProgress(played) {
    if (![10_000, 100_000, 1_000_000].includes(played)) return;
    globalThis.gc();
    const { heapUsed, rss } = process.memoryUsage();
    report(`after ${played.toLocaleString('en')} games`, `${megabytes(heapUsed)} heap, ${megabytes(rss)} resident`);
  },
});

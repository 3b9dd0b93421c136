// Shares the pairings out among threads.
import { setEnvironmentData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { pairingsOf } from './pairings.js';

/** Plays every pairing, and calls `onResult` with each, in no fixed order. */
export async function playAll(run, workers, onResult) {
  // Each thread gets one copy of the roster, so a task is only four numbers.
  setEnvironmentData('run', run);
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
  });
  // All lanes take tasks from one generator, so the queue stays short. Two lanes per thread keep each thread busy.
  const pairings = pairingsOf(run.fighters.length);
  const lane = async () => {
    for (const pairing of pairings) onResult(pairing, await pool.run(pairing));
  };
  try {
    await Promise.all(Array.from({ length: 2 * workers }, lane));
  } finally {
    await pool.destroy();
  }
}

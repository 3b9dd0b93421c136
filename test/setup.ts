import fc from 'fast-check';

// A fixed seed makes every run repeatable. `FC_SEED=7 npm test` explores other cases.
const seed = Number(process.env.FC_SEED || 1);
if (!Number.isInteger(seed)) throw new Error(`FC_SEED must be an integer, not "${process.env.FC_SEED}"`);

fc.configureGlobal({ seed });

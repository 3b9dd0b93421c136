// A test runner for Stryker, to which each test file is one test. Its own runner for Vitest takes seconds for each
// mutant, and counts one that breaks a file while it loads as a survivor.
const instrumenter = (globalThis.__stryker__ ??= {});

class ScenarioRunner {
  /** Mutants come in source order, so the test files that caught recent mutants are tried first. */
  killers = new Set();

  capabilities() {
    return { reloadEnvironment: true };
  }

  // Only now is the working directory Stryker's copy of the project.
  async init() {
    this.scenarios = await import('./scenarios.mjs');
  }

  async dryRun() {
    const tests = [];
    for (const file of this.scenarios.files) {
      const start = performance.now();
      instrumenter.currentTestId = file;
      await this.scenarios.loadAfresh()(file);
      tests.push({ id: file, name: file, status: 0, timeSpentMs: performance.now() - start });
    }
    return { status: 'complete', tests, mutantCoverage: instrumenter.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(instrumenter, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    const likeliest = [...this.killers].reverse().filter((file) => testFilter.includes(file));
    const files = [...new Set([...likeliest, ...testFilter])];
    const run = this.scenarios.loadAfresh();
    for (const [i, file] of files.entries()) {
      try {
        await run(file);
      } catch (error) {
        if (instrumenter.hitCount > hitLimit) return { status: 'timeout', reason: 'It loops for ever.' };
        this.killers.delete(file);
        this.killers.add(file);
        return { status: 'killed', killedBy: [file], failureMessage: error.message, nrOfTests: i + 1 };
      }
    }
    return { status: 'survived', nrOfTests: files.length };
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'scenarios', injectableClass: ScenarioRunner }];

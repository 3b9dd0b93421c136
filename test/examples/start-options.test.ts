import { describe, expect, it } from 'vitest';
import { readOptions, UsageError } from '../../examples/start/options.js';

const teamsOf = (...args: string[]) => readOptions(args).teams.map((team) => team.map(({ id }) => id).join('+'));

describe('the options of npm start', () => {
  it('default to the suggested first game', () => {
    expect(readOptions([])).toMatchObject({ help: false, seed: 'first-game' });
    expect(teamsOf()).toEqual(['joan+ching-shih', 'bodvar+wong-fei-hung']);
  });

  it('take a seed, and a request for help', () => {
    expect(readOptions(['--seed', '7', '-h'])).toMatchObject({ help: true, seed: '7' });
  });

  it('take a language, whatever its region', () => {
    const localeOf = (...args: string[]) => readOptions(args).wording.locale;
    expect([localeOf(), localeOf('--language', 'fr'), localeOf('--language=FR-ca')]).toEqual(['en-US', 'fr', 'fr']);
  });

  it.each([
    [['--teams', 'joan,golem,bodvar,wild-bunch']],
    [['--teams=joan+golem,bodvar+wild-bunch']],
    [['--teams', 'joan,golem vs bodvar,wild-bunch']],
    [['--teams', 'JOAN', 'Golem', 'VS.', 'bodvar', 'wild-bunch', '--seed', '1']],
    [['--teams', 'joan,golem', '--teams', 'bodvar,wildBunch']],
    [['--teams', 'Joan & The Golem / Bödvar & The Wild Bunch']],
  ])('read the teams in %j', (args) => {
    expect(teamsOf(...args)).toEqual(['joan+golem', 'bodvar+wild-bunch']);
  });

  it.each([
    [['--teams', 'joan,zorro,golem,milady'], 'Unknown Fighter "zorro". The Fighters are: joan, ching-shih, bodvar,'],
    [['--teams', 'joan,golem,milady'], 'two teams of two'],
    [['--teams', 'joan,golem,milady vs shango'], 'two teams of two'],
    [['--teams', 'joan,golem,milady,joan'], 'Joan can be in a game only once.'],
    [['--language', 'de'], 'Unknown language "de". The languages are: en, fr.'],
    [['--language', 'constructor'], 'Unknown language'],
    [['--colour'], "Unknown option '--colour'."],
    [['--seed'], 'argument missing'],
    [['7'], 'Options go after "--"'],
  ])('refuse %j', (args, message) => {
    expect(() => readOptions(args)).toThrow(UsageError);
    expect(() => readOptions(args)).toThrow(message);
  });
});

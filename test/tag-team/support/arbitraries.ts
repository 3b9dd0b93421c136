import fc from 'fast-check';
import { homebrewFighter } from './arbitrary-fighter.js';
import { playOut } from './play-out.js';
import { shipped } from './shipped.js';

export { homebrewFighter };

/** `size` different Fighters of the base set and the expansion. */
export const shippedRoster = (size) => fc.shuffledSubarray(shipped, { minLength: size, maxLength: size });

/** `size` different homebrew Fighters. */
export const homebrewRoster = (size) =>
  fc.tuple(...Array.from({ length: size }, (_, i) => homebrewFighter(`brew-${i}`)));

/** For `describe.each`: a name, and the `roster` that the generators below take. */
export const ROSTERS = [
  ['the shipped Fighters', shippedRoster],
  ['homebrew Fighters', homebrewRoster],
];

export const teams = (roster) =>
  roster(4).map(([a, b, c, d]) => [
    [a, b],
    [c, d],
  ]);

const seed = fc.noBias(fc.nat()).map(String);

/** Numbers that stand for decisions; each is taken modulo the number of options. */
export const choices = fc.noBias(fc.array(fc.nat(9999), { minLength: 31, maxLength: 31 }));

export const teamsSetup = (roster) => fc.record({ teams: teams(roster), seed });

export const draftSetup = (roster) =>
  fc.record({
    draft: fc.record({ roster: fc.oneof(roster(6), roster(7)), mode: fc.constantFrom('standard', 'competitive') }),
    seed,
  });

/** Chosen teams, or either draft. */
export const setup = (roster) => fc.noBias(fc.oneof(teamsSetup(roster), teamsSetup(roster), draftSetup(roster)));

/** A whole game of random legal actions, as {@link playOut} returns it. A failure prints only its setup and actions. */
export const playedGame = (setups) =>
  fc.tuple(setups, choices).map(([setup, choices]) => {
    const game = playOut(setup, choices);
    const print = () => JSON.stringify({ setup, actions: game.frames.map(({ action }) => action) });
    return { ...game, [fc.toStringMethod]: print };
  });

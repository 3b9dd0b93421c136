import { reject } from '../core/contract.js';
import { createRandom, keyOf, type Random } from '../core/random.js';
import { RulesError } from '../core/result.js';
import { quote } from '../core/text.js';
import type { OwnView, Player, Prompt, TagTeamAction, TagTeamView } from '../tag-team/index.js';
import { openView, readQuestion, type Answer } from '../tag-team/stepper.js';

/**
 * A computer player for Tag Team: a pure function from a player's view to an action that carries the view's `step`. The
 * same view and seed always give the same action. Give a bot a seed of its own, never the game's seed.
 *
 * The library's bots throw a `RulesError` with the code `not-asked` if the game is not waiting for the viewer, or
 * `invalid-view` or `unsupported-version` if they cannot read the view. Their moves may change between releases.
 */
export type Bot = (view: TagTeamView, seed: string) => TagTeamAction;

/** The view of a player whom the game is waiting for. */
export type AskedView = TagTeamView & { readonly viewer: Player; readonly own: OwnView & { readonly prompt: Prompt } };

/** Checks that the game is waiting for a view's owner, and creates the RNG for their answer. */
export function questionOf(view: TagTeamView, seed: string): { prompt: Prompt; player: Player; random: Random } {
  const { viewer, step, own } = readQuestion(view);
  requireSeed(seed);
  if (viewer === 'spectator' || !own?.prompt) {
    const message = `The game is not waiting for ${viewer}. Give the view of a player in waitingFor.`;
    throw new RulesError({ code: 'not-asked', message });
  }
  // Each question has its own random stream, so that one seed can serve a whole game.
  return { prompt: own.prompt, player: viewer, random: createRandom(keyOf(seed), 2 * step + viewer) };
}

/** As {@link questionOf}, for a bot that reads the whole view. */
export function openQuestion(view: TagTeamView, seed: string): { asked: AskedView; random: Random } {
  const { random } = questionOf(view, seed);
  return { asked: openView(view) as AskedView, random };
}

export function requireSeed(seed: unknown): void {
  if (typeof seed !== 'string') reject('seed', `must be a string, not ${quote(seed)}`);
}

export function botOf(decide: (view: AskedView, random: Random) => Answer): Bot {
  return (view, seed) => {
    const { asked, random } = openQuestion(view, seed);
    return { ...decide(asked, random), step: view.step };
  };
}

import { createRandom, keyOf, type Random } from '../core/random.js';
import { RulesError } from '../core/result.js';
import type { OwnView, Player, Prompt, TagTeamAction, TagTeamView } from '../tag-team/index.js';
import { recognizeFighter, type Answer } from '../tag-team/stepper.js';

/**
 * A computer player for Tag Team. It is pure, and sees only a view: the same view and seed give the same action, with
 * its `step`. Give it a seed of its own, never the game's. The library's bots throw a `RulesError` with the code
 * `not-asked` if the game is not waiting for the view's owner. Their moves may change between releases.
 */
export type Bot = (view: TagTeamView, seed: string) => TagTeamAction;

/** The view of a player whom the game is waiting for. */
export type AskedView = TagTeamView & { readonly viewer: Player; readonly own: OwnView & { readonly prompt: Prompt } };

/** Checks that a view asks something, and makes the chance to answer it with. */
export function questionOf(view: TagTeamView, seed: string): { asked: AskedView; random: Random } {
  if (!view.own?.prompt) {
    const message = `The game is not waiting for ${view.viewer}. Give the view of a player in waitingFor.`;
    throw new RulesError({ code: 'not-asked', message });
  }
  return {
    asked: { ...(view as AskedView), definitions: view.definitions.map(recognizeFighter) },
    // A stream for each question, so that one seed can serve a whole game.
    random: createRandom(keyOf(seed), 2 * view.step + Number(view.viewer)),
  };
}

export function botOf(decide: (view: AskedView, random: Random) => Answer): Bot {
  return (view, seed) => {
    const { asked, random } = questionOf(view, seed);
    return { ...decide(asked, random), step: view.step };
  };
}

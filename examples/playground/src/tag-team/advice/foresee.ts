import { previewRound } from 'tag-team-rules/tag-team';
import type { BuildAction, Card, Needs, PreviewOptions, TagTeamView } from 'tag-team-rules/tag-team';
import { COMPUTER } from '../seats';

/** A draw or a choice that a preview had to assume. */
export interface Assumption extends Needs {
  readonly answer: string;
}

/** Previews a Build. Each draw and choice follows `wishes` if possible, and otherwise takes its first option. */
export function foresee(view: TagTeamView, build: BuildAction, rival: PreviewOptions['rival'], wishes: string[]) {
  const assumed: Assumption[] = [];
  for (;;) {
    const outcome = previewRound(view, build, { rival, answers: assumed.map(({ answer }) => answer) });
    if (outcome.ok || !outcome.needs) return { outcome, assumed };
    const { options } = outcome.needs;
    assumed.push({ ...outcome.needs, answer: options.find((id) => id === wishes[assumed.length]) ?? options[0]! });
  }
}

/** The cards of which the computer has a copy left to insert. */
export function rivalCards({ definitions, fighters, players }: TagTeamView): Card[] {
  const { seenDeck, removed } = players[COMPUTER];
  const gone = [...seenDeck.map(({ id }) => id), ...removed];
  return definitions
    .filter(({ id }) => fighters[COMPUTER].some((status) => status.id === id))
    .flatMap(({ cards }) => cards)
    .filter(({ id, copies }) => gone.filter((other) => other === id).length < copies);
}

import {
  healthTrackOf,
  type OwnView,
  type Prompt,
  type TagTeamAction,
  type TagTeamView,
} from 'tag-team-rules/tag-team';
import { Hint } from '../advice/Hint';
import { CardFace } from '../CardFace';
import { TrackKey } from '../HealthBar';
import { findFighter } from '../lookup';
import { YOU } from '../seats';
import type { BuildChoice } from '../settings';
import { pieceName } from '../words';
import { BuildPrompt } from './BuildPrompt';
import { DraftPrompt } from './DraftPrompt';

interface Props {
  view: TagTeamView & { own: OwnView };
  prompt: Prompt;
  /** Whether to offer a hint. */
  hints: boolean;
  choice: BuildChoice;
  onChoice: (choice: BuildChoice) => void;
  onSend: (action: TagTeamAction) => void;
}

/** The controls that answer a prompt. */
export function Question({ view, prompt, hints, choice, onChoice, onSend }: Props) {
  const from = { player: YOU, step: view.step } as const;
  const fighterOf = (id: string) => findFighter(view.definitions, id);
  const hint = hints && <Hint view={view} onTake={onSend} />;

  switch (prompt.type) {
    case 'draft':
      return (
        <>
          {hint}
          <DraftPrompt
            hand={prompt.options.map(fighterOf)}
            mustDiscard={prompt.discard}
            onDraft={(answer) => onSend({ type: 'draft', ...from, ...answer })}
          />
        </>
      );
    case 'build':
      return <BuildPrompt view={view} hints={hints} choice={choice} onChoice={onChoice} onBuild={onSend} />;
    case 'lead':
      return (
        <>
          <p>Your Fight Deck begins as these two Starting Cards. Choose the one that goes on top.</p>
          {hint}
          <div className="tt-cards">
            {prompt.options.map((fighter) => {
              const { id } = fighterOf(fighter).cards.find(({ starting }) => starting)!;
              return (
                <button key={id} className="tt-choice" onClick={() => onSend({ type: 'lead', ...from, fighter })}>
                  <CardFace definitions={view.definitions} id={id} starred />
                </button>
              );
            })}
          </div>
        </>
      );
    case 'choose':
      return (
        <>
          <p>Choose a form for {fighterOf(prompt.fighter).name}.</p>
          {hint}
          <div className="tt-cards">
            {prompt.options.map((option) => {
              const track = healthTrackOf(fighterOf(prompt.fighter), option);
              return (
                <div key={option} className="tt-form">
                  <button className="button" onClick={() => onSend({ type: 'choose', ...from, option })}>
                    {pieceName([fighterOf(prompt.fighter)], option)} {track && `· ${track.max} HP`}
                  </button>
                  {track && <TrackKey track={track} />}
                </div>
              );
            })}
          </div>
        </>
      );
  }
}

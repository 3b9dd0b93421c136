import {
  healthTrackOf,
  type OwnView,
  type Prompt,
  type TagTeamAction,
  type TagTeamView,
} from 'tag-team-rules/tag-team';
import { CardFace } from '../CardFace';
import { TrackKey } from '../HealthBar';
import { YOU } from '../seats';
import { titleOf } from '../words';
import { BuildPrompt } from './BuildPrompt';
import { DraftPrompt } from './DraftPrompt';

interface Props {
  view: TagTeamView & { own: OwnView };
  prompt: Prompt;
  onSend: (action: TagTeamAction) => void;
}

/** The controls that answer a prompt. */
export function Question({ view, prompt, onSend }: Props) {
  const from = { player: YOU, step: view.step } as const;
  const fighterOf = (id: string) => view.definitions.find((fighter) => fighter.id === id)!;

  switch (prompt.type) {
    case 'draft':
      return (
        <DraftPrompt
          hand={prompt.options.map(fighterOf)}
          mustDiscard={prompt.discard}
          onDraft={(answer) => onSend({ type: 'draft', ...from, ...answer })}
        />
      );
    case 'build':
      return <BuildPrompt view={view} onBuild={(answer) => onSend({ type: 'build', ...from, ...answer })} />;
    case 'lead':
      return (
        <>
          <p>Your Fight Deck begins as these two Starting Cards. Choose the one that goes on top.</p>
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
          <div className="tt-cards">
            {prompt.options.map((option) => {
              const track = healthTrackOf(fighterOf(prompt.fighter), option);
              return (
                <div key={option} className="tt-form">
                  <button className="button" onClick={() => onSend({ type: 'choose', ...from, option })}>
                    {titleOf(option)} {track && `· ${track.max} HP`}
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

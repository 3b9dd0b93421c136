import { Fragment } from 'react';
import type { BuildAction, OwnView, TagTeamAction, TagTeamView } from 'tag-team-rules/tag-team';
import { Hint } from '../advice/Hint';
import { Preview } from '../advice/Preview';
import { CardFace } from '../CardFace';
import { COMPUTER, YOU } from '../seats';
import type { BuildChoice } from '../settings';
import { findCard } from '../lookup';

interface Props {
  view: TagTeamView & { own: OwnView };
  hints: boolean;
  choice: BuildChoice;
  onChoice: (choice: BuildChoice) => void;
  onBuild: (build: BuildAction) => void;
}

/** The Build step: which card, where it goes, and the order of the two that go under. */
export function BuildPrompt({ view, hints, choice, onChoice, onBuild }: Props) {
  const { own, definitions, players, step } = view;
  const { drawn, fightDeck } = own;
  // The choice comes back from storage, so it may be out of range.
  const chosen = Math.min(choice.chosen, drawn.length - 1);
  const position = Math.min(choice.position, fightDeck.length);
  const { swapped } = choice;
  const card = drawn[chosen]!;
  const others = drawn.filter((_, index) => index !== chosen);
  const bottom = swapped ? ([others[1]!, others[0]!] as const) : ([others[0]!, others[1]!] as const);
  const build: BuildAction = { type: 'build', player: YOU, step, card, position, bottom };
  const nameOf = (id: string) => findCard(definitions, id).card.name;

  function fillIn(hint: TagTeamAction) {
    if (hint.type !== 'build') return;
    const index = drawn.indexOf(hint.card);
    onChoice({ chosen: index, position: hint.position, swapped: hint.bottom?.[0] !== drawn.toSpliced(index, 1)[0] });
  }

  const slot = (index: number) => (
    <label className="tt-slot">
      <input
        type="radio"
        name="position"
        aria-label={`Play it on turn ${index + 1}`}
        checked={index === position}
        onChange={() => onChoice({ ...choice, position: index })}
      />
      {index === position ? (
        <CardFace size="small" definitions={definitions} id={card} note={`Turn ${index + 1}`} />
      ) : (
        <span aria-hidden="true">+</span>
      )}
    </label>
  );

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onBuild(build);
      }}
    >
      {hints && <Hint view={view} onTake={fillIn} />}
      <fieldset>
        <legend>1. Choose a card</legend>
        <div className="tt-cards">
          {drawn.map((id, index) => (
            <label key={index} className="tt-choice">
              <input
                type="radio"
                name="card"
                checked={index === chosen}
                onChange={() => onChoice({ ...choice, chosen: index })}
              />
              <CardFace definitions={definitions} id={id} />
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>2. Choose its place in your Fight Deck</legend>
        <div className="tt-deck" data-slots>
          {slot(0)}
          {fightDeck.map(({ id, starred }, index) => (
            <Fragment key={index}>
              <CardFace
                size="small"
                definitions={definitions}
                id={id}
                starred={starred}
                turned={players[YOU].turned.includes(id)}
                note={`Turn ${index + (index < position ? 1 : 2)}`}
              />
              {slot(index + 1)}
            </Fragment>
          ))}
        </div>
      </fieldset>
      <h3>The computer’s deck, before its new card</h3>
      <div className="tt-deck">
        {players[COMPUTER].seenDeck.map(({ id, starred }, index) => (
          <CardFace
            key={index}
            size="small"
            definitions={definitions}
            id={id}
            starred={starred}
            turned={players[COMPUTER].turned.includes(id)}
            note={`Turn ${index + 1}`}
          />
        ))}
      </div>
      <Preview view={view} build={build} />
      <fieldset>
        <legend>3. Order the two that go under your Build Deck</legend>
        <div className="tt-bar">
          <p aria-live="polite">
            <b>{nameOf(bottom[0])}</b>, then <b>{nameOf(bottom[1])}</b> at the very bottom.
          </p>
          <button type="button" className="button small" onClick={() => onChoice({ ...choice, swapped: !swapped })}>
            Swap them
          </button>
        </div>
      </fieldset>
      <button className="button primary">Insert and fight</button>
    </form>
  );
}

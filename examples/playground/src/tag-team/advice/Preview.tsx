import { useState } from 'react';
import type { Board, BuildAction, TagTeamView } from 'tag-team-rules/tag-team';
import { Change } from '../Change';
import { findFighter } from '../lookup';
import { COMPUTER } from '../seats';
import { endingOf, pieceName } from '../words';
import { foresee, rivalCards } from './foresee';

/** How the next round would end after a Build, for a guess at the computer's. */
export function Preview({ view, build }: { view: TagTeamView; build: BuildAction }) {
  const [card, setCard] = useState('');
  const [position, setPosition] = useState(0);
  const [wishes, setWishes] = useState<string[]>([]);
  const { outcome, assumed } = foresee(view, build, card ? { card, position } : undefined, wishes);
  const answers = assumed.map(({ answer }) => answer);

  return (
    <section className="tt-preview stack" aria-labelledby="tt-preview">
      <h3 id="tt-preview">Preview</h3>
      <div className="row">
        <label>
          If the computer inserts{' '}
          <select value={card} onChange={({ target }) => setCard(target.value)}>
            <option value="">a blank card, last</option>
            {rivalCards(view).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {card && (
          <label>
            on turn{' '}
            <select value={position} onChange={({ target }) => setPosition(target.selectedIndex)}>
              {Array.from({ length: view.players[COMPUTER].seenDeck.length + 1 }, (_, index) => (
                <option key={index} value={index}>
                  {index + 1}
                </option>
              ))}
            </select>
          </label>
        )}
        {assumed.map((needs, index) => (
          <label key={index}>
            {needs.question}{' '}
            <select value={needs.answer} onChange={({ target }) => setWishes(answers.with(index, target.value))}>
              {needs.options.map((option) => (
                <option key={option} value={option}>
                  {pieceName([findFighter(view.definitions, needs.fighter)], option)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {outcome.ok && <Standings view={view} after={outcome.fighters} />}
      <p aria-live="polite">
        {outcome.ok ? endingOf(outcome.events, view.definitions) || 'The game would go on.' : outcome.error.message}
      </p>
    </section>
  );
}

function Standings({ view: { fighters, definitions }, after }: { view: TagTeamView; after: Board }) {
  const before = fighters.flat();
  return (
    <ul>
      {after.flat().map(({ id, hp, maxHp, power, ko }, index) => (
        <li key={id} data-side={Math.floor(index / 2)}>
          <b>{findFighter(definitions, id).name}</b>{' '}
          <span>
            {ko ? 'KO' : `${maxHp > 0 ? hp : '–'} HP`} <Change by={hp - before[index]!.hp} />
          </span>{' '}
          <span>
            {power} Power <Change by={power - before[index]!.power} />
          </span>
        </li>
      ))}
    </ul>
  );
}

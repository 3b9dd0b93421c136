import { useState } from 'react';
import type { Fighter, FighterId } from 'tag-team-rules/tag-team';
import { FighterTile } from '../FighterTile';
import { findFighter } from '../lookup';

interface Props {
  hand: readonly Fighter[];
  mustDiscard: boolean;
  onDraft: (answer: { fighter: FighterId; discard?: FighterId }) => void;
}

/** Picks a Fighter from the draft hand, and then the discard if one is owed. */
export function DraftPrompt({ hand, mustDiscard, onDraft }: Props) {
  const [picked, setPicked] = useState<FighterId | null>(null);

  function pick(id: FighterId) {
    if (!mustDiscard) onDraft({ fighter: id });
    else if (picked && picked !== id) onDraft({ fighter: picked, discard: id });
    else setPicked(picked ? null : id);
  }

  return (
    <>
      <div className="tt-bar tt-draft-step" data-picked={picked !== null}>
        <p aria-live="polite">
          {picked
            ? `You picked ${findFighter(hand, picked).name}. Now discard one, so that the computer cannot have them.`
            : 'Pick one for your team.'}
        </p>
        {picked && (
          <button className="button small" onClick={() => setPicked(null)}>
            Change my pick
          </button>
        )}
      </div>
      <ul className="tt-roster">
        {hand.map((fighter) => (
          <FighterTile
            key={fighter.id}
            fighter={fighter}
            mark={fighter.id === picked ? { label: 'Your pick', side: 0 } : undefined}
            onPick={() => pick(fighter.id)}
          />
        ))}
      </ul>
    </>
  );
}

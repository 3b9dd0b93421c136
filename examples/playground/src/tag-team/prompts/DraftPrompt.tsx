import { useState } from 'react';
import type { Fighter, FighterId } from 'tag-team-rules/tag-team';
import { FighterTile } from '../FighterTile';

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
      <p aria-live="polite">
        {picked ? 'Now discard one, so that the computer cannot have them.' : 'Pick one for your team.'}
      </p>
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

import { describeBoard, type Fighter } from 'tag-team-rules/tag-team';
import { Dialog } from '../shared/Dialog';
import { CardFace } from './CardFace';
import { Provisional } from './Provisional';

/** A dialog with all of a Fighter's board and cards. */
export function FighterSheet({ fighter, onClose }: { fighter: Fighter; onClose: () => void }) {
  return (
    <Dialog title={fighter.name} onClose={onClose}>
      <div className="tt-sheet stack" tabIndex={0} role="group" aria-label="Board and cards">
        <Provisional fighter={fighter} />
        <dl>
          {describeBoard(fighter).map(({ kind, id, name, text }) => (
            <div key={id} data-kind={kind}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <div className="tt-cards">
          {fighter.cards.map(({ id, copies, starting = false }) => (
            <CardFace key={id} definitions={[fighter]} id={id} starred={starting} note={`×${copies}`} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

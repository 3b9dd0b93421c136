import { describeEffects, describeToken, type Fighter } from 'tag-team-rules/tag-team';
import { Dialog } from '../shared/Dialog';
import { CardFace } from './CardFace';
import { HealthBar, TrackKey } from './HealthBar';
import { Provisional } from './Provisional';
import { titleOf } from './words';

/** A dialog with all of a Fighter's board and cards. */
export function FighterSheet({ fighter, onClose }: { fighter: Fighter; onClose: () => void }) {
  const { health, forms = [], counters = [], tokens = [], bags = [], setup } = fighter;
  const tracks = [{ id: 'health', health }, ...forms];
  return (
    <Dialog title={fighter.name} onClose={onClose}>
      <div className="tt-sheet stack" tabIndex={0} role="group" aria-label="Board and cards">
        <Provisional fighter={fighter} />
        <p>
          Starts with {fighter.power} Power. {setup && `At setup: ${describeEffects(setup)}`}
        </p>
        {tracks.map(
          ({ id, health: track }, index) =>
            track && (
              <div key={index}>
                <h3>
                  {titleOf(id)}: up to {track.max} HP
                </h3>
                <HealthBar track={track} hp={track.max} />
                <TrackKey track={track} />
              </div>
            ),
        )}
        {counters.map(({ id, max, icons }) => (
          <div key={id}>
            <h3>
              {titleOf(id)}: up to {max}
            </h3>
            <TrackKey track={{ max, icons: icons ?? [] }} />
          </div>
        ))}
        {tokens.map((token) => (
          <p key={token.id}>{describeToken(token)}</p>
        ))}
        {bags.map((bag) => (
          <div key={bag.id}>
            <h3>{titleOf(bag.id)} bag</h3>
            <ul className="tt-key">
              {bag.tokens.map(({ id, copies, effects }) => (
                <li key={id}>
                  <b>×{copies}</b> {describeEffects(effects)}
                </li>
              ))}
            </ul>
          </div>
        ))}
        <div className="tt-cards">
          {fighter.cards.map(({ id, copies, starting = false }) => (
            <CardFace key={id} definitions={[fighter]} id={id} starred={starting} note={`×${copies}`} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import type { Board, Fighter, Player } from 'tag-team-rules/tag-team';
import { CardFace } from '../CardFace';
import { COMPUTER, YOU } from '../seats';
import type { Beat } from '../timeline';
import { findCard } from '../lookup';
import { FighterBoard } from './FighterBoard';

interface Props {
  definitions: readonly Fighter[];
  beat: Beat;
  before: Board;
  /** What to call the computer. */
  rival: string;
  /** Points to the question, which may be below the edge of the screen. */
  yourMove: boolean;
  /** The playback controls. */
  children: ReactNode;
}

/** The four boards around the cards of one turn. */
export function Arena({ definitions, beat: { board, turn, events }, before, rival, yourMove, children }: Props) {
  const team = (player: Player, name: string) => (
    <section className="tt-team" data-side={player} aria-label={name}>
      <h2>{name}</h2>
      {board[player].map((status, place) => {
        const fighter = definitions.find(({ id }) => id === status.id);
        const earlier = before[player].find(({ id }) => id === status.id) ?? status;
        const active = !!turn && findCard(definitions, turn.cards[player]).fighter === fighter;
        return fighter ? (
          <FighterBoard
            key={place}
            definitions={definitions}
            fighter={fighter}
            status={status}
            before={earlier}
            active={active}
            defeated={events.some((event) => event.type === 'defeated' && event.fighter === status.id)}
          />
        ) : (
          <p key={place} className="tt-board tt-vacant">
            To be drafted
          </p>
        );
      })}
    </section>
  );

  const card = (player: Player) => (
    <div className="tt-played" data-side={player}>
      {turn ? (
        <CardFace
          size="large"
          definitions={definitions}
          id={turn.cards[player]}
          starred={turn.starred[player]}
          turned={turn.turned[player]}
          note={turn.doubled[player] ? 'Twice' : ''}
        />
      ) : (
        <span className="tt-back" />
      )}
    </div>
  );

  return (
    <div id="tt-arena" className="tt-arena">
      {team(YOU, 'Your team')}
      <section className="tt-ring" aria-label="The fight">
        <h2>
          {turn ? `Round ${turn.round} · Turn ${turn.turn}` : 'In the corners'}
          {yourMove && <small> Your move ↓</small>}
        </h2>
        {/* A new key deals the cards in again. */}
        <div className="tt-clash" key={turn && `${turn.round}/${turn.turn}`}>
          {card(YOU)}
          <span className="tt-versus" aria-hidden="true">
            VS
          </span>
          {card(COMPUTER)}
        </div>
        {children}
      </section>
      {team(COMPUTER, `Computer · ${rival}`)}
    </div>
  );
}

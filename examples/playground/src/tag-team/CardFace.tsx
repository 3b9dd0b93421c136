import { describeCard, describeEffects, type CardId, type Fighter } from 'tag-team-rules/tag-team';
import { Emblem, tintOf } from './Emblem';
import { findCard } from './lookup';

/** Past this many characters, a card makes room for its text. */
const WORDY = 110;

interface Props {
  definitions: readonly Fighter[];
  id: CardId;
  starred?: boolean;
  turned?: boolean;
  /** A short remark, such as the turn on which it is played. */
  note?: string;
  size?: 'small' | 'large';
}

/** A card, with text that the library writes from its effects. It is made of spans, to fit in a label or a button. */
export function CardFace({ definitions, id, starred, turned, note, size }: Props) {
  const { fighter, card } = findCard(definitions, id);
  const text = describeEffects(turned && card.turned ? card.turned : card.effects);
  return (
    <span
      className="tt-card"
      data-size={size}
      data-wordy={describeCard(card).length > WORDY}
      style={tintOf(fighter.id)}
    >
      <span className="tt-card-owner">
        <span>{fighter.name}</span> {note && <b>{note}</b>}
      </span>{' '}
      <Emblem id={fighter.id} />
      <strong className="tt-card-name">
        {card.name}
        {starred && (
          <span role="img" aria-label="Starting Card">
            {' ★'}
          </span>
        )}
      </strong>{' '}
      <span>{text}</span>{' '}
      {card.turned && (
        <span className="tt-card-extra">
          {turned ? <b>Turned over.</b> : <b>Once turned over: </b>}
          {!turned && describeEffects(card.turned)}
        </span>
      )}
      {!!card.bonus?.length && (
        <span className="tt-card-extra">
          <b>Instant Bonus:</b> {describeEffects(card.bonus)}
        </span>
      )}
    </span>
  );
}

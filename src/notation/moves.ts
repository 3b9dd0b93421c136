// How each action and the result are written, and how the actions are read back.
import { engine, type Player, type Prompt, type TagTeamAction, type TagTeamState } from '../tag-team/index.js';
import { readValue, writeValue } from './values.js';

const writePlayer = (player: Player): string => `P${player + 1}`;
const readPlayer = (word: string): Player => (word === 'P1' ? 0 : 1);
const writeWinner = (winner: Player | null): string => (winner === null ? 'draw' : `${writePlayer(winner)} wins`);
const withoutFighter = (card: string): string => card.slice(card.indexOf('/') + 1);

function drawnBy(state: TagTeamState, player: Player): readonly string[] {
  const prompt: Prompt | null | undefined = engine.view(state, player).own?.prompt;
  return prompt?.type === 'build' ? prompt.drawn : [];
}

/** The two cards that were not inserted, in the order that they were drawn. */
const othersOf = (drawn: readonly string[], card: string): string[] =>
  drawn.filter((_, index) => index !== drawn.indexOf(card));

const LABELS = { draft: 'Draft', lead: 'Lead', choose: 'Choose', concede: 'Concede', end: 'End' };

/** The first word of an action's line. A Build is listed under the round that it prepares. */
export const labelOf = (state: TagTeamState, { type }: TagTeamAction): string =>
  type === 'build' ? `R${engine.view(state, 'spectator').round + 1}` : LABELS[type];

/** Writes an action that is legal in `state`. */
export function writeMove(state: TagTeamState, action: TagTeamAction): string {
  if (action.type === 'end') {
    return writeWinner(action.winner) + (action.reason === undefined ? '' : ` ${writeValue(action.reason)}`);
  }
  const player = writePlayer(action.player);
  switch (action.type) {
    case 'concede':
      return player;
    case 'draft':
      return `${player} ${action.fighter}${action.discard === undefined ? '' : ` drops ${action.discard}`}`;
    case 'lead':
      return `${player} ${action.fighter}`;
    case 'choose':
      return `${player} ${action.option}`;
    case 'build': {
      const { card, position, bottom } = action;
      const drawn = drawnBy(state, action.player);
      const isAmbiguous = drawn.some((other) => other !== card && withoutFighter(other) === withoutFighter(card));
      const isSwapped = bottom !== undefined && bottom[0] !== othersOf(drawn, card)[0];
      return `${player} ${isAmbiguous ? card : withoutFighter(card)} ${position + 1}${isSwapped ? 's' : ''}`;
    }
  }
}

/** Splits what follows a label into moves. The reason of an `End` may hold commas. */
export const splitMoves = (label: string, text: string): string[] => (label === LABELS.end ? [text] : text.split(', '));

/** Returns `undefined` if the move does not follow the grammar. The engine judges whether the action is legal. */
export function readMove(state: TagTeamState, label: string, move: string): TagTeamAction | undefined {
  if (label === LABELS.end) {
    const [matched, winner, written] = /^(?:draw|(P[12]) wins)(?: (".*"))?$/.exec(move) ?? [];
    if (!matched) return undefined;
    const end = { type: 'end', winner: winner ? readPlayer(winner) : null } as const;
    if (!written) return end;
    const reason = readValue(written);
    return typeof reason === 'string' ? { ...end, reason } : undefined;
  }
  const [, who, id, discard, place, swap] = /^(P[12])(?: (\S+)(?: drops (\S+)| (\d+)(s)?)?)?$/.exec(move) ?? [];
  if (!who) return undefined;
  const player = readPlayer(who);
  if (!id) return label === LABELS.concede ? { type: 'concede', player } : undefined;
  if (place) {
    const drawn = drawnBy(state, player);
    const card = drawn.find((each) => withoutFighter(each) === id) ?? id;
    const [first, second] = othersOf(drawn, card);
    const build = { type: 'build', player, card, position: Number(place) - 1 } as const;
    if (label !== labelOf(state, build)) return undefined;
    return swap && first && second ? { ...build, bottom: [second, first] } : build;
  }
  if (label === LABELS.draft) return { type: 'draft', player, fighter: id, ...(discard && { discard }) };
  if (discard) return undefined;
  if (label === LABELS.lead) return { type: 'lead', player, fighter: id };
  return label === LABELS.choose ? { type: 'choose', player, option: id } : undefined;
}

/** The last line of a game, or `undefined` while the game is under way. */
export function resultLine(state: TagTeamState): string | undefined {
  const { result } = engine.view(state, 'spectator');
  return result ? `Result ${writeWinner(result.winner)} by ${result.reason}` : undefined;
}

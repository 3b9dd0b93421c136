// A tag at the wrong time is an offense and not a refusal, so its timing is in the table of Illegal Tags.
import { refuse } from '../checks/refusals.js';
import { bringIn, setPhase } from '../duel/phases.js';
import { enterDrawPhase, skipDrawPhase } from '../duel/turns.js';
import { partnerOf, teamOf, type Seat } from '../model/seats.js';
import { forPlayer, type BaseAction, type Definition } from './definition.js';

/** Swaps a team's players in its tag window, and continues to the Draw Phase. @interface */
export type TagAction = BaseAction<'tag'> & {
  /** Either member of the team. */
  readonly player: Seat;
  /** Set this if a card effect skips the draw that would follow. The turn then continues in the Standby Phase. */
  readonly skipDraw?: boolean;
};

export const tag: Definition<TagAction> = {
  fields: ({ byPlayer, flag }) => ({ ...byPlayer, skipDraw: flag }),
  candidates: (view) => forPlayer(view, (player) => [{ type: 'tag', player }]),
  judge({ teams }, { player }) {
    if (teams[teamOf(player)].tagBarred) refuse('tag-barred');
  },
  /** Either member may call it; it is always the benched one who comes in. */
  perform(table, { player, skipDraw }) {
    bringIn(table, partnerOf(table.duel.teams[teamOf(player)].active), 'tag');
    if (skipDraw) skipDrawPhase(table);
    else enterDrawPhase(table);
  },
};

/**
 * A Hot Tag immediately ends the Battle Phase and tags in the partner, who continues the turn in Main Phase 2. By
 * default, each team has 1 Hot Tag per duel.
 * @interface
 */
export type HotTagAction = BaseAction<'hot-tag'> & {
  /** The tagged-in player. */
  readonly player: Seat;
};

export const hotTag: Definition<HotTagAction> = {
  fields: ({ byPlayer }) => byPlayer,
  candidates: (view) => forPlayer(view, (player) => [{ type: 'hot-tag', player }]),
  judge: () => undefined,
  perform(table, { player }) {
    table.duel.teams[teamOf(player)].hotTags--;
    table.duel.hotTagged = true;
    bringIn(table, partnerOf(player), 'hot-tag');
    setPhase(table, 'main2');
  },
};

import { arthursLegacy } from 'tag-team-rules/arthurs-legacy';
import { baseSet } from 'tag-team-rules/fighters';
import { engine as tagTeamEngine } from 'tag-team-rules/tag-team';
import { engine as wdfEngine } from 'tag-team-rules/wdf';

/** @import { Engine, GameTypes } from 'tag-team-rules' */

/**
 * All that the adapter and the client know of a game.
 *
 * @template {GameTypes} Game
 * @template Entry What a player brings to the table. It is secret.
 * @typedef {object} Table
 * @property {Engine<Game>} engine
 * @property {readonly Game['viewer'][]} seats By boardgame.io's `playerID`.
 * @property {(entries: Entry[]) => Game['setup']} setup Takes one entry for each of `engine.players`.
 */

export const roster = [...baseSet, ...arthursLegacy];

/** @type {Table<import('tag-team-rules/tag-team').TagTeam, void>} */
export const tagTeam = {
  engine: tagTeamEngine,
  seats: tagTeamEngine.players,
  setup: () => ({ draft: { roster } }),
};

/** @type {Table<import('tag-team-rules/wdf').Wdf, import('tag-team-rules/wdf').PlayerSetup>} */
export const wdf = {
  engine: wdfEngine,
  seats: wdfEngine.viewers.filter((viewer) => viewer !== 'spectator'),
  setup: ([a1, a2, b1, b2]) => ({ teams: { A: { players: [a1, a2] }, B: { players: [b1, b2] } } }),
};

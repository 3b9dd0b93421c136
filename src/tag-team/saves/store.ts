// Between what is stored, which is frozen, and the private copies that the engine plays on.
import { frozenCopy, seal } from '../../core/frozen.js';
import { trustSave, versionOf } from '../../core/save.js';
import { copyCorners, type Corner } from '../board/ring.js';
import { recognizeFighter } from '../fighter/parse.js';
import { type Game, type TagTeamState } from '../game/state.js';
import { GAME_FORMAT, type SavedGame, type SavedPieces } from './format.js';

// These are frozen through and through, so they need no copy when they come back.
const ownStates = /* @__PURE__ */ new WeakSet<TagTeamState>();

export function openGame(state: TagTeamState): Game {
  return gameOf(ownStates.has(state) ? (state as SavedGame) : adopt(state));
}

function adopt(state: TagTeamState): SavedGame {
  const { fighters, ...rest } = trustSave(GAME_FORMAT, state) as unknown as SavedGame;
  return { ...frozenCopy(rest), fighters: fighters.map(recognizeFighter) };
}

export function gameOf(saved: SavedGame): Game {
  const { rulesVersion = 1, step, stage, round, turn, removedTurns, fighters, draft, lastFight, result } = saved;
  const { corners, doubled, decks, answers } = saved;
  return {
    rulesVersion,
    step,
    stage,
    round,
    turn,
    removedTurns,
    fighters,
    draft,
    corners: corners.map((pieces) => ({ ...pieces })),
    doubled: [doubled[0], doubled[1]],
    decks: [{ ...decks[0] }, { ...decks[1] }],
    answers: [answers[0], answers[1]],
    lastFight,
    result,
  };
}

export function storeGame(game: Game): TagTeamState {
  const { rulesVersion, step, stage, round, turn, removedTurns, fighters, draft, doubled, answers } = game;
  const saved: SavedGame = {
    game: 'tag-team',
    version: versionOf(GAME_FORMAT),
    rulesVersion,
    step,
    stage,
    round,
    turn,
    removedTurns,
    fighters,
    draft,
    corners: storePieces(game.corners),
    doubled: [doubled[0], doubled[1]],
    decks: [{ ...game.decks[0] }, { ...game.decks[1] }],
    answers: [answers[0], answers[1]],
    lastFight: game.lastFight,
    result: game.result,
  };
  ownStates.add(seal(saved));
  return saved;
}

export const storePieces = (corners: readonly Corner[]): SavedPieces[] => (corners.length ? copyCorners(corners) : []);

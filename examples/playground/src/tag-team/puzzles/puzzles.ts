import { chingShih, golem, joan, mordred, shango } from 'tag-team-rules/fighters';
import type { TagTeamSetup, TagTeamView, TeamsSetup } from 'tag-team-rules/tag-team';
import { YOU } from '../seats';

/** A game that begins at a Build step, to be won in the round that follows. `fixed` holds the three cards on offer. */
export interface Puzzle {
  readonly name: string;
  readonly clue: string;
  readonly setup: TeamsSetup;
}

/** A test proves that each can be won, whatever the computer inserts. */
export const PUZZLES: readonly Puzzle[] = [
  {
    name: 'Full Sail',
    clue: 'Terror of the Seas is another card once there are 20 Ships.',
    setup: {
      seed: 'puzzle: full sail',
      teams: [
        [chingShih, joan],
        [mordred, shango],
      ],
      start: {
        fightDecks: [
          [
            'joan/dieu-premier-servi',
            'ching-shih/terror-of-the-seas',
            'joan/hand-of-the-righteous',
            'joan/sword-of-st-michael',
          ],
          ['shango/aflame', 'mordred/dark-power', 'shango/breath-of-fire', 'mordred/hidden-dagger'],
        ],
        fighters: {
          'ching-shih': { hp: 9, counters: { ships: 18 } },
          joan: { hp: 11, power: 4 },
          mordred: { power: 3 },
        },
      },
      fixed: {
        buildDecks: [['ching-shih/secret-harbour', 'ching-shih/gunpowder-wine', 'ching-shih/join-the-fleet'], []],
      },
    },
  },
  {
    name: 'No Mercy',
    clue: 'A Block stops only an Attack, and the Golem cannot wait.',
    setup: {
      seed: 'puzzle: no mercy',
      teams: [
        [mordred, golem],
        [joan, shango],
      ],
      start: {
        fightDecks: [
          [
            'golem/protect-the-innocent',
            'golem/fist-of-clay',
            'golem/heal-the-wounded',
            'golem/reanimation',
            'mordred/dark-power',
          ],
          [
            'shango/wall-of-flame',
            'joan/dieu-premier-servi',
            'shango/aflame',
            'shango/breath-of-fire',
            'joan/sword-of-st-michael',
          ],
        ],
        fighters: {
          mordred: { hp: 9, power: 2 },
          golem: { hp: 2, power: 3 },
          joan: { hp: 2, power: 1 },
          shango: { hp: 3, power: 1 },
        },
      },
      fixed: { buildDecks: [['golem/protect-the-innocent', 'mordred/vicious-riposte', 'mordred/execution'], []] },
    },
  },
  {
    name: 'Feet of Clay',
    clue: 'Your first card would be the end of the Golem, but an Instant Bonus comes before any turn.',
    setup: {
      seed: 'puzzle: feet of clay',
      teams: [
        [golem, chingShih],
        [joan, shango],
      ],
      start: {
        fightDecks: [
          [
            'golem/protect-the-innocent',
            'golem/fist-of-clay',
            'ching-shih/terror-of-the-seas',
            'golem/protect-the-innocent',
          ],
          ['shango/breath-of-fire', 'shango/aflame', 'joan/dieu-premier-servi', 'shango/lightning-strike'],
        ],
        fighters: {
          golem: { hp: 2, power: 3 },
          'ching-shih': { hp: 6, power: 5 },
          joan: { hp: 5, power: 1 },
          shango: { hp: 3, power: 0 },
        },
      },
      fixed: { buildDecks: [['ching-shih/secret-harbour', 'golem/heal-the-wounded', 'ching-shih/join-the-fleet'], []] },
    },
  },
];

/** Finds a game's puzzle by its seed, so that a save or a record needs no other marker. */
export const puzzleOf = ({ seed }: TagTeamSetup): Puzzle | undefined =>
  PUZZLES.find(({ setup }) => setup.seed === seed);

/** The status of an attempt at a puzzle. */
export type Verdict = 'open' | 'solved' | 'missed';

/** Judges a puzzle's game, of which only the first step counts: both Builds and their fight. */
export function verdictOf({ step, result }: TagTeamView): Verdict {
  if (result?.winner === YOU) return 'solved';
  return step === 0 && !result ? 'open' : 'missed';
}

import { golem, joan, milady, wildBunch } from 'tag-team-rules/fighters';
import { apply, createGame, describeEvent, legalActions, view, type TagTeamEvent } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { table } from '../support/table.js';
import { shipped } from '../support/shipped.js';

const tell = (event: unknown, definitions = shipped): string => describeEvent(event as TagTeamEvent, { definitions });

describe('describeEvent', () => {
  it('tells a turn with a Stop', () => {
    const turn = table([{ fighter: golem, power: 3 }, joan], [wildBunch, milady]);
    const { events } = turn.play('golem/fist-of-clay', 'wild-bunch/outlaw-doc');
    expect(events.map((event) => tell(event))).toEqual([
      'The turn began: Player 0 revealed Fist of Clay and Player 1 revealed Outlaw Doc.',
      'The Golem Attacked The Wild Bunch for 3 (Fist of Clay).',
      "Milady Healed 3 (The Wild Bunch's Outlaw Doc).",
      'The Wild Bunch fell from 5 to 4 HP (halted by a Stop after 1 of 3).',
      'Milady stayed on 16 HP (the top of the track).',
      'The turn ended: The Golem 25 HP, 3 Power; Joan 18 HP, 1 Power; The Wild Bunch 4 HP, 1 Power; Milady 16 HP, 2 Power.',
    ]);
  });

  it('tells whose Block negated whose Attack', () => {
    const { events } = table([golem, joan], [wildBunch, milady]).play('golem/fist-of-clay', 'wild-bunch/bribe');
    expect(events.map((event) => tell(event))).toContain(
      "The Wild Bunch's Block with Bribe negated The Golem's Attack on The Wild Bunch.",
    );
  });

  it.each([
    ['joan', 'divine-voice', "Joan's Divine Voice went from 1 to 2 (Instant Bonus)."],
    ['milady', 'planted', 'Milady planted 1 token, making 2 (Instant Bonus).'],
    ['joan', 'aflame', 'Joan received 1 Aflame token, making 2 (Instant Bonus).'],
    ['joan', 'shango/aflame', 'Joan received 1 Aflame token, making 2 (Instant Bonus).'],
  ])('tells what kind of counter %s has in %s', (fighter, counter, line) => {
    const cause = { type: 'bonus', fighter };
    expect(tell({ type: 'counter-changed', fighter, counter, from: 1, to: 2, cause })).toBe(line);
  });

  it('keeps to one line, whatever a name holds', () => {
    const definitions = [{ ...joan, name: 'Joan\r\nof\u2028Arc\u0085' }];
    expect(tell({ type: 'knocked-out', fighter: 'joan' }, definitions)).toBe('Joan of Arc suffered a KO.');
  });

  it('copes with ids, events, causes and reasons that it does not know', () => {
    const healed = { type: 'healed', fighter: 'zed', amount: 1 };
    expect(tell({ ...healed, cause: { type: 'card', fighter: 'zed', card: 'zed/nap' } })).toBe(
      'zed Healed 1 (zed/nap).',
    );
    expect(tell({ ...healed, cause: { type: 'weather' } })).toBe('zed Healed 1 (an effect of type "weather").');
    expect(tell({ type: 'board-flipped' })).toBe('Something else happened ("board-flipped").');
    expect(tell({ type: 'game-ended', result: { winner: 1, reason: 'time' } })).toBe('Player 1 won (time).');
  });

  it('has a finished line, with names and not ids, for every event of whole games', () => {
    for (let game = 0; game < 40; game++) {
      let state = createGame({ draft: { roster: shipped, mode: 'standard' }, seed: `text-${game}` });
      for (let seen = view(state, 'spectator'); !seen.result;) {
        const actions = legalActions(view(state, seen.waitingFor[0]!));
        const outcome = apply(state, actions[(game + seen.step) % actions.length]!);
        if (!outcome.ok) throw new Error(outcome.error.message);
        state = outcome.state;
        seen = view(state, 'spectator');
        for (const event of outcome.events) {
          const line = describeEvent(event, seen);
          expect(line).toMatch(/^[^a-z][^/]+[.!…]$/);
          expect(line).not.toMatch(/undefined|null|NaN|Something else/);
        }
      }
    }
  });
});

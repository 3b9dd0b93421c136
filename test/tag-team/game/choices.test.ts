import { feyFolk } from 'tag-team-rules/fighters';
import { apply, damage, defineFighter, legalActions } from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { b, dummy, game, ids, y } from './play.js';

describe("a board's choice at setup", () => {
  const start = game([feyFolk, b]);

  test('comes before the lead, and waits only for its player', () => {
    const options = ['fairy', 'gnome', 'elf'];
    expect(start.see()).toMatchObject({ stage: 'choose', step: 0, round: 0, waitingFor: [0] });
    expect(start.own(0).prompt).toEqual({ type: 'choose', fighter: 'fey-folk', options });
    expect(legalActions(start.see(0))).toEqual(
      options.map((option) => ({ type: 'choose', player: 0, option, step: 0 })),
    );
    expect(legalActions(start.see(1))).toEqual([]);
  });

  test.each([
    ['fairy', 3, 0, 4],
    ['gnome', 4, 0, 4],
    ['elf', 5, 1, 3],
  ])('brings the %s in on its top space, whose icon fires', (form, hp, power, partnerPower) => {
    const now = start.choose(0, form);
    expect(now.of(feyFolk)).toMatchObject({ form, hp, maxHp: hp, power });
    expect(now.of(b).power).toBe(partnerPower);
    expect(now.see()).toMatchObject({ stage: 'lead', step: 1, waitingFor: [0, 1] });
  });

  test('is one secret, simultaneous question when both players have one', () => {
    const twins = defineFighter({ ...feyFolk, id: 'twins' });
    const both = game([feyFolk, b], [y, twins]);
    const half = both.choose(1, 'elf');
    expect(half.see(0)).toMatchObject({ step: 0, waitingFor: [0] });
    expect(half.see(0)).toEqual(both.choose(1, 'gnome').see(0));
    const now = half.choose(0, 'fairy');
    expect([now.of(feyFolk).form, now.of(twins).form]).toEqual(['fairy', 'elf']);
  });

  test('is asked for each Fighter of a team in turn', () => {
    const half = game([feyFolk, defineFighter({ ...feyFolk, id: 'twins' })]).choose(0, 'elf');
    expect(half.see(0)).toMatchObject({ step: 1, own: { prompt: { fighter: 'twins' } } });
    expect(half.choose(0, 'elf').see().stage).toBe('lead');
  });

  test('is not asked when it has a lone option', () => {
    const lone = dummy('a', [], { forms: [{ id: 'only' }], firstForm: { by: 'choice' } });
    expect(game([lone, b]).see()).toMatchObject({ stage: 'lead', step: 0 });
    expect(game([lone, b]).of(lone).form).toBe('only');
  });
});

describe("a board's choice in a Fight step", () => {
  const slayer = dummy('x', [damage(5, 'opponent')]);
  const fixed = { buildDecks: [['b/c1', 'b/c2', 'b/c3'], []] };
  const start = game([feyFolk, b], [slayer, y], fixed).choose(0, 'fairy');
  const paused = start.lead();

  test('stops the Fight step after the turn in which a Character fell', () => {
    expect(paused.turns()).toHaveLength(1);
    expect(paused.events.at(-1)).toEqual({ type: 'choice-asked', fighter: 'fey-folk', options: ['gnome', 'elf'] });
    expect(paused.see()).toMatchObject({ stage: 'choose', round: 1, waitingFor: [0], result: null });
    expect(paused.of(feyFolk)).toMatchObject({ form: null, hp: 0, maxHp: 0, ko: false, retired: ['fairy'] });
    expect(ids(paused.see().players[1].played)).toEqual(['x/start']);
  });

  test('does not offer the fallen Character', () => {
    const { error } = apply(paused.state, { type: 'choose', player: 0, option: 'fairy' });
    expect(error).toEqual({
      code: 'invalid-option',
      message: expect.stringMatching(/"fairy".*"gnome" or "elf"/),
      details: { reason: 'form-not-offered', fighter: 'fey-folk', picked: 'fairy', options: ['gnome', 'elf'] },
    });
  });

  test('goes on with the next turn, and lastFight holds both parts', () => {
    const now = paused.choose(0, 'elf');
    expect(now.turns()).toMatchObject([{ round: 1, turn: 2 }]);
    expect(now.see().stage).toBe('build');
    const { before, events } = now.see().lastFight;
    expect(before).toEqual(start.see().fighters);
    expect(events).toEqual([...paused.events, ...now.events].filter(({ type }) => type !== 'answered'));
  });

  test('comes before the Build step if the Character fell in the last turn', () => {
    const now = start.lead(b, y);
    expect(now.see(0)).toMatchObject({ stage: 'choose', own: { drawn: [] } });
    expect(now.choose(0, 'gnome').see()).toMatchObject({ stage: 'build', round: 1 });
  });

  test('does not show where an unplayed card was inserted', () => {
    const ready = game([feyFolk, b], [dummy('x', [damage(2, 'opponent')]), y], fixed)
      .choose(0, 'fairy')
      .lead();
    const [one, other] = [
      { card: 'b/c1', position: 1 },
      { card: 'b/c2', position: 2 },
    ].map((insertion) => ready.build(insertion, { position: 2 }));
    expect(one.see()).toMatchObject({ stage: 'choose', round: 2 });
    expect(one.see().players[0]).toMatchObject({ fightDeckSize: 3, seenDeck: ready.own(0).fightDeck });
    for (const viewer of [1, 'spectator']) expect(one.see(viewer)).toEqual(other.see(viewer));
  });

  test('takes the last Character without asking', () => {
    const now = paused.choose(0, 'elf').build({ position: 2 }, { position: 2 });
    expect(now.eventsOf('choice-asked')).toEqual([]);
    expect(now.see().stage).toBe('build');
    expect(now.of(feyFolk)).toMatchObject({ form: 'gnome', hp: 4, counters: { spirits: 3 } });
    expect(now.turns()[0].fighters[0][0].form).toBeNull();
  });
});

import { readFileSync } from 'node:fs';
import { attack, block, damage, heal, ignoreLosses, parseState, stealHeals, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { by, duel } from '../support/homebrew.js';

const [ours, theirs] = [by.card('hero'), by.card('foe')];
const source = (kind, amount, cause) => ({ kind, amount, cause });
const sourcesOf = (after, id) => after.eventsOf('marker-moved').find(({ fighter }) => fighter === id).sources;

describe('the sources of a move', () => {
  it('are Attacks, then Direct Damage, then Heals, each in order of Fighter id', () => {
    expect(sourcesOf(duel([heal(5), damage(2)], [damage(1, 'opponent'), attack()]), 'hero')).toEqual([
      source('attack', 4, theirs),
      source('damage', 1, theirs),
      source('damage', 2, ours),
      source('heal', 5, ours),
    ]);
  });

  it('leave out a Blocked Attack', () => {
    const after = duel([block()], [attack(), damage(1, 'opponent')]);
    expect(sourcesOf(after, 'hero')).toEqual([source('damage', 1, theirs)]);
  });

  it('leave out all that sole Damage shuts out', () => {
    const after = duel([damage(2), heal(1)], [attack(), damage(3, 'opponent', { sole: true })]);
    expect(sourcesOf(after, 'hero')).toEqual([source('damage', 3, theirs)]);
  });

  it('leave out the losses that are ignored', () => {
    const after = duel([ignoreLosses(), heal(1)], [attack(), damage(2, 'opponent')]);
    expect(sourcesOf(after, 'hero')).toEqual([source('heal', 1, ours)]);
  });

  it('leave out what happens to another Fighter', () => {
    const after = duel([damage(1, 'partner')], [damage(2, 'opponent')]);
    expect(sourcesOf(after, 'mate')).toEqual([source('damage', 1, ours)]);
  });

  it('give a stolen Heal the cause of the effect that stole it', () => {
    expect(sourcesOf(duel([stealHeals()], [heal(2)]), 'hero')).toEqual([source('heal', 2, ours)]);
  });

  it('have armor taken off the last Attacks', () => {
    const after = duel([], [attack({ amount: 3 }), attack({ amount: 2 })], { hero: { armor: 1 } });
    expect(sourcesOf(after, 'hero')).toEqual([source('attack', 3, theirs), source('attack', 1, theirs)]);
  });

  it('keep their amounts when a Stop cuts the move short', () => {
    const after = duel([], [attack()], { hero: { health: { stops: [19] } } });
    expect(sourcesOf(after, 'hero')).toEqual([source('attack', 4, theirs)]);
  });

  it.each([1, 2])('are empty in the last fight of a state of format %i', (format) => {
    const path = `../../compatibility/fixtures/format-${format}/tag-team-half-built.json`;
    const { state } = parseState(readFileSync(new URL(path, import.meta.url), 'utf8'));
    const moves = view(state, 0).lastFight.events.filter(({ type }) => type === 'marker-moved');
    expect(moves.length).toBeGreaterThan(0);
    for (const { sources } of moves) expect(sources).toEqual([]);
  });
});

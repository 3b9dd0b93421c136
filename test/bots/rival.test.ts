import { damage, plant, unleash } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { randomPlayProbability } from '../../src/bots/rival.js';
import { createRandom, keyOf } from '../../src/core/random.js';
import { game } from '../tag-team/game/play.js';
import { fighter } from './support.js';

const rival = fighter('rival', { best: [damage(5, 'opponents')], worst: [damage(5, 'team')] });
const buildDecks = [[], ['rival/best', 'rival/worst', 'rival/idle']];
const firstBuild = game([fighter('hero'), fighter('mate')], [rival, fighter('second')], { buildDecks }).lead();
const carelessness = (table) => randomPlayProbability(table.see(0), 3, createRandom(keyOf('care'), 0));

it('takes a rival to be more careful after their best insertion, and less after their worst', () => {
  const unknown = carelessness(firstBuild);
  expect(carelessness(firstBuild.build({}, { card: 'rival/best' }))).toBeLessThan(unknown - 0.1);
  expect(carelessness(firstBuild.build({}, { card: 'rival/worst' }))).toBeGreaterThan(unknown + 0.1);
});

it('judges a round in which the last token of a bag was unleashed', () => {
  const bags = [
    { id: 'plots', counter: 'planted', tokens: [{ id: 'only', copies: 1, effects: [damage(1, 'opponents')] }] },
  ];
  const plotter = fighter('plotter', { start: [plant('plots')], spring: [unleash('plots')] }, { bags });
  const buildDecks = [[], ['plotter/spring']];
  const table = game([fighter('hero'), fighter('mate')], [plotter, fighter('second')], { buildDecks })
    .lead()
    .build({}, { card: 'plotter/spring' });
  expect(table.see(0).revealed).toEqual({ 'plotter/plots': ['only'] });
  expect(carelessness(table)).toBeGreaterThan(0);
});

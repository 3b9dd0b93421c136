import { produce } from 'immer';
import { bodvar, feyFolk, milady, shango } from 'tag-team-rules/fighters';
import { createPosition, parsePosition, resolveTurn } from 'tag-team-rules/tag-team';
import { expect, it } from 'vitest';
import { scribbleOn } from '../../support/scribble.js';
import { accepted } from '../support/play-out.js';

const setup = {
  teams: [
    [{ fighter: feyFolk, form: 'elf', retired: ['fairy'] }, milady],
    [bodvar, shango],
  ],
};
const TURNS = [
  ['milady/dressed-to-kill', 'shango/aflame'],
  ['fey-folk/summoning-leshi', 'bodvar/berserk'],
  ['fey-folk/spirit-storm', 'bodvar/berserk'],
  ['milady/checkmate', 'bodvar/enrage'],
];

function playAll(resolve) {
  let { position } = accepted(createPosition(setup));
  return TURNS.map((cards) => {
    const outcome = accepted(resolve(position, { cards, answers: ['gain-2-power'] }));
    ({ position } = outcome);
    return JSON.stringify(outcome);
  });
}

it('writing to every part of an Outcome changes no later one', () => {
  const scribbling = (position, input) => {
    expect(scribbleOn([parsePosition(position), resolveTurn(position, input)])).toBeGreaterThan(20);
    scribbleOn(position);
    return resolveTurn(position, input);
  };
  expect(playAll(scribbling)).toEqual(playAll(resolveTurn));
});

it('a Position can be a draft', () => {
  const drafting = (position, input) => {
    let outcome;
    produce(position, (draft) => void (outcome = resolveTurn(draft, input)));
    return outcome;
  };
  expect(playAll(drafting)).toEqual(playAll(resolveTurn));
});

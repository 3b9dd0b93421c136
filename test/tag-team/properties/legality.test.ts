import fc from 'fast-check';
import { apply, check, legalActions, view } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { playedGame, ROSTERS, setup } from '../support/arbitraries.js';
import { holds } from './support/holds.js';

/** Every answer that the rules allow this viewer. */
function allowed({ viewer: player, step, stage, waitingFor, own, fighters, definitions }, mode) {
  if (!waitingFor.includes(player)) return [];
  const team = fighters[player];
  const answers = (fields) => fields.map((field) => ({ type: stage, player, step, ...field }));
  if (stage === 'lead') return answers(team.map(({ id }) => ({ fighter: id })));
  if (stage === 'build') {
    const positions = [...Array(own.fightDeck.length + 1).keys()];
    return answers([...new Set(own.drawn)].flatMap((card) => positions.map((position) => ({ card, position }))));
  }
  if (stage === 'draft') {
    const { hand } = own.draft;
    if (mode === 'standard' || team[0].id !== '') return answers(hand.map((fighter) => ({ fighter })));
    const pairs = hand.flatMap((fighter) => hand.map((discard) => ({ fighter, discard })));
    return answers(pairs.filter(({ fighter, discard }) => fighter !== discard));
  }
  const formsLeft = ({ id, retired }) =>
    (definitions.find((fighter) => fighter.id === id).forms ?? []).filter((form) => !retired.includes(form.id));
  const chooser = team.find((fighter) => fighter.form === null && formsLeft(fighter).length > 0);
  return answers(formsLeft(chooser).map(({ id }) => ({ option: id })));
}

/** Actions that differ from this one in one field, and answers to other questions. A few of them are legal. */
function nearMisses({ bottom, ...action }, { definitions, players }) {
  const { player, step } = action;
  const ids = definitions.map(({ id }) => id);
  const size = players[player].fightDeckSize;
  const vary = (field, values) => values.map((value) => ({ ...action, [field]: value }));
  return [
    ...vary('step', [step - 1, step + 1]),
    ...vary('player', [0, 1, 2]),
    ...vary('type', ['draft', 'lead', 'choose', 'build', 'pass']),
    ...vary('position', [-1, 0.5, size, size + 1]),
    ...vary(
      'card',
      definitions[2 * player].cards.map(({ id }) => id),
    ),
    ...vary(
      'option',
      definitions.flatMap(({ forms = [] }) => forms.map(({ id }) => id)),
    ),
    ...vary('fighter', ids),
    ...(action.type === 'draft' ? vary('discard', ids) : []),
  ];
}

const keyOf = (action) => JSON.stringify(action, Object.keys(action).sort());

describe.each(ROSTERS)('legalActions, check and apply, over %s', (_, roster) => {
  it('agree with each other and with the rules', () => {
    const refusals = ['not-allowed', 'stale-action', 'invalid-option', 'invalid-card', 'invalid-position', 'game-over'];
    const cases = ['draft', 'lead', 'choose', 'build', 'already-answered', ...refusals];
    const floors = Object.fromEntries(cases.map((name) => [name, 2]));
    holds(fc.tuple(playedGame(setup(roster)), fc.nat(99)), { runs: 30, floors }, ([{ setup, frames }, n], hit) => {
      // One action of each type, in the state that it was sent to and in the one that it led to; and the last.
      const sample = ['draft', 'lead', 'choose', 'build'].flatMap((type) => {
        const sent = frames.filter(({ action }) => action.type === type);
        return sent[n % sent.length] ?? [];
      });
      const moments = sample.flatMap(({ before, state, action }) => [before, state].map((at) => [at, action]));
      if (frames.length > 0) moments.push([frames.at(-1).state, frames.at(-1).action]);

      for (const [state, sent] of moments) {
        expect(legalActions(view(state, 'spectator'))).toEqual([]);
        const seen = view(state, sent.player);
        const answers = allowed(seen, setup.draft?.mode);
        const legal = answers.map(keyOf);
        expect(legalActions(seen).map(keyOf).sort()).toEqual(legal.toSorted());

        const actions = [...answers, ...nearMisses({ ...sent, step: seen.step }, seen)];
        const outcomes = actions.map((action) => apply(state, action, { as: sent.player }));
        expect(actions.filter((action, i) => outcomes[i].ok !== legal.includes(keyOf(action)))).toEqual([]);
        expect(actions.map((action) => check(seen, action))).toEqual(
          outcomes.map(({ ok, error }) => (ok ? { verdict: 'legal' } : { verdict: 'refused', error })),
        );
        outcomes.forEach(({ ok, error }, i) => hit(ok ? actions[i].type : error.code));
      }
    });
  });
});

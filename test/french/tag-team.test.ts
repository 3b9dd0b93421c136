import fc from 'fast-check';
import { dragon, excalibur } from 'tag-team-rules/arthurs-legacy';
import { golem, joan, milady, shango, wildBunch } from 'tag-team-rules/fighters';
import { tagTeamFrench } from 'tag-team-rules/french';
import * as t from 'tag-team-rules/tag-team';
import { describe, expect, test } from 'vitest';
import { homebrewFighter } from '../tag-team/support/arbitraries.js';
import { playOut } from '../tag-team/support/play-out.js';
import { shipped } from '../tag-team/support/shipped.js';
import { faultsIn, typeset } from './support.js';

const text = t.createText(tagTeamFrench);
const seen = { definitions: shipped };
const fighterNames = shipped.map(({ name }) => name);

describe('rules text', () => {
  test.each([
    ['Gagnez 0 point de Puissance.', t.gainPower(0)],
    ['Subissez 1 dégât direct.', t.damage(1)],
    ['Chaque Adversaire subit 2 dégâts directs.', t.damage(2, 'opponents')],
    ['Soignez-vous de 1_000 PV.', t.heal(1000)],
    ['L’Adversaire subit des dégâts directs égaux à ses PV.', t.damage(t.hp('target'), 'opponent')],
    ['Subissez des dégâts directs égaux aux PV du Partenaire adverse.', t.damage(t.hp('opposing-partner'))],
    ['Fixez vos PV au double de votre Puissance.', t.setHp(t.times(2, t.power()))],
    ['Fixez vos PV au total des PV des deux Adversaires.', t.setHp(t.hp('opponents'))],
    ['Attaquez avec une force égale aux PV de l’Adversaire.', t.attack({ amount: t.hp('target') })],
    ['Votre Partenaire vous attaque.', t.attack({ by: 'partner', target: 'you' })],
    ['L’Adversaire s’attaque.', t.attack({ by: 'opponent' })],
    ['Mettez KO l’Adversaire.', t.knockOut('opponent')],
    [
      'Bloquez. En cas de réussite, votre Partenaire attaque et vous vous soignez de 2 PV.',
      t.block(t.attack({ by: 'partner' }), t.heal(2)),
    ],
    ['Si vos PV valent de 2 à 4, attaquez.', t.when(t.between(t.hp(), 2, 4), [t.attack()])],
    ['Si votre Puissance vaut moins de 3, attaquez.', t.when(t.atLeast(t.power(), 3), [], [t.attack()])],
    [
      'Si aucun Adversaire ne porte votre jeton Flamme, attaquez.',
      t.when(t.not(t.holds('aflame', 'opponents')), [t.attack()]),
    ],
  ])('%s', (line, effect) => {
    expect(text.describeEffects([effect], shango)).toBe(typeset(line));
  });

  test('a card finds its pieces’ French names without its Fighter', () => {
    expect(milady.cards.map((card) => text.describeCard(card))).toContain('Posez un jeton Intrigue face cachée.');
  });

  test('a board has French headings and pieces', () => {
    expect(text.describeBoard(joan).map(({ name }) => name)).toEqual(['Puissance', 'Points de vie', 'Voix divine']);
  });

  test('every piece of every Fighter has a name, and nothing else has', () => {
    const pieces = shipped.flatMap((one) => t.describeBoard(one)).filter(({ id }) => !id.includes('/board/'));
    expect(Object.keys(tagTeamFrench.names).sort()).toEqual(pieces.map(({ id }) => id).sort());
  });

  const linesOf = (fighter) => [
    ...fighter.cards.map((card) => text.describeCard(card, fighter)),
    ...text.describeBoard(fighter).map((rule) => rule.text),
  ];

  test('every shipped card and board is sound French', () => {
    expect(faultsIn(shipped.flatMap(linesOf))).toEqual([]);
  });

  test('so are those of homebrew Fighters', () => {
    for (const fighter of fc.sample(homebrewFighter('brew'), { seed: 1, numRuns: 60 })) {
      const pieces = t.describeBoard(fighter).filter(({ id }) => !id.includes('/board/'));
      const names = pieces.map(({ name }) => name);
      expect(faultsIn(linesOf(fighter), names)).toEqual([]);
    }
  });
});

describe('events', () => {
  const lowered = { type: 'max-hp-changed', fighter: 'joan', from: 3, to: 2 };
  const named = (name) => t.createText(tagTeamFrench, { names: { joan: name } });

  test.each([
    ['Jeanne', 'de Jeanne'],
    ['Excalibur', 'd’Excalibur'],
    ['Éloïse', 'd’Éloïse'],
    ['Yvain', 'd’Yvain'],
    ['Yann', 'de Yann'],
    ['Hardi', 'de Hardi'],
    ['Léa', 'de Léa'],
    ['Le Golem', 'du Golem'],
    ['Les Fées', 'des Fées'],
    ['La Pucelle', 'de La Pucelle'],
    ['The Wild Bunch', 'de The Wild Bunch'],
  ])('« de » before %s', (name, complement) => {
    expect(named(name).describeEvent(lowered, seen)).toBe(`Le maximum de PV ${complement} passe de 3 à 2.`);
  });

  test.each([
    ['Jeanne', 'Jeanne est KO.'],
    ['les Fées', 'Les Fées sont KO.'],
    ['xX Jo', 'xX Jo est KO.'],
  ])('%s as a subject', (name, line) => {
    expect(named(name).describeEvent({ type: 'knocked-out', fighter: 'joan' }, seen)).toBe(line);
  });

  const cause = { type: 'card', fighter: 'shango', card: 'shango/aflame' };
  test.each([
    [
      'Joan reçoit 2 jetons Flamme («~Aflame!~» de Shango).',
      { type: 'counter-changed', fighter: 'joan', counter: 'aflame', from: 0, to: 2, cause },
    ],
    [
      'Le compteur Écailles de The Dragon absorbe une perte de 1 PV.',
      { type: 'loss-absorbed', fighter: dragon.id, counter: 'scales', amount: 1 },
    ],
    [
      'Joan bloque l’Attaque d’Excalibur («~Holy Shield~»).',
      {
        type: 'blocked',
        fighter: excalibur.id,
        target: 'joan',
        cause: { type: 'block', fighter: 'joan', card: 'joan/holy-shield' },
      },
    ],
    ['Joueur 1 remporte la partie par KO.', { type: 'game-ended', result: { winner: 1, reason: 'ko' } }],
    ['Joueur 1 remporte la partie.', { type: 'game-ended', result: { winner: 1, reason: 'later' } }],
    ['Un autre événement se produit («~later~»).', { type: 'later' }],
  ])('%s', (line, event) => {
    expect(text.describeEvent(event, seen)).toBe(typeset(line));
  });

  test('whole games with every Fighter are sound French, buttons included', () => {
    const lines = shipped.flatMap((_, game) => {
      const [a, b, c, d] = [0, 3, 7, 12].map((gap) => shipped[(game + gap) % shipped.length]);
      const sides =
        game === 0
          ? { draft: { roster: shipped } }
          : {
              teams: [
                [a, b],
                [c, d],
              ],
            };
      const { frames, last } = playOut({ ...sides, seed: `game ${game}` }, [game, 3, 7, 2, 11]);
      const table = t.view(last, 'spectator');
      return frames.flatMap(({ before, action, events }) => [
        text.describeAction(action, t.view(before, action.player)),
        ...events.map((event) => text.describeEvent(event, table)),
      ]);
    });
    expect(lines.length).toBeGreaterThan(1000);
    expect(faultsIn(lines, fighterNames)).toEqual([]);
  });
});

describe('refusals', () => {
  test('name what could be chosen', () => {
    const state = t.createGame({
      teams: [
        [joan, golem],
        [shango, wildBunch],
      ],
      seed: 's',
    });
    const { error } = t.apply(state, { type: 'lead', player: 0, fighter: 'shango' });
    expect(text.describeRefusal(error, seen)).toBe(
      'Vous ne pouvez pas choisir Shango maintenant. Choisissez Joan ou The Golem.',
    );
  });

  test('an app’s own keeps its message', () => {
    expect(text.describeRefusal({ code: 'room-full', message: 'Le salon est plein' }, seen)).toBe(
      'Le salon est plein.',
    );
  });

  test('all are sound French, with or without the players’ names', () => {
    const cards = ['joan/holy-shield', 'joan/divine-vision'];
    const values = { player: 0, stage: 'build', fighter: 'joan', picked: 'golem', discard: 'golem', entry: 0 };
    const details = {
      ...values,
      options: ['joan'],
      card: cards[0],
      cards,
      drawn: cards,
      expected: 'state',
      found: null,
    };
    const lines = Object.keys(tagTeamFrench.refusals).flatMap((code) =>
      [{}, { players: ['Ann', 'Le Roi'] }].map((options) =>
        text.describeRefusal({ code, message: 'the message', details }, seen, options),
      ),
    );
    expect(lines).toContain('C’est à Ann de jouer ce coup.');
    expect(lines).toContain(typeset('Ce choix revient au Roi~: Ann doit attendre.'));
    expect(faultsIn(lines, fighterNames)).toEqual([]);
  });
});

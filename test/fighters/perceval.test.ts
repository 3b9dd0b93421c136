import { excalibur, perceval } from 'tag-team-rules/arthurs-legacy';
import { feyFolk, golem, mamanBrijit, mephisto, wongFeiHung } from 'tag-team-rules/fighters';
import { attack, damage } from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { duel } from '../tag-team/support/homebrew.js';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const health = (after) => after.fighters.flat().map(({ hp }) => hp);
const powers = (after) => after.fighters.flat().map(({ power }) => power);
const percevalWith = (played = 0, opponents = [foe, second], ...answers) =>
  table(
    [
      { fighter: perceval, hp: 10, counters: { 'cards-played': played } },
      { fighter: mate, hp: 10 },
    ],
    opponents,
    ...answers,
  );
const countOf = (after) => after.count(perceval, 'cards-played');
const lance = 'perceval/the-bleeding-lance';
const quest = 'perceval/quest-for-the-holy-grail';

describe('Perceval', () => {
  it('starts with 15 HP, Power 0 and a count of 0', () => {
    const start = table([perceval, mate], [foe, second]);
    expect(start.of(perceval)).toMatchObject({ hp: 15, maxHp: 15, power: 0 });
    expect([countOf(start), perceval.provisional]).toEqual([0, undefined]);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(perceval.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'perceval/the-questing-knight': 1,
      'perceval/the-quest-begins': 2,
      'perceval/the-bleeding-lance': 1,
      'perceval/act-of-chivalry': 2,
      'perceval/coup-de-grace': 2,
      'perceval/quest-for-the-holy-grail': 1,
      'perceval/vision-of-the-grail': 1,
    });
    expect(perceval.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'perceval/the-questing-knight' }]);
  });

  it.each([
    ['the-questing-knight', 0, 'attack-both', [10, 10, 19, 20]],
    ['the-questing-knight', 2, 'wait', [10, 10, 17, 20]],
    ['the-quest-begins', 0, 'wait', [10, 10, 19, 20]],
    ['the-quest-begins', 1, 'wait', [12, 10, 20, 20]],
    ['the-bleeding-lance', 3, 'wait', [10, 10, 16, 20]],
    ['the-bleeding-lance', 3, 'block', [10, 10, 20, 20]],
    ['act-of-chivalry', 2, 'attack-both', [13, 13, 20, 20]],
    ['act-of-chivalry', 2, 'wait', [10, 10, 20, 20]],
    ['quest-for-the-holy-grail', 0, 'wait', [10, 10, 20, 20]],
  ])('%s on a count of %i against %s leaves %j', (card, played, theirs, hps) => {
    expect(health(percevalWith(played).play(`perceval/${card}`, `foe/${theirs}`))).toEqual(hps);
  });

  it('gives all four Fighters 1 Power with Vision of the Grail, and adds his to the count', () => {
    const after = percevalWith().play('perceval/vision-of-the-grail', 'foe/wait');
    expect(powers(after)).toEqual([1, 4, 4, 4]);
    expect(after.play(lance, 'foe/wait').of(foe).hp).toBe(17);
  });
});

describe('the count', () => {
  it('makes the Lance worth 3 after the Quest', () => {
    expect(percevalWith().play(quest, 'foe/wait').play(lance, 'foe/wait').of(foe).hp).toBe(17);
  });

  it.each([
    [lance, 'foe/cancel', 1],
    [quest, 'foe/cancel', 2],
    [quest, 'wong-fei-hung/crippling-touch', 2],
    ['mate/attack', 'foe/wait', 0],
  ])('[ruling] after %s against %s is %i', (mine, theirs, count) => {
    expect(countOf(percevalWith(0, [foe, wongFeiHung]).play(mine, theirs))).toBe(count);
  });

  it('[ruling] counts a doubled card once, so it is his first in both passes', () => {
    const after = table([perceval, golem], [foe, second])
      .play('golem/reanimation', 'foe/wait')
      .play('perceval/the-quest-begins', 'foe/wait');
    expect([countOf(after), after.of(foe).hp]).toEqual([1, 18]);
  });

  it('[ruling] goes to 0 at the Build step', () => {
    const after = percevalWith().play(quest, 'foe/wait').insert(null, null);
    expect(countOf(after)).toBe(0);
    expect(after.play('perceval/the-quest-begins', 'foe/wait').of(foe).hp).toBe(19);
  });

  it('[ruling] is added to his Attack as a Partner', () => {
    const start = table([excalibur, perceval], [foe, second]).play(quest, 'foe/wait');
    expect(start.play('excalibur/pendragons-wrath', 'foe/wait').of(foe).hp).toBe(18);
  });

  it('[ruling] stays in a redirected Attack', () => {
    expect(percevalWith(2, [mamanBrijit, second]).play(lance, 'maman-brijit/you-are-mine').of(mate).hp).toBe(7);
  });

  it('[ruling] is not Power to Soul Siphon or to Wong', () => {
    expect(
      percevalWith(3, [{ fighter: mephisto, hp: 5 }, second], 'black')
        .play(lance, 'mephisto/soul-siphon')
        .of(mephisto).hp,
    ).toBe(5);
    const marked = table(
      [{ fighter: perceval, power: 1, counters: { 'cards-played': 3, concentration: 1 } }, mate],
      [wongFeiHung, second],
    );
    expect(marked.play(quest, 'wong-fei-hung/the-harder-they-fall').of(perceval).hp).toBe(14);
  });
});

describe('Coup de Grâce', () => {
  const coup = 'perceval/coup-de-grace';
  const afterCards = (start, cards, theirs = 'foe/wait') => cards.reduce((now, card) => now.play(card, theirs), start);
  const twice = ['mate/wait', 'mate/wait'];

  it.each([
    [[], 20],
    [['mate/wait'], 20],
    [twice, 19],
    [[quest, 'mate/wait'], 20],
    [[...twice, quest], 20],
    [[quest, ...twice], 17],
  ])('[ruling] after %j leaves the Opponent on %i', (cards, hp) => {
    expect(afterCards(percevalWith(), [...cards, coup]).of(foe).hp).toBe(hp);
  });

  it.each(['foe/cancel', 'wong-fei-hung/crippling-touch'])('[ruling] counts cards that met %s', (theirs) => {
    expect(
      afterCards(percevalWith(0, [foe, wongFeiHung]), twice, theirs)
        .play(coup, 'foe/wait')
        .of(wongFeiHung).hp,
    ).toBe(16);
  });

  it('[ruling] forgets the last round', () => {
    expect(afterCards(percevalWith(), twice).insert(null, null).play(coup, 'foe/wait').of(foe).hp).toBe(20);
  });

  it.each([
    ['a weaker Partner', { fighter: second, hp: 9 }, [10, 8]],
    ['a Partner with as many HP', { fighter: second, hp: 10 }, [9, 10]],
    ['a stronger Partner', second, [9, 20]],
    ['the Broken Blade', { fighter: excalibur, form: null }, [9, 0]],
    ['the Fey Folk with no Character', { fighter: feyFolk, form: null }, [9, 0]],
  ])('[ruling] chooses between an Opponent on 10 and %s', (_, partner, hps) => {
    expect(health(afterCards(percevalWith(0, [{ fighter: foe, hp: 10 }, partner]), [...twice, coup])).slice(2)).toEqual(
      hps,
    );
  });

  it('[ruling] passes over an Opponent with no Health track', () => {
    const start = afterCards(percevalWith(0, [{ fighter: excalibur, form: null }, foe]), twice);
    expect(start.play(coup, 'excalibur/sword-of-destiny').of(foe).hp).toBe(16);
  });

  it('[ruling] reads HP as each pass begins', () => {
    const start = table(
      [perceval, golem],
      [
        { fighter: foe, hp: 10 },
        { fighter: second, hp: 10 },
      ],
    );
    const after = afterCards(start, ['golem/self-sacrifice', 'golem/reanimation']).play(coup, 'foe/heal-3');
    expect(health(after).slice(2)).toEqual([11, 8]);
  });

  it('[ruling] aims at the Opponent if neither has a Health track', () => {
    const start = percevalWith(0, [
      { fighter: excalibur, form: null },
      { fighter: feyFolk, form: null },
    ]);
    const after = afterCards(start, twice, 'excalibur/steel-on-steel').play(coup, 'excalibur/sword-of-destiny');
    expect(after.eventsOf('attacked')).toMatchObject([{ target: 'excalibur' }]);
  });

  it('[ruling] takes any KO space as 0, so that a second pass finds a tie', () => {
    const effects = [damage(2, 'opponents'), attack({ target: 'weakest-opponent', amount: 0 })];
    const after = duel(effects, [], { doubled: ['hero'], foe: { hp: 2 }, second: { hp: 1, health: { min: -5 } } });
    expect(after.eventsOf('attacked').map(({ target }) => target)).toEqual(['second', 'foe']);
  });
});

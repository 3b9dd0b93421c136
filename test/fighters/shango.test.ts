import { excalibur } from 'tag-team-rules/arthurs-legacy';
import { bodvar, chingShih, golem, mamanBrijit, mephisto, mordred, shango } from 'tag-team-rules/fighters';
import {
  attack,
  card,
  count,
  createGame,
  defineFighter,
  engine,
  placeToken,
  plus,
  power,
  reducer,
  resolveTurn,
  view,
} from 'tag-team-rules/tag-team';
import { describe, expect, it } from 'vitest';
import { foe, mate, second } from '../tag-team/support/sparring.js';
import { table } from '../tag-team/support/table.js';

const alight = (fighter, aflame) => ({ fighter, counters: { aflame } });
const shangoWith = (pieces = {}, opponents = [foe, second], ...answers) =>
  table(
    [
      { fighter: shango, ...pieces },
      { fighter: mate, hp: 10 },
    ],
    opponents,
    ...answers,
  );
const flames = (after) => [after.count(foe, 'aflame'), after.count(second, 'aflame')];

describe('Shango', () => {
  it('starts with 15 HP, Power 0 and nobody alight', () => {
    expect(shangoWith().of(shango)).toMatchObject({ hp: 15, maxHp: 15, power: 0 });
    expect(
      shangoWith()
        .fighters.flat()
        .filter(({ counters }) => counters.aflame),
    ).toEqual([]);
  });

  it('has ten cards, one of them starred', () => {
    expect(Object.fromEntries(shango.cards.map(({ id, copies }) => [id, copies]))).toEqual({
      'shango/aflame': 1,
      'shango/breath-of-fire': 3,
      'shango/lightning-strike': 2,
      'shango/cauterize': 1,
      'shango/wall-of-flame': 2,
      'shango/thunder-stone': 1,
    });
    expect(shango.cards.filter(({ starting }) => starting)).toMatchObject([{ id: 'shango/aflame' }]);
  });
});

describe('his flames', () => {
  const partnering = (partner, opponent = foe) =>
    table([partner, { fighter: shango, power: 1 }], [alight(opponent, 3), second]);

  it.each([
    ['excalibur/pendragons-wrath', excalibur, 16],
    ['excalibur/unleashed', { fighter: excalibur, form: null }, 16],
    ['ching-shih/revenge-of-the-red-flag-fleet', { fighter: chingShih, counters: { ships: 8 } }, 14],
  ])('[fans] count in his Attack through %s, which does not ignite', (played, partner, hp) => {
    expect(partnering(partner).play(played, 'foe/wait').of(foe)).toMatchObject({ hp, counters: { aflame: 3 } });
  });

  it("add nothing to his Partner's own Attack", () => {
    expect(partnering(mate).play('mate/attack', 'foe/wait').of(foe).hp).toBe(17);
  });

  it("[ruling] stay in an Attack through his Partner's card that is redirected", () => {
    const after = partnering(excalibur, mamanBrijit).play('excalibur/pendragons-wrath', 'maman-brijit/you-are-mine');
    expect(after.of(shango).hp).toBe(11);
  });

  it('[ruling] are not Power to Soul Siphon', () => {
    const start = shangoWith({ power: 1 }, [{ ...alight(mephisto, 3), hp: 2 }, second], 'black');
    expect(start.play('shango/breath-of-fire', 'mephisto/soul-siphon').of(mephisto).hp).toBe(3);
  });
});

describe('a stored game', () => {
  // As in 1.0.0, the flames are in the amounts of his cards and his board has no Attack bonus.
  const oldShango = defineFighter({
    id: 'shango',
    name: 'Shango',
    power: 0,
    health: { max: 15 },
    tokens: shango.tokens,
    cards: [
      card('aflame', 'Aflame!', 1, [placeToken('aflame', 'opponent')], { starting: true }),
      card('breath-of-fire', 'Breath of Fire', 9, [attack({ amount: plus(power(), count('aflame', 'target')) })]),
    ],
  });
  const herald = defineFighter({
    id: 'herald',
    name: 'Herald',
    power: 0,
    health: { max: 10 },
    cards: [card('call', 'Call', 10, [attack({ by: 'partner', target: 'opponents' })], { starting: true })],
  });

  it.each([
    ['1.0.0', oldShango, 20],
    ['today', shango, 19],
  ])('keeps the Shango of %s, with whom it began', (_, fighter, hp) => {
    const stored = JSON.stringify(
      createGame({
        teams: [
          [fighter, herald],
          [foe, second],
        ],
        seed: 'flames',
      }),
    );
    const state = [
      { type: 'lead', player: 0, fighter: 'shango' },
      { type: 'lead', player: 1, fighter: 'foe' },
    ].reduce(reducer, engine.parseState(stored).state);
    const { fighters } = view(state, 'spectator').lastFight.events.findLast(({ type }) => type === 'turn-ended');
    expect(fighters[1][0]).toMatchObject({ hp, counters: { aflame: 1 } });
  });

  it('counts the flames of the older Shango once on his own card', () => {
    const start = table([oldShango, mate], [alight(foe, 3), second]);
    expect(start.play('shango/breath-of-fire', 'foe/wait').of(foe).hp).toBe(17);
  });
});

describe('Aflame!', () => {
  it.each([0, 3])('adds a token to an Opponent who has %i, and does no harm', (tokens) => {
    const after = shangoWith({ power: 2 }, [alight(foe, tokens), second]).play('shango/aflame', 'foe/wait');
    expect(after.of(foe)).toMatchObject({ hp: 20, counters: { aflame: tokens + 1 } });
    expect(after.result).toBeNull();
  });

  it("[fans] first clears the Opponent's Partner if the Opponent had none", () => {
    expect(flames(shangoWith({}, [foe, alight(second, 4)]).play('shango/aflame', 'foe/wait'))).toEqual([1, 0]);
  });

  it('[fans] leaves the tokens on the Partner of an Opponent who had some', () => {
    // No game reaches this board and placements refuse it, but a Position from an earlier release can hold it.
    const stored = structuredClone(shangoWith().position);
    stored.pieces[0].counts = [0, 0, 1, 2];
    const { fighters } = resolveTurn(stored, { cards: ['shango/aflame', 'foe/wait'] });
    expect(fighters[1].map(({ counters }) => counters.aflame)).toEqual([2, 2]);
  });

  it('is not an Attack, so a Block neither stops it nor is paid', () => {
    const after = shangoWith({}, [bodvar, second]).play('shango/aflame', 'bodvar/rune-of-strength');
    expect(after.of(bodvar)).toMatchObject({ power: 3, counters: { aflame: 1 } });
  });

  it('is not an Attack, so it does not deter Hidden Dagger', () => {
    const after = shangoWith({}, [{ fighter: mordred, power: 2 }, second]).play(
      'shango/aflame',
      'mordred/hidden-dagger',
    );
    expect(after.of(shango).hp).toBe(13);
  });
});

describe('the fifth token', () => {
  it.each(['shango/aflame', 'shango/breath-of-fire'])('wins the game from %s', (card) => {
    const after = shangoWith({}, [alight(foe, 4), second]).play(card, 'foe/wait');
    expect(after.result).toEqual({ winner: 0, reason: 'defeat-condition' });
  });

  it('[fans] wins even though Shango is knocked out in that turn', () => {
    const after = shangoWith({ hp: 1 }, [alight(foe, 4), second]).play('shango/aflame', 'foe/attack');
    expect(after.of(shango).ko).toBe(true);
    expect(after.result).toEqual({ winner: 0, reason: 'defeat-condition' });
  });

  it('incinerates a Bear who is ignoring losses', () => {
    const start = shangoWith({}, [{ fighter: bodvar, counters: { rage: 6, aflame: 4 } }, second]);
    expect(start.play('shango/aflame', 'bodvar/enrage').result).toEqual({ winner: 0, reason: 'defeat-condition' });
  });

  it('loses to Drag You to Hell', () => {
    const after = shangoWith({}, [alight(mephisto, 4), second], 'black').play(
      'shango/aflame',
      'mephisto/drag-you-to-hell',
    );
    expect(after.result).toEqual({ winner: 1, reason: 'reversal' });
  });
});

describe('Breath of Fire', () => {
  const breath = 'shango/breath-of-fire';

  it('hits for his Power plus the tokens already there, then adds one', () => {
    const after = shangoWith({ power: 1 }, [alight(foe, 2), second]).play(breath, 'foe/wait');
    expect(after.of(foe)).toMatchObject({ hp: 17, counters: { aflame: 3 } });
  });

  it("[fans] ignites with an Attack worth 0, clearing the Opponent's Partner", () => {
    const after = shangoWith({}, [foe, alight(second, 3)]).play(breath, 'foe/wait');
    expect(after.of(foe).hp).toBe(20);
    expect(flames(after)).toEqual([1, 0]);
  });

  it('moves no token when Blocked', () => {
    const after = shangoWith({ power: 2 }, [foe, alight(second, 3)]).play(breath, 'foe/block');
    expect(after.of(foe).hp).toBe(20);
    expect(flames(after)).toEqual([0, 3]);
  });

  it('[ruling] ignites even if the Golem absorbs it', () => {
    const after = shangoWith({ power: 2 }, [{ fighter: foe, counters: { presence: 1 } }, golem]).play(
      breath,
      'foe/wait',
    );
    expect(after.of(foe)).toMatchObject({ hp: 20, counters: { aflame: 1 } });
  });
});

describe('Lightning Strike', () => {
  const strike = 'shango/lightning-strike';
  const health = (after) => after.fighters.flat().map(({ hp }) => hp);

  it('hits the three others, each for his Power plus their own tokens, and ignites nobody', () => {
    const after = shangoWith({ power: 2 }, [foe, alight(second, 3)]).play(strike, 'foe/wait');
    expect(health(after)).toEqual([15, 8, 18, 15]);
    expect(flames(after)).toEqual([0, 3]);
  });

  it('spares his Partner too when Blocked', () => {
    expect(health(shangoWith({ power: 2 }).play(strike, 'foe/block'))).toEqual([15, 10, 20, 20]);
  });

  it('can knock out his own Partner', () => {
    expect(shangoWith({ power: 10 }).play(strike, 'foe/wait').result).toEqual({ winner: 1, reason: 'ko' });
  });

  it("[ruling] redirected, hits his Partner for what it was worth against each of Maman Brijit's team", () => {
    const after = shangoWith({ power: 1 }, [alight(mamanBrijit, 3), second]).play(strike, 'maman-brijit/you-are-mine');
    expect(health(after)).toEqual([15, 5, 16, 20]);
  });
});

describe('Cauterize', () => {
  it('Heals only the Partner, by 3', () => {
    const after = shangoWith({ hp: 10 }).play('shango/cauterize', 'foe/wait');
    expect([after.of(shango).hp, after.of(mate).hp]).toEqual([10, 13]);
  });
});

describe('Wall of Flame', () => {
  it.each([
    ['foe/attack-both', 1],
    ['foe/wait', 0],
  ])('against %s gives him and his Partner %i Power', (card, gain) => {
    const after = shangoWith().play('shango/wall-of-flame', card);
    expect(after.of(shango)).toMatchObject({ hp: 15, power: gain });
    expect(after.of(mate)).toMatchObject({ hp: 10, power: 3 + gain });
  });
});

describe('Thunder Stone', () => {
  it.each([
    [3, 1],
    [1, 1],
    [0, 0],
  ])('from a Partner with Power %i takes %i', (power, moved) => {
    const after = table([shango, { fighter: mate, power }], [foe, second]).play('shango/thunder-stone', 'foe/wait');
    expect([after.of(shango).power, after.of(mate).power]).toEqual([moved, power - moved]);
  });
});

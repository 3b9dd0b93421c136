import { describe, expect, test } from 'vitest';
import { dealt, dealtAtRoll, dealtTagStage } from '../support/dealt';
import { tagStage } from '../support/duel';
import { refused } from '../support/refused.js';
import { cameIn, choose, concede, dice, endTurn, enter, entered, hotTag, tag } from '../support/table-talk';
import { counts, deckOrder, discard, draw, drew, emptyDeck, hand, move, namesOf } from './piles';

const turn5 = dealtTagStage();
const shed = (player, seat = player) => move(player, { random: seat }, 'graveyard');
/** Team B's window: B1 holds five cards, and B2 six. */
const window = turn5.play(shed('B1')).endTurns();
const deckOut = (player, by = null) => [
  { type: 'lp-changed', player, from: 8000, to: 0, reason: 'deck-out', by },
  { type: 'eliminated', player, reason: 'deck-out' },
];

describe("the turn's draw", () => {
  test('is skipped in turn 1 only, whichever team starts', () => {
    expect([0, 1, 2, 3].map((turns) => counts(dealt().endTurns(turns), 'hand'))).toEqual([
      [5, 5, 5, 5],
      [5, 5, 6, 5],
      [5, 6, 6, 5],
      [5, 6, 6, 6],
    ]);
    expect(counts(dealt({ first: 'B' }).endTurns(), 'hand')).toEqual([6, 5, 5, 5]);
  });

  test('takes the top card', () => {
    const [top, ...rest] = deckOrder(dealt(), 'A1', 'B1');
    const turn2 = dealt().endTurns();
    expect(turn2.events.slice(-2)).toEqual([...entered('draw'), drew('B1')]);
    expect(hand(turn2, 'B1').at(-1).face.name).toBe(top);
    expect(deckOrder(turn2, 'B1')).toEqual(rest);
  });

  test("is the chosen starter's in turn 5, once both teams have chosen", () => {
    const chosen = dealtAtRoll().play(dice(6, 1), choose('A1', 'A1', 'B'));
    expect(counts(chosen, 'hand')).toEqual([5, 6, 6, 6]);
    expect(counts(chosen.play(choose('B1', 'B2')), 'hand')).toEqual([5, 6, 6, 7]);
  });

  test('waits while the window is open', () => {
    expect(window.eventsOf('drew')).toEqual([]);
    expect(counts(window, 'deck')).toEqual([34, 34, 34, 34]);
  });

  test.each([
    ['a tag', tag('B1'), 'B2'],
    ["the partner's tag", tag('B2'), 'B2'],
    ['declining', enter('B1', 'draw'), 'B1'],
    ['the partner declining', enter('B2', 'draw'), 'B1'],
    ['going straight to battle', enter('B1', 'battle'), 'B1'],
    ['ending the turn', endTurn('B1'), 'B1'],
  ])('is made once, by whoever is in, after %s', (_, action, player) => {
    const after = window.play(action);
    expect(after.eventsOf('drew')).toEqual([drew(player)]);
    expect(counts(after, 'deck')).toEqual(player === 'B1' ? [34, 34, 33, 34] : [34, 34, 34, 33]);
  });

  test('is not repeated for a partner who comes in by a Hot Tag, a forced tag or an elimination', () => {
    const forced = { type: 'penalize', team: 'A', level: 3, reason: 'Stalling' };
    for (const after of [turn5.to('battle').play(hotTag('A1')), turn5.play(forced), turn5.play(concede('A1'))]) {
      expect(after.view.teams.A.active).toBe('A2');
      expect(after.to('end').view.players.A2).toEqual(turn5.view.players.A2);
    }
  });

  test("is the partner's if the tagged-in player concedes in the window", () => {
    expect(window.play(concede('B1')).to('draw').eventsOf('drew')).toEqual([drew('B2')]);
  });

  test('is left to the table without decks', () => {
    expect(tagStage().endTurns().to('draw').events).toEqual(entered('draw'));
  });
});

describe('a failed draw', () => {
  const dry = emptyDeck(turn5, 'A1', 'B1', 3).endTurns();

  test('is what eliminates, not an empty Deck', () => {
    expect(dry.view.players.B1).toMatchObject({ eliminated: false, deck: { count: 0 } });
    expect(dry.play(tag('B1')).lp).toEqual([8000, 8000, 8000, 8000]);
  });

  test('brings in the partner, who does not make it up', () => {
    const after = dry.to('main1');
    expect(after.events).toEqual([
      ...entered('draw'),
      ...deckOut('B1'),
      cameIn('B2', 'elimination'),
      ...entered('standby', 'main1'),
    ]);
    expect(after.lp).toEqual([8000, 8000, 0, 8000]);
    expect(after.view.players.B2).toEqual(dry.view.players.B2);
  });

  test('undoes a tag to a partner with no Deck', () => {
    const { events } = emptyDeck(turn5, 'A1', 'B2', 3).endTurns().play(tag('B1'));
    expect(events).toEqual([cameIn('B2', 'tag'), ...entered('draw'), ...deckOut('B2'), cameIn('B1', 'elimination')]);
  });

  test('by the last of a team ends the duel there', () => {
    const { events, view } = dry.play(concede('B2'), endTurn('B1'));
    const result = { winner: 'A', reason: 'elimination' };
    expect(events).toEqual([...entered('draw'), ...deckOut('B1'), { type: 'game-ended', result }]);
    expect(view.turn).toBe(6);
  });

  test('can happen in the opening', () => {
    const after = dealt().play(draw('A1', 35, 'B1'), endTurn('A1'));
    expect(after.events.slice(-3)).toEqual([...deckOut('B1'), cameIn('B2', 'elimination')]);
    expect(counts(after, 'hand')).toEqual([5, 5, 0, 5]);
  });
});

describe("an effect's draw", () => {
  test('is one card for the player, unless it says otherwise', () => {
    expect(turn5.play(draw('B1')).events).toEqual([drew('B1')]);
    const after = turn5.play(draw('A1', 2, 'B2'));
    expect(after.events).toEqual([drew('B2', 2)]);
    expect(namesOf(hand(after, 'B2').slice(6))).toEqual(deckOrder(turn5, 'A1', 'B2').slice(0, 2));
  });

  test('eliminates a player who is one card short, even on the bench', () => {
    expect(turn5.play(draw('A1', 34, 'B2')).events).toEqual([drew('B2', 34)]);
    expect(turn5.play(draw('A1', 35, 'B2')).events).toEqual(deckOut('B2', 'A1'));
  });
});

describe('the hand limit', () => {
  const seven = turn5.to('main1').play(draw('A1'));
  const first = hand(seven, 'A1')[0];
  const listed = (duel, seat, type) => duel.legalFor(seat).filter((action) => action.type === type);
  const discardsOf = (duel, seat) => hand(duel, seat).map(({ id }) => ({ ...discard(seat, id), step: duel.view.step }));

  test('lets six cards end the turn, with no discard', () => {
    expect(listed(turn5, 'A1', 'end-turn')).toHaveLength(1);
    expect(listed(turn5, 'A1', 'discard')).toEqual([]);
    expect(turn5.refusal(discard('A1', first.id))).toEqual(
      refused('hand-limit', 'within-hand-limit', { player: 'A1', limit: 6 }),
    );
  });

  test('stops seven, and lists a discard for each card', () => {
    expect(seven.refusal(endTurn('A1'))).toEqual(
      refused('hand-limit', 'over-hand-limit', { player: 'A1', count: 7, afterDraw: false, limit: 6 }),
    );
    expect(listed(seven, 'A1', 'end-turn')).toEqual([]);
    expect(listed(seven, 'A1', 'discard')).toEqual(discardsOf(seven, 'A1'));
    for (const viewer of ['A2', 'B1', 'referee']) expect(listed(seven, viewer, 'discard')).toEqual([]);
  });

  test('holds in turn 1', () => {
    expect(dealt().play(draw('A1', 2)).refusal(endTurn('A1')).code).toBe('hand-limit');
  });

  test('is met by a discard, in the End Phase', () => {
    const after = seven.play(discard('A1', first.id));
    expect(after.events).toMatchObject([...entered('end'), { reason: 'hand-limit', face: first.face }]);
    expect(namesOf(after.view.teams.A.graveyard)).toEqual([first.face.name]);
    expect(hand(after, 'A1')).toEqual(hand(seven, 'A1').slice(1));
    expect(after.endTurns().view.turn).toBe(6);
  });

  test('takes one discard for each card too many', () => {
    const once = seven.play(draw('A1'), discard('A1', first.id));
    expect(once.refusal(endTurn('A1')).code).toBe('hand-limit');
    const twice = once.play(listed(once, 'A1', 'discard')[0]);
    expect(twice.events).toMatchObject([{ type: 'card-moved' }]);
    expect(listed(twice, 'A1', 'discard')).toEqual([]);
  });

  test("takes only a card from the player's own hand", () => {
    for (const { id } of [hand(seven, 'A2')[0], seven.view.players.A1.extraDeck.cards[0]]) {
      expect(seven.refusal(discard('A1', id))).toEqual(refused('invalid-card', 'not-in-hand', { player: 'A1' }));
    }
  });

  test('binds only the turn player', () => {
    const others = turn5.play(draw('A1', 3, 'A2'), draw('B1', 3));
    expect(others.refusal(endTurn('A1'))).toBeUndefined();
    expect(others.refusal(discard('B1', hand(others, 'B1')[0].id))).toEqual(
      refused('not-your-turn', 'other-turn', { team: 'A' }),
    );
    expect(others.check('A2', discard('A2', hand(others, 'A2')[0].id)).offense).toBe('benched-action');
  });

  test('passes to the partner with a Hot Tag', () => {
    expect(seven.to('battle').play(hotTag('A1')).refusal(endTurn('A2'))).toBeUndefined();
    const after = turn5.to('battle').play(draw('A1', 1, 'A2'), hotTag('A1'));
    expect(after.refusal(endTurn('A2'))).toEqual(
      refused('hand-limit', 'over-hand-limit', { player: 'A2', count: 7, afterDraw: false }),
    );
  });

  describe('from the tag window', () => {
    test('counts the draw to come', () => {
      expect(listed(window, 'B1', 'end-turn')).toHaveLength(1);
      const six = turn5.endTurns();
      expect(six.refusal(endTurn('B1'))).toEqual(
        refused('hand-limit', 'over-hand-limit', { player: 'B1', count: 7, afterDraw: true }),
      );
      expect(listed(six, 'B1', 'end-turn')).toEqual([]);
    });

    test('offers discards only once the draw is made', () => {
      const eight = turn5.play(draw('B1', 2)).endTurns();
      expect(listed(eight, 'B1', 'discard')).toEqual([]);
      expect(eight.refusal(discard('B1', hand(eight, 'B1')[0].id)).code).toBe('wrong-phase');
      const nine = eight.to('end');
      expect(listed(nine, 'B1', 'discard')).toHaveLength(9);
      expect(listed(nine, 'B1', 'discard')).toEqual(discardsOf(nine, 'B1'));
    });

    test('counts a last card in the Deck', () => {
      const last = turn5.play(draw('B1', 33)).endTurns();
      expect(last.refusal(endTurn('B1'))).toEqual(
        refused('hand-limit', 'over-hand-limit', { count: 40, afterDraw: true }),
      );
    });

    test("goes by the partner's hand if the draw will fail", () => {
      const dry = turn5.play(draw('B1', 34));
      expect(dry.endTurns(2).view).toMatchObject({ turn: 7, players: { B1: { eliminated: true } } });
      const crowded = dry.play(draw('B1', 1, 'B2')).endTurns();
      expect(crowded.refusal(endTurn('B1'))).toEqual(
        refused('hand-limit', 'over-hand-limit', { count: 7, afterDraw: true }),
      );
    });
  });
});

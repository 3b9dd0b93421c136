import { play, replay, startMatch } from 'tag-team-rules';
import { engine, parseState } from 'tag-team-rules/wdf';
import { describe, expect, it } from 'vitest';
import { cardsIn } from './support/cards-in.js';
import { cards, dealt, dealtTagStage, deckOf, passcode, teamsWith, teamsWithDecks } from './support/dealt.js';

const onPaper = (setup) => dealtTagStage({ deal: false, ...setup }).to('main1');
const summon = (card) => ({ type: 'special-summon', player: 'A1', card });
const faces = (duel, viewer = 'spectator') => cardsIn(duel.seenBy(viewer)).map(({ face }) => face);
const why = (duel, action) => duel.refusal(action)?.details;
const BRAWLER = { name: 'A1 Brawler', kind: 'monster', level: 4, atk: 1800, def: 1200 };
const brawler = passcode('A1', 'Brawler');
const bury = (card, player = 'A1') => ({ type: 'move', player, card, to: 'graveyard' });
const onFirstCard = (duel, type, fields) => ({ type, player: 'A1', card: cardsIn(duel.view)[0].id, ...fields });
const correction = (play) => ({ type: 'correction', play });

describe('[ruling] the lists', () => {
  it('are checked, but nothing is dealt or drawn', () => {
    const duel = onPaper();
    expect([duel.view.hasDecks, cardsIn(duel.view)]).toEqual([false, []]);
    const short = { ...deckOf('B2'), main: deckOf('B2').main.slice(1) };
    expect(() => dealt({ deal: false, teams: teamsWith({ B2: short }) })).toThrow(/39/);
  });

  it.each([
    ['A1', ['A1', 'A2']],
    ['B2', ['B1', 'B2']],
    ['spectator', []],
    ['referee', ['A1', 'A2', 'B1', 'B2']],
  ])('that %s sees are those of %j', (viewer, seats) => {
    const { players } = onPaper().seenBy(viewer);
    expect(Object.keys(players).filter((seat) => players[seat].deckList)).toEqual(seats);
  });
});

describe("[ruling] a card of the player's own team", () => {
  it.each([
    { name: 'A1 Brawler' },
    { name: '  a1   BRAWLER ' },
    { name: 'Ａ1 Brawler' },
    { passcode: brawler },
    { passcode: brawler + 1 },
  ])('is found as %j, and brings its data', (card) => {
    expect(faces(onPaper().play(summon(card)))).toMatchObject([BRAWLER]);
  });

  it('is found without card data by what the list says, and takes the typed values', () => {
    const duel = onPaper({ cards: undefined });
    expect(faces(duel.play(summon({ passcode: brawler, atk: 5 })))).toMatchObject([{ passcode: brawler, atk: 5 }]);
    expect(why(duel, summon({ passcode: 1 })).reason).toBe('not-registered');
  });

  it('needs the Tributes that its Level asks for', () => {
    const normal = (name) => onPaper().refusal({ type: 'normal-summon', player: 'A1', card: { name } });
    expect(normal('A1 Brawler')).toBeUndefined();
    expect(normal('A1 Giant').message).toMatch(/Tribute/);
  });

  it('is refused with the nearest name if it is not registered', () => {
    expect(why(onPaper(), summon({ name: 'A1 Brawlre' }))).toMatchObject({
      reason: 'not-registered',
      nearest: 'A1 Brawler',
    });
  });

  it.each(['A1 Reserve', 'A1 Unplayed', 'A2 Brawler'])(
    "is refused as %s, which is in neither of A1's Decks",
    (name) => {
      expect(why(onPaper(), summon({ name }))).toMatchObject({ reason: 'not-registered', owner: 'A1' });
    },
  );

  it("is looked up in the partner's list if the partner owns it", () => {
    expect(faces(onPaper().play(summon({ name: 'a2 giant', owner: 'A2' })))).toMatchObject([{ atk: 3000 }]);
  });

  it('is refused with a value that contradicts the card data', () => {
    expect(why(onPaper(), summon({ name: 'A1 Brawler', atk: 1900 }))).toMatchObject({
      reason: 'contradicts-list',
      field: 'atk',
    });
  });

  it('is refused once every copy is on the table, in any artwork, until one goes back to the hand', () => {
    const duel = onPaper().play(summon({ passcode: brawler + 1 }), summon(BRAWLER));
    const move = (to) => duel.play({ type: 'move', player: 'A1', card: cardsIn(duel.view)[0].id, to });
    for (const full of [duel, move('graveyard')]) {
      expect(why(full, summon(BRAWLER))).toMatchObject({ reason: 'no-copy-left', copies: 2 });
    }
    expect(move('hand').refusal(summon(BRAWLER))).toBeUndefined();
    expect(faces(move('graveyard').play(summon({ name: 'a1 brawler', from: 'graveyard' })))).toMatchObject([
      BRAWLER,
      BRAWLER,
    ]);
  });

  it.each([
    ['another card', summon({ name: 'A1 Giant' })],
    ["the other team's card of that name", summon({ ...BRAWLER, owner: 'B1' })],
    ['a Token of that name', { type: 'make-token', player: 'A1', details: { name: BRAWLER.name } }],
  ])('does not count %s as a copy', (_, other) => {
    expect(onPaper().play(summon(BRAWLER), other).refusal(summon(BRAWLER))).toBeUndefined();
  });

  it('does not count as one more copy when it is named again', () => {
    const duel = onPaper().play(summon(BRAWLER), summon(BRAWLER));
    expect(duel.refusal(onFirstCard(duel, 'activate', { details: { name: BRAWLER.name } }))).toBeUndefined();
  });

  it("is refused with another card's passcode", () => {
    const card = { name: BRAWLER.name, passcode: 1 };
    expect(why(onPaper(), summon(card))).toMatchObject({ reason: 'contradicts-list', field: 'passcode' });
  });

  it('comes from the Extra Deck if the list has it there', () => {
    expect(onPaper().play(summon({ name: 'A1 Fusion' })).events[0].from.zone).toBe('extra-deck');
  });

  it('can be called an Extra Deck monster only if the list has it in the Extra Deck', () => {
    const asExtra = (name) =>
      why(onPaper({ cards: undefined }), summon({ passcode: passcode('A1', name), kind: 'extra-monster' }));
    expect(asExtra('Fusion')).toBeUndefined();
    expect(asExtra('Brawler')).toMatchObject({ reason: 'contradicts-list', field: 'kind' });
  });

  describe('that has been renamed', () => {
    const duel = onPaper({
      cards: cards.map((card) => (card.id === brawler ? { ...card, formerName: 'Old Bruiser' } : card)),
    });

    it.each([{ name: 'old bruiser' }, { name: 'Old Bruiser', passcode: brawler }, { passcode: brawler }])(
      'is found as %j, under its new name',
      (card) => {
        expect(faces(duel.play(summon(card)))).toMatchObject([BRAWLER]);
      },
    );

    it('is found in the Graveyard by its former name', () => {
      const revived = duel.play(bury(BRAWLER), summon({ name: 'Old Bruiser', from: 'graveyard' }));
      expect(cardsIn(revived.view)).toMatchObject([{ zone: 'monster', face: BRAWLER }]);
    });

    it("is not contradicted by its former name or another artwork's passcode", () => {
      const summoned = duel.play(summon(BRAWLER));
      const details = { name: 'Old Bruiser', passcode: brawler + 1 };
      const naming = onFirstCard(summoned, 'describe', { details });
      expect(faces(summoned.play(naming))).toEqual(faces(summoned));
      expect(why(summoned, correction(naming)).reason).toBe('changes-nothing');
    });

    it('is found in the Graveyard if the other team sent it there under its former name', () => {
      const buried = duel.play(bury({ name: 'Old Bruiser', owner: 'A1' }, 'B1'));
      expect(faces(buried.play(summon({ name: 'Old Bruiser', from: 'graveyard' })))).toMatchObject([{ atk: 1800 }]);
    });

    it('is refused with its passcode and a name that it never had', () => {
      expect(why(duel, summon({ passcode: brawler, name: 'A1 Giant' }))).toMatchObject({
        reason: 'contradicts-list',
        field: 'name',
      });
    });
  });

  it('is found in the Graveyard by the passcode of another artwork', () => {
    const revived = onPaper().play(bury(BRAWLER), summon({ passcode: brawler + 1, from: 'graveyard' }));
    expect(cardsIn(revived.view)).toMatchObject([{ zone: 'monster', face: BRAWLER }]);
  });

  it('is found in the Graveyard by a typed name that a list of passcodes lacks', () => {
    const card = { passcode: brawler, name: 'Bruiser' };
    const revived = onPaper({ cards: undefined }).play(bury(card), summon({ name: 'Bruiser', from: 'graveyard' }));
    expect(cardsIn(revived.view)).toMatchObject([{ zone: 'monster', face: card }]);
  });

  it('stays the Link Monster that it was called, when it is named from the Graveyard without card data', () => {
    const card = { passcode: passcode('A1', 'Link') };
    const buried = onPaper({ cards: undefined }).play(bury({ ...card, kind: 'link-monster' }));
    expect(faces(buried.play(summon({ ...card, from: 'graveyard' })))).toMatchObject([{ kind: 'link-monster' }]);
  });

  it('brings its data when its own team names it, though the other team sent it to the Graveyard', () => {
    const buried = onPaper().play(bury({ name: BRAWLER.name, owner: 'A1' }, 'B1'));
    expect(faces(buried.play(summon({ name: BRAWLER.name, from: 'graveyard' })))).toMatchObject([BRAWLER]);
  });

  it('is not looked up for details that do not name it', () => {
    const misspelt = onPaper().play(bury({ name: 'A1 Brawlre', owner: 'A1' }, 'B1'));
    const described = misspelt.play(onFirstCard(misspelt, 'describe', { details: { atk: 1800 } }));
    expect(faces(described)).toEqual([{ name: 'A1 Brawlre', atk: 1800 }]);
  });

  it('brings its data when a change of position or a correction names it', () => {
    const set = onPaper().play({ type: 'normal-summon', player: 'A1', card: {}, set: true });
    const details = { name: 'a1 brawler' };
    const flip = onFirstCard(set, 'change-position', { details, position: 'attack', byEffect: true });
    for (const action of [flip, correction(onFirstCard(set, 'describe', { details }))]) {
      expect(faces(set.play(action), 'A1')).toMatchObject([BRAWLER]);
    }
  });

  it('may be Set with no name, and is looked up when it is named', () => {
    const duel = onPaper().play({ type: 'set-card', player: 'A1', card: {} });
    const describeAs = (name) => ({
      type: 'describe',
      player: 'A1',
      card: cardsIn(duel.view)[0].id,
      details: { name },
    });
    const named = duel.play(describeAs('a1 trap'));
    expect([faces(named, 'A2'), faces(named, 'B1')]).toMatchObject([[{ name: 'A1 Trap', kind: 'trap' }], [null]]);
    expect(why(duel, describeAs('A1 Reserve')).reason).toBe('not-registered');
  });
});

it.each(['B1 Brawler', 'No Such Card'])("[ruling] the other team's %s is taken on trust, with no data", (name) => {
  const card = summon({ name, owner: 'B1' });
  const shown = faces(onPaper().play(card, card, card));
  expect(shown.map((face) => [face.name, face.atk])).toEqual(Array(3).fill([name, undefined]));
});

it('[base] a Token is in no list, so a player or the referee may give it any name', () => {
  const duel = onPaper().play({ type: 'make-token', player: 'A1' });
  const naming = onFirstCard(duel, 'describe', { details: { name: 'Sheep' } });
  for (const action of [naming, correction(naming)])
    expect(faces(duel.play(action))).toMatchObject([{ name: 'Sheep' }]);
});

it('a duel on paper opens from a save, and replays from its record', () => {
  const { match } = play(
    engine,
    startMatch(engine, { teams: teamsWithDecks, cards, deal: false, seed: 'paper' }),
    summon({ name: 'a1 brawler' }),
  );
  expect(cardsIn(engine.view(match.state, 'B1'))).toMatchObject([{ face: BRAWLER }]);
  expect(parseState(JSON.stringify(match.state))).toEqual({ ok: true, state: match.state });
  expect(replay(engine, JSON.parse(JSON.stringify(match.record))).match.state).toEqual(match.state);
});

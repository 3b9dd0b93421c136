// Two duels, one without decks and one dealt. The tests of each follow one another at the same table.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { runnerImport } from 'vite';
import { openPlayground, root } from './support/browser.js';
import { consoleControls } from './support/console.js';

const LONG_NAME = 'Grand Marshal of the Thousandfold Turnbuckle';

let app, page;
before(async () => {
  app = await openPlayground({ hash: '#/wdf', viewport: { width: 1024, height: 768 } });
  page = app.page;
  await page.emulateMedia({ reducedMotion: 'reduce' });
});
afterEach(() => page.keyboard.press('Escape'));
after(() => app.close());

const { sheet, region, group, button, shows, lastLine, zone, backRow, plays, tap, fill, report, start } =
  consoleControls(() => page);

test('thousands may be grouped in any usual way, and nothing doubtful is read as a number', async () => {
  const { readNumber } = (await runnerImport(join(root, 'src/wdf/forms/numbers.ts'))).module;
  for (const typed of ['1000', '1,000', '1.000', '1 000', ' 1’000 ']) assert.equal(readNumber(typed), 1000, typed);
  for (const typed of ['', '1.5', '1,00', '0.500', '1.000,000', '1e3', '-5', '0x10'])
    assert.equal(readNumber(typed), undefined, typed);
});

describe('without decks', () => {
  const ann = () => group('Ann’s monsters');

  test('a doubtful setting is asked about', async () => {
    await page.getByText('Settings').click();
    await fill({ 'Life Points each': '8.5' });
    await tap('Start the duel');
    await shows(page.getByRole('alert'), /which whole number is “8\.5”/);
    await fill({ 'Life Points each': '8.000' });
    await start();
  });

  test('the amount has the focus, "1.000" is a thousand, and the source is logged', async () => {
    await zone(group('Seat B1'), 0).click();
    await page.keyboard.type('1.0');
    await shows(sheet().getByRole('status'), /which whole number/);
    await page.keyboard.type('00');
    await fill({ Source: 'Flying Elbow' });
    await tap('Confirm');
    await shows(group('Seat B1'), /7,000/);
    await shows(lastLine(), /Flying Elbow/);
  });

  test('an Xyz Monster comes from the Extra Deck with its materials, and keeps them in an upgrade', async () => {
    await zone(ann(), 0).click();
    await report('Special Summon', { 'Card name': 'Ring Ogre', ATK: '1.900' }, { From: ['deck'] });
    await shows(ann(), /ATK 1900/);
    await shows(lastLine(), /Deck/);
    await zone(ann(), 1).click();
    await report('Xyz Summon', { 'Card name': 'Cage King', 'Ring Ogre (Ann, zone 1)': true });
    await shows(lastLine(), /Extra Deck/);
    await zone(ann(), 2).click();
    const face = { 'Card name': LONG_NAME, Level: '5', ATK: '2500', Kind: ['xyz'] };
    await report('Special Summon', { ...face, 'Cage King (Ann, zone 2)': true });
    await shows(zone(ann(), 2), /Xyz 2/);
    await shows(region('Team A'), /Graveyard 0/);
  });

  test('a Set card is named when it is activated, revealed, destroyed or flipped, and a typo is fixed', async () => {
    for (const [title, name] of [
      ['Destroy or move', 'Low Blow'],
      ['Reveal', 'Foreign Object'],
      ['Activate', 'Steel Chiar'],
    ]) {
      await button(/^Empty/, backRow('A')).click();
      await report('Set a Spell or Trap');
      await backRow('A').getByRole('button', { name: 'Face-down card' }).last().click();
      await report(title, { 'Card name': name });
      await shows(lastLine(), new RegExp(name));
    }
    await tap(/^Steel Chiar/);
    await report('Fix a typo', { 'Card name': 'Steel Chair' });
    await shows(backRow('A'), /Steel Chair/);

    await zone(ann(), 0).click();
    await report('Normal Summon or Set', { 'Set face-down': true });
    await zone(ann(), 0).click();
    await report('Change position', { 'Card name': 'Mat Rat', 'An effect allows it': true });
    await zone(ann(), 0).click();
    await report('Name or describe', { ATK: '1200' });
    await shows(zone(ann(), 0), /Mat Rat\s+ATK 1200/);
  });

  test('the field shows counters, equips and Ranks, and no name is cut off', async () => {
    await zone(ann(), 2).click();
    await report('Counters', { Counter: 'Crowd', 'How many': '3' });
    await zone(ann(), 2).click();
    await report('Counters', { Change: ['remove'] });
    await zone(ann(), 2).click();
    await report('Change ATK, DEF or Level', { 'New Level': '7' });
    await button(/^Steel Chair/, backRow('A')).click();
    await report('Equip', { To: [`${LONG_NAME} (Ann, zone 3)`] });
    await shows(zone(ann(), 2), /Rank 7[^]*Equips 1[^]*Crowd ×2/);
    await shows(region('Team A'), /Steel Chair is equipped to Grand Marshal/);
    const fits = (node) => node.scrollHeight <= node.clientHeight && node.scrollWidth <= node.clientWidth;
    assert.ok(await zone(ann(), 2).evaluate(fits));
    await app.checkA11y();
  });

  test('the table’s dice are logged, and a correction for a benched player is no offense', async () => {
    await plays('A1');
    await report('Toss a coin or die', { Toss: ['die'], 'The table’s results': '3, 6' });
    await shows(lastLine(), /3.*6/);
    await zone(group('Bo’s monsters'), 0).click();
    await report('Make a Token', { 'Card name': 'Sheep', 'Referee’s correction': true, Reason: 'Overlooked' });
    await shows(group('Bo’s monsters'), /Sheep/);
    await shows(lastLine(), /Overlooked/);
    assert.equal(await page.getByLabel('Offenses: 0 of 4').count(), 2);
  });

  test('an attack past a tracked monster is warned of', async () => {
    await plays('B1');
    await tap('Attack');
    await shows(sheet().getByRole('alert'), /past Ann’s monsters: Mat Rat/);
  });
});

describe('with passcode decks and no card data', () => {
  before(async () => {
    await tap('New duel', 'Erase this duel');
    const deck = ['#main', ...Array.from({ length: 40 }, (_, i) => 10000001 + i), '#extra', 20000001].join('\n');
    await page.getByText('Decks, banlist and card data').click();
    for (const seat of ['A1', 'A2', 'B1', 'B2']) await page.getByRole('textbox', { name: `${seat} deck` }).fill(deck);
    await start();
  });

  test('cards are told apart by passcode, and a summon lands in the tapped zone', async () => {
    await zone(group('Ann’s monsters'), 3).click();
    await tap('Show their secrets');
    assert.equal(new Set(await group('Hand').getByRole('button').allInnerTexts()).size, 5);
    await zone(group('Hand'), 0).click();
    await report('Normal Summon or Set');
    await shows(zone(group('Ann’s monsters'), 3), /#100000\d\d/);
  });

  test('a legal play takes one tap', async () => {
    await plays('A1');
    await tap('Show their secrets');
    await zone(group('Hand'), 0).click();
    await button(/^Set/, group('Legal now')).click();
    await shows(backRow('A'), /Face-down card/);
  });

  test('excavated cards lie on the field, and the bottom card and a random one can be moved', async () => {
    const excavated = group('Excavated from Ann’s Deck').getByRole('button');
    await plays('A1');
    await report('Excavate', { Cards: '3' });
    assert.equal(await excavated.count(), 3);
    await excavated.nth(1).click();
    await report('Destroy or move');
    assert.equal(await excavated.count(), 2);
    for (const card of ['Bottom of the Deck', 'Random from the Extra Deck']) {
      await plays('A1');
      await tap(card);
      await report('Move');
    }
    await shows(lastLine(), /#20000001/);
    await shows(region('Team A'), /Graveyard 3/);
  });

  test('the other team can take a card from a shown hand', async () => {
    await plays('B1');
    await report('Show the other team');
    await plays('B1');
    await tap('Show their secrets');
    await zone(group('Hand'), 0).click();
    await report('Destroy or move', { 'Played by': ['A1'] });
    await shows(group('Seat B1'), /4 in hand/);
  });

  test('a draw past the Deck is warned of', async () => {
    await plays('B1');
    await tap('Draw');
    await fill({ Cards: '35' });
    assert.equal(await sheet().getByRole('alert').count(), 0);
    await fill({ Cards: '36' });
    await shows(sheet().getByRole('alert'), /only 35 left.*eliminates/);
  });

  test('an effect lets the turn end over the hand limit', async () => {
    await plays('A1');
    await report('Draw', { Cards: '5' });
    await plays('A1');
    await report('End the turn', { 'An effect allows it': true });
    await shows(region('Turn'), /Turn 2/);
  });
});

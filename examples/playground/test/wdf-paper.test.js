// Two duels in which the players hold real cards: one with no lists, and one with registered decks and card data.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, test } from 'node:test';
import { openPlayground } from './support/browser.js';
import { consoleControls } from './support/console.js';

let app, page;
before(async () => {
  app = await openPlayground({ hash: '#/wdf', viewport: { width: 1024, height: 768 } });
  page = app.page;
  await page.emulateMedia({ reducedMotion: 'reduce' });
});
afterEach(() => page.keyboard.press('Escape'));
after(() => app.close());

const { sheet, region, group, field, button, shows, lastLine, zone, backRow, plays, tap, fill, report, start } =
  consoleControls(() => page);
const ann = () => group('Ann’s monsters');
const verdict = () => sheet().getByRole('status');
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const openAs = (label, ...content) =>
  group(label)
    .getByLabel('Open a file')
    .setInputFiles(file(...content));

describe('with no lists', () => {
  test('the wrong file is named in a referee’s words', async () => {
    const picker = field('Or open a downloaded record');
    await picker.setInputFiles(file('ann.ydk', '#main\n10000001'));
    await shows(page.getByRole('alert'), /^“ann\.ydk” is not a record, or it is cut short\. Choose [^:]*$/);
    await picker.setInputFiles(file('cards.json', '{"data":[]}'));
    await page.getByText('“cards.json” cannot be opened as a record').waitFor();
    await page.getByText('Decks, banlist and card data').click();
    await openAs('Card data', 'ann.ydk', '#main\n10000001');
    await group('Card data').getByText('This is not card data').waitFor();
    await button('Clear', group('Card data')).click();
    await start();
  });

  test('a card that is typed by name alone is asked its kind, and a monster takes no zone', async () => {
    await plays('A1');
    await tap('Activate');
    await fill({ 'Card name': 'Ringside Heckler' });
    await shows(verdict(), /Choose its kind/);
    assert.ok(await button('Confirm', sheet()).isDisabled());
    await fill({ Kind: ['monster'] });
    await tap('Confirm');
    await shows(lastLine(), /Ringside Heckler/);
    assert.doesNotMatch(await backRow('A').innerText(), /Heckler/);
  });

  test('a Pendulum Monster takes the first free Pendulum Zone, unless only its effect is used', async () => {
    const pendulum = (name) => ({ 'Card name': name, Kind: ['monster'], 'Pendulum Monster': true });
    for (const [name, index] of [
      ['Left Post', 0],
      ['Right Post', 4],
    ]) {
      await plays('A1');
      await report('Activate', pendulum(name));
      await shows(zone(backRow('A'), index), new RegExp(name));
    }
    await plays('A1');
    await tap('Activate');
    await fill(pendulum('Third Post'));
    await shows(verdict(), /Both Pendulum Zones are taken/);
    await fill({ 'Its monster effect: it stays in the hand': true });
    await tap('Confirm');
    await shows(lastLine(), /Third Post/);
  });

  test('an excavation and a mill are reported', async () => {
    await plays('A1');
    await report('Excavate', { Cards: '3' });
    await shows(lastLine(), /excavate.* 3 /);
    await plays('A1');
    await report('Mill a card', { 'Card name': 'Mat Rat' });
    await shows(lastLine(), /Mat Rat.*Deck.*Graveyard/);
  });

  test('a monster in the Extra Monster Zone is taken to come from the Extra Deck', async () => {
    await zone(ann(), 5).click();
    await report('Special Summon', { 'Card name': 'Cage King' });
    await shows(zone(ann(), 5), /Cage King/);
    await shows(lastLine(), /Extra Deck/);
  });
});

/** Card data in YGOPRODeck's format, with texts, sets and prices that bring it to the size of the real database. */
function generateCards(count) {
  const special = [
    { name: 'Swinging Acrobat', type: 'Pendulum Effect Monster' },
    { name: 'Steel Chair', type: 'Spell Card', level: undefined, atk: undefined, def: undefined },
    { name: 'Cage King', type: 'XYZ Monster', atk: 2500 },
  ];
  return Array.from({ length: count }, (_, i) => ({
    id: 10_000_000 + i,
    name: `Brawler ${i}`,
    type: 'Effect Monster',
    level: 4,
    atk: 1000 + (i % 100) * 10,
    def: 800,
    desc: `Once per turn: this is the effect of card ${i}. `.repeat(12),
    card_sets: Array.from({ length: 12 }, (_, set) => ({
      set_name: `Legends of the Ring, Volume ${set}`,
      set_code: `RING-${set}-${i}`,
      set_rarity: 'Common',
      set_price: '1.25',
    })),
    card_images: [{ id: 10_000_000 + i, image_url: `images/cards/${10_000_000 + i}.jpg` }],
    ...special[i],
  }));
}

describe('on paper, with card data of real size', () => {
  const completions = () => group('Completions').getByRole('button').allInnerTexts();

  test('13,000 cards outlast a reload, and so does the duel that starts from them', async () => {
    await tap('New duel', 'Erase this duel');
    const text = JSON.stringify({ data: generateCards(13_000) });
    assert.ok(text.length > 26e6 && text.length < 29e6, `${text.length} characters`);
    await page.getByText('Decks, banlist and card data').click();
    await openAs('Card data', 'cards.json', text);
    await group('Card data').getByText('13,000 cards').waitFor();
    // Each player has Brawlers that nobody else has: Ann's are 100 to 137, Abe's 200 to 237, and so on.
    for (const [index, seat] of ['A1', 'A2', 'B1', 'B2'].entries()) {
      const main = [0, 1, ...Array.from({ length: 38 }, (_, i) => 100 * (index + 1) + i)].map((i) => 10_000_000 + i);
      await openAs(`${seat} deck`, `${seat}.ydk`, ['#main', ...main, '#extra', 10_000_002].join('\n'));
      await group(`${seat} deck`).getByText('40 Main').waitFor();
    }
    await fill({ 'The decks are played': ['paper'] });
    await page.reload();
    await page.getByText('5 given, on paper').waitFor();
    await start();
    assert.equal(await page.getByText('storage is full').count(), 0);
    await page.reload();
    await shows(region('Turn'), /Turn 1/);
    assert.doesNotMatch(await group('Seat A1').innerText(), /in hand/);
  });

  test('a name completes from its owner’s list alone, and brings its values', async () => {
    await zone(ann(), 0).click();
    await tap('Normal Summon or Set');
    assert.equal(await field('ATK').count(), 0);
    for (const typed of ['', 'b', 'brawler 225']) {
      await fill({ 'Card name': typed });
      assert.deepEqual(await completions(), [], typed);
    }
    await shows(verdict(), /Brawler 125/);
    await fill({ 'Played by': ['A2'] });
    assert.deepEqual(await completions(), ['Brawler 225']);
    await fill({ 'Played by': ['A1'], 'Card name': 'ler 125' });
    await app.checkA11y();
    await tap('Brawler 125', 'Confirm');
    await shows(zone(ann(), 0), /Brawler 125\s+ATK 1250/);
  });

  test('a list is on screen only while its secrets are shown', async () => {
    await plays('A1');
    assert.doesNotMatch(await page.locator('body').textContent(), /Brawler 137/);
    await tap('Show their secrets');
    await sheet().getByText('Registered deck list').click();
    await shows(sheet(), /1 × Brawler 137/);
  });

  test('a typo cannot be fixed on a listed card, and the refusal says why', async () => {
    await zone(ann(), 0).click();
    await tap('Fix a typo');
    await fill({ ATK: '1900' });
    await shows(verdict(), /deck list|card data/);
    assert.ok(await button('Confirm', sheet()).isDisabled());
  });

  test('the list says which card is a Pendulum Monster, a Spell or an Xyz Monster', async () => {
    for (const [typed, index, name] of [
      ['swinging acrobat', 0, /Swinging Acrobat/],
      ['10000001', 1, /Steel Chair/],
    ]) {
      await plays('A1');
      await report('Activate', { 'Card name': typed });
      await shows(zone(backRow('A'), index), name);
    }
    await zone(ann(), 5).click();
    await report('Special Summon', { 'Card name': 'Cage King', 'Brawler 125 (Ann, zone 1)': true });
    await shows(zone(ann(), 5), /Cage King\s+ATK 2500/);
    await shows(region('Team A'), /Graveyard 0/);
  });

  test('a draw is skipped as turn 5 starts, and in a tag window with or without a tag', async () => {
    const isInStandby = async () => shows(region('Turn').locator('[aria-current]'), /Standby/);
    await tap('End turn', 'End turn', 'End turn', 'End turn', 'Roll for them');
    await button(/^Go first/, region('Turn')).click();
    const [seat, rival] = /Ann/.test(await region('Turn').innerText()) ? ['A1', 'B1'] : ['B1', 'A1'];
    await plays(seat);
    await report('Skip the draw');
    await isInStandby();
    for (const [player, values] of [
      [seat, {}],
      [rival, { 'The team tags first': true }],
    ]) {
      await tap('End turn');
      await plays(player);
      await report('Skip the draw', values);
      await isInStandby();
    }
    await shows(region('Turn'), /Turn 7[^]*(Abe|Bo)/);
  });
});

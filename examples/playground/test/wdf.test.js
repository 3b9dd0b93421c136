import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, beforeEach, test } from 'node:test';
import { play, startMatch } from 'tag-team-rules';
import { engine, view } from 'tag-team-rules/wdf';
import { openPlayground } from './support/browser.js';
import { consoleControls } from './support/console.js';

let app, page;
before(async () => {
  app = await openPlayground({ hash: '#/wdf', viewport: { width: 1024, height: 768 }, hasTouch: true });
  page = app.page;
  await page.emulateMedia({ reducedMotion: 'reduce' });
});
beforeEach(async () => {
  await page.keyboard.press('Escape');
  if (await region('Log').count()) await taps('New duel', 'Erase this duel');
  await taps('Clear the form', 'Forget them');
});
after(() => app.close());

const { sheet, region, group, field, shows, fill, lastLine, plays } = consoleControls(() => page);
const tap = (name, within = page) => within.getByRole('button', { name, exact: true }).first().click();
const lifePoints = () => page.locator('.wdf-lp').allInnerTexts();
const standings = () => page.locator('.wdf-standing').allTextContents();
const pageHolds = async (text) => (await page.content()).includes(text);
const logLines = () => region('Log').getByRole('listitem');
const struck = async () => (await region('Log').locator('s').allInnerTexts()).join(' ');
const paste = (name, text) => page.getByRole('textbox', { name }).fill(text);

async function taps(...names) {
  for (const name of names) await tap(name);
}
async function start(values = {}) {
  await fill({ 'A1 name': 'Ann', 'A2 name': 'Abe', 'B1 name': 'Bea', 'B2 name': 'Bo', ...values });
  await tap('Start the duel');
}
async function playOpening() {
  await taps('End turn', 'End turn', 'End turn', 'End turn', 'Enter the table’s dice');
  await fill({ 'Team A rolled': '5', 'Team B rolled': '2' });
  await taps('Confirm', 'Go first, and start with Ann', 'Start with Bea');
}
async function damage(seat, ...keys) {
  await group(`Seat ${seat}`).getByRole('button').first().click();
  await taps(...keys, 'Confirm');
}
async function rewind(line, choice, values) {
  await tap(line, region('Log'));
  await tap('Rewind', group(choice));
  await sheet().getByText('More options').click();
  await fill(values);
  await tap('Confirm');
}
async function penalize(team, reason, choices = {}) {
  await tap('Penalize');
  await field('Team').selectOption(team);
  await fill({ Reason: reason });
  for (const [label, option] of Object.entries(choices)) await field(label).selectOption(option);
  await tap('Confirm');
}
const openRecord = (text) =>
  field('Or open a downloaded record').setInputFiles({
    name: 'r.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
async function onPaper() {
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  return printed;
}

test('each offense is announced with its level and penalized, and a rewind with a pardon reopens the duel', async () => {
  await start();
  await tap('Tag', region('Team A'));
  await shows(sheet(), /Tagging in the opening\. Level 1: a warning/);
  await tap('Cancel');
  assert.equal(await region('Log').getByRole('listitem').count(), 0);
  await tap('Tag', region('Team A'));
  await tap('Record the offense');
  await playOpening();
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '8,000', '8,000']);

  await tap('Plays', group('Seat A2'));
  await tap('Attack');
  await fill({ Damage: '3000' });
  await shows(sheet(), /Attacking from the bench\. Level 2/);
  await app.checkA11y();
  await tap('Record the offense');
  assert.deepEqual(await lifePoints(), ['6,000', '8,000', '8,000', '8,000']);

  await tap('Hot Tag (1 left)', region('Team A'));
  await shows(sheet(), /wrong time\. Level 3/);
  await tap('Record the offense');
  assert.deepEqual(await standings(), ['Bench', 'In', 'In', 'Bench']);
  assert.ok(await page.getByRole('button', { name: 'Battle', exact: true }).isDisabled());

  await damage('B1', '+500');
  await tap('Penalize');
  await fill({ Reason: 'Coaching from the bench' });
  await shows(sheet().getByRole('status'), /Choose the team/);
  await field('Team').selectOption('A');
  await tap('Confirm');
  await shows(region('Turn'), /Team B won/);
  assert.match(await onPaper(), /Date: .*\d{4}\s+Result: Team B won/);

  await rewind(/7,500/, 'Undo this line', { Reason: 'Misheard', 'Team A: offenses': '3' });
  await shows(region('Turn'), /Turn 5/);
  assert.deepEqual(await lifePoints(), ['6,000', '8,000', '8,000', '8,000']);
  await shows(region('Log'), /7,500.*\(rewound\)/);
  assert.match(await struck(), /Coaching from the bench.*Team B won/);
  assert.doesNotMatch(await struck(), /Illegal Tag|Misheard/);
  assert.match(await onPaper(), /Result: None yet[^]*Team B won.*\(pardoned\)/);

  // A pardon holds even when the duel goes back to before it.
  await rewind(/7,500/, 'Keep this line', { Reason: 'It did hit' });
  assert.doesNotMatch(await struck(), /Misheard|offense count to 3|7,500/);
  await tap('Undo');

  await tap('Penalize');
  await field('Team').selectOption('B');
  await field('Escalate').selectOption('2');
  await fill({ Reason: 'On purpose' });
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['6,000', '8,000', '6,000', '8,000']);
});

test('an offense is pardoned in one step from its line, with a preview of what is given back', async () => {
  await start();
  await playOpening();
  await penalize('A', 'Slow play', { Offender: 'Abe' });
  await shows(lastLine(), /penalized Abe of Team A/);
  await penalize('A', 'Coaching');
  await damage('B1', '+500');
  assert.deepEqual(await lifePoints(), ['6,000', '8,000', '7,500', '8,000']);

  // The second offense was no escalation, so it becomes a first offense, which costs nothing.
  await tap(/Slow play/, region('Log'));
  await shows(group('Pardon this offense'), /second offense was lifted[^]*Ann\s+6,000 → 8,000/);
  await app.checkA11y();
  await tap('Pardon');
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '7,500', '8,000']);
  assert.equal(await region('Team A').getByLabel('Offenses: 1 of 4').count(), 1);
  assert.match(await struck(), /^[^.]*Slow play\.$/);
  await tap(/Slow play/, region('Log'));
  assert.equal(await group('Pardon this offense').count(), 0);
  await tap('Close');

  await tap('Penalize');
  await field('Team').selectOption('A');
  assert.doesNotMatch(await field('Escalate').textContent(), /Level 2/);
  await tap('Cancel');
  await penalize('A', 'Abuse', { Escalate: '4' });
  await shows(region('Turn'), /Team B won/);
  await tap(/Abuse/, region('Log'));
  await sheet().getByText('Change the reason').click();
  await fill({ 'Reason for the pardon': 'Wrong table' });
  await tap('Pardon');
  await shows(region('Turn'), /Turn 5/);
  await shows(lastLine(), /Wrong table/);
});

test('undoing an offense’s line does not apply its penalty again', async () => {
  await start();
  await penalize('B', 'Stacked deck', { Escalate: '2' });
  await damage('A1', '+500');
  await tap(/Stacked deck/, region('Log'));
  await shows(group('Undo this line'), /Ann\s+7,500 → 8,000[^]*Bea\s+6,000 → 8,000/);
  await tap('Rewind and pardon');
  await fill({ Reason: 'It was shuffled' });
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '8,000', '8,000']);
  assert.equal(await page.getByLabel('Offenses: 0 of 4').count(), 2);
});

test('players or teams with one name are told apart on the table, in sheets and in the log', async () => {
  await start({ 'A1 name': 'Sam', 'B2 name': 'sam', 'Team A name': 'Heels', 'Team B name': 'Heels' });
  assert.deepEqual(await page.locator('.wdf-who b').allTextContents(), ['Sam (A1)', 'Abe', 'Bea', 'sam (B2)']);
  assert.deepEqual(await page.locator('.wdf-team h2').allTextContents(), ['Heels (A)', 'Heels (B)']);
  await damage('B2', '+500');
  await shows(lastLine(), /sam \(B2\) lost 500/);
  await tap('Plays', group('Seat A1'));
  await tap('Show their secrets');
  await shows(sheet(), /Sam \(A1\)’s plays/i);
  await taps('Close', 'Ruling');
  await fill({ Reason: 'Recount', 'Sam (A1): LP': '7000' });
  await tap('Confirm');
  assert.match(await onPaper(), /Heels \(A\): Sam \(A1\) 7,000 LP/);
});

test('the field shows Ranks, Link ratings and face-up Extra Deck cards in readable type, and the log names each summon', async (t) => {
  t.after(() => page.setViewportSize({ width: 1024, height: 768 }));
  const team = (...names) => ({ players: names.map((name) => ({ name, actionCards: ['Chair', 'Ladder'] })) });
  let match = startMatch(engine, { teams: { A: team('Ann', 'Abe'), B: team('Bea', 'Bo') }, first: 'A' });
  function send(action) {
    const played = play(engine, match, { player: 'A1', ...action });
    assert.ok(played.ok, played.error?.message);
    match = played.match;
  }
  function summon(card, options) {
    send({ type: 'special-summon', card: { atk: 2500, ...card }, ...options });
    return view(match.state, 'A1').players.A1.monsters.find((each) => each?.face.name === card.name)?.id;
  }
  const material = (name, face) => summon({ name, kind: 'monster', level: 4, ...face });
  send({ type: 'enter-phase', phase: 'main1' });
  const xyz = { name: 'Cage King', kind: 'extra-monster', subtype: 'xyz', level: 4 };
  summon(xyz, { xyz: true, materials: [material('Ogre'), material('Rat')] });
  const synchro = { name: 'Turnbuckle Dragon', kind: 'extra-monster', subtype: 'synchro', level: 8 };
  summon(synchro, { materials: [material('Rope Swinger', { pendulum: true }), material('Bell')] });
  summon(
    { name: 'Tag Linker', kind: 'link-monster', linkRating: 2 },
    { materials: [material('Imp'), material('Elf')] },
  );
  await openRecord(JSON.stringify(match.record));

  await shows(group('Ann’s monsters'), /Cage King\s+ATK 2500\s+Rank 4/);
  await shows(group('Ann’s monsters'), /Turnbuckle Dragon\s+ATK 2500\s+Lv 8/);
  await shows(group('Ann’s monsters'), /Tag Linker\s+ATK 2500\s+Link 2/);
  await shows(group('Face-up in Ann’s Extra Deck'), /Rope Swinger/);
  await shows(region('Log'), /King was Xyz Summoned[^]*Dragon was Synchro Summoned[^]*Linker was Link Summoned/);
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    const unreadable = await page
      .locator('.wdf-zone, .wdf-card, .wdf-card *')
      .evaluateAll((all) =>
        all
          .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12 || each.scrollWidth > each.clientWidth)
          .map((each) => each.textContent),
      );
    assert.deepEqual(unreadable, []);
  }
});

test('a summon, a battle, a Hot Tag and a tag, with Set cards and Action Cards hidden until asked for', async () => {
  await start({ 'A1 Action Card 1': 'Steel Chair' });
  await tap('Main 1');
  await tap('Empty zone 1', group('Ann’s monsters'));
  await tap('Normal Summon or Set');
  await fill({ 'Card name': 'Ring Ogre', Level: '4', ATK: '1900' });
  await taps('Confirm', 'End turn', 'Main 1');
  await tap('Empty zone 1', group('Bea’s monsters'));
  await tap('Normal Summon or Set');
  await fill({ 'Card name': 'Mat Rat', Level: '3', ATK: '1200' });
  await tap('Confirm');
  await tap('Empty zone 1', region('Team B').getByRole('group', { name: 'Spells and Traps' }));
  await tap('Set a Spell or Trap');
  await fill({ 'Card name': 'Rope Break' });
  await taps('Confirm', 'End turn', 'End turn', 'End turn', 'Enter the table’s dice');
  await fill({ 'Team A rolled': '5', 'Team B rolled': '2' });
  await taps('Confirm', 'Go first, and start with Ann', 'Start with Bea', 'Battle');

  assert.ok(!(await pageHolds('Rope Break')));
  await app.checkA11y();
  await tap('Show secrets');
  await shows(region('Team B'), /Rope Break/);
  await tap('Show secrets');

  await tap(/Ring Ogre/, region('Team A'));
  await tap('Battle', sheet());
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '7,300', '8,000']);
  await shows(region('Team B'), /Graveyard 1/);

  await tap('Plays', group('Seat A1'));
  assert.ok(!(await pageHolds('Steel Chair')));
  await taps('Show their secrets', 'Use: Steel Chair', 'Confirm', 'Hot Tag (1 left)', 'End turn');
  await tap('Tag', region('Team B'));
  assert.deepEqual(await standings(), ['Bench', 'In', 'Bench', 'In']);
  await shows(region('Log'), /Ann used the Action Card Steel Chair/);
});

test('bad files are explained, and fixed ones deal a duel', async () => {
  const ids = Array.from({ length: 14 }, (_, i) => 10000001 + i);
  const data = ids.map((id, i) => ({
    id,
    name: `Brawler ${i + 1}`,
    type: 'Normal Monster',
    level: 4,
    atk: 1500,
    def: 0,
  }));
  const deck = (last) => ids.map((_, i) => `${i === 13 ? last : 3}x Brawler ${i + 1}`).join('\n');
  await page.getByText('Decks, banlist and card data').click();

  await paste('A1 deck', `Ann's <Brawlers>\n${deck(3)}`);
  await shows(group('A1 deck'), /Line 1, “Ann's <Brawlers>”, was left out.*title/);
  await shows(group('A1 deck'), /Banlist not checked: 42 Main[^]*Warning: .*card data/);
  await paste('Card data', '{');
  await shows(group('Card data'), /JSON/);
  await paste('Card data', JSON.stringify({ data }));
  await paste('Banlist', '!Open\n10000001 3\n!Club night\n10000014 1\n!Points\n$genesys');
  await shows(group('Banlist'), /Line 5, “!Points”, was left out.*points/);
  await field('List in force').selectOption('Club night');
  await shows(group('A1 deck'), /Illegal[^]*Brawler 14.*Limited/);
  await tap('Start the duel');
  await shows(page.getByRole('alert'), /Fix or clear/);
  await app.checkA11y();

  for (const seat of ['A1', 'A2', 'B1']) await paste(`${seat} deck`, deck(1));
  await tap('Start the duel');
  await shows(page.getByRole('alert'), /Missing: Player B2/);
  await group('B2 deck')
    .getByLabel('Open a file')
    .setInputFiles({ name: 'bo.txt', mimeType: 'text/plain', buffer: Buffer.from(deck(1)) });
  await group('B2 deck').getByText('Legal: 40 Main').waitFor();

  await page.getByText('Settings', { exact: true }).click();
  await field('Copies are counted in').selectOption('team');
  await fill({ 'Team B name': 'Heels' });
  await shows(page.getByText('Both decks of Heels'), /Brawler 1\b.*6/);
  await field('Copies are counted in').selectOption('deck');

  await page.reload();
  assert.equal(await field('Team B name').inputValue(), 'Heels');
  await page.getByText('Decks, banlist and card data').click();
  await shows(group('B2 deck'), /bo\.txt\s+Legal: 40 Main/);
  await shows(group('Banlist'), /In force: Club night/);
  await start();

  await tap('Main 1');
  await tap('Plays · 5 in hand', group('Seat A1'));
  assert.ok(!(await pageHolds('Brawler')));
  await tap('Show their secrets');
  await tap(/Brawler/, group('Hand'));
  await taps('Normal Summon or Set', 'Confirm');
  await shows(group('Ann’s monsters'), /Brawler \d+\s+ATK 1500/);
  await shows(group('Seat A1'), /4 in hand/);

  await tap(/^Plays/, group('Seat A1'));
  await tap('Draw', sheet());
  await fill({ Cards: '3' });
  await taps('Confirm', 'End turn');
  await shows(sheet(), /7 cards/);
  await taps('Cancel', 'Plays · 7 in hand', 'Show their secrets');
  await tap(/Brawler/, group('Hand'));
  await taps('Discard for the hand limit', 'Confirm', 'End turn');
  await shows(region('Turn'), /Turn 2/);

  await taps('New duel', 'Erase this duel');
  assert.equal(await field('A1 name').inputValue(), 'Ann');
  await tap('Start the duel');
  await shows(group('Seat B2'), /Bo[^]*5 in hand/);
});

test('a rewind keeps or undoes the tapped line, with a preview of each, and the log says which', async () => {
  await start();
  await damage('B1', '+1000');
  await damage('B1', '+500');
  await tap(/leaving 7,000/, region('Log'));
  await shows(group('Keep this line'), /Bea\s+6,500 → 7,000/);
  await shows(group('Undo this line'), /Bea\s+6,500 → 8,000/);
  await app.checkA11y();
  await tap('Rewind', group('Keep this line'));
  await fill({ Reason: 'No second hit' });
  await shows(sheet().getByRole('status'), /Bea\s+6,500 → 7,000/);
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '7,000', '8,000']);
  await shows(lastLine(), /keeping line 1 and undoing from line 2/);
  assert.match(await struck(), /^Bea lost 500 LP[^.]*\.$/);
});

test('a double tap, by finger or mouse, is one action, and the log skips the phases passed through', async (t) => {
  await page.setViewportSize({ width: 1024, height: 690 });
  t.after(() => page.setViewportSize({ width: 1024, height: 768 }));
  const button = (name) => page.getByRole('button', { name }).first();
  async function doubleTap(name) {
    const { x, y, width, height } = await button(name).boundingBox();
    const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([touch(), touch()]);
  }

  await start();
  await doubleTap('End turn');
  await button('End turn').dblclick();
  await shows(region('Turn'), /Turn 3/);
  await taps('Main 1', 'End turn', 'End turn');
  assert.deepEqual((await region('Log').innerText()).match(/\w+ Phase.*/g), ['Main Phase 1 began.']);
  await button('Roll for them').dblclick();
  assert.equal(await logLines().count(), 6);
  await button(/start with/).dblclick();
  assert.equal(await logLines().count(), 7);
  await tap(/^Start with/);
  await doubleTap('Hot Tag');
  await shows(sheet(), /Illegal Tag/);
  assert.equal(await logLines().count(), 8);
  // A keypad is meant to be tapped fast.
  await tap('Cancel');
  await group('Seat A1').getByRole('button').first().click();
  await button(/^5$/).dblclick();
  assert.equal(await field('Amount').inputValue(), '55');
});

test('a banlist that cannot be applied stops the start, and Clear asks before typed text is lost', async () => {
  const deck = Array.from({ length: 20 }, (_, i) => `2x Brawler ${i + 1}`).join('\n');
  await page.getByText('Decks, banlist and card data').click();
  await paste('Banlist', '!Club night\n10000001 0');
  await start();
  await shows(page.getByRole('alert'), /used only with decks/);
  for (const seat of ['A1', 'A2', 'B1', 'B2']) await paste(`${seat} deck`, deck);
  await start();
  await shows(page.getByRole('alert'), /Fix or clear the files/);
  await shows(group('A1 deck'), /Banlist not checked: 40 Main[^]*Add card data/);

  await tap('Clear', group('A1 deck'));
  await app.checkA11y();
  await tap('Keep my text');
  await group('A1 deck')
    .getByLabel('Open a file')
    .setInputFiles({ name: 'other.txt', mimeType: 'text/plain', buffer: Buffer.from('3x Sangan') });
  await tap('Keep my text');
  assert.equal(await page.getByRole('textbox', { name: 'A1 deck' }).inputValue(), deck);
  await tap('Clear', group('Banlist'));
  await taps('Discard it', 'Start the duel');
  await shows(group('Seat A1'), /5 in hand/);
});

test('refusals name people and the form’s fields, and no seat code or path', async () => {
  await page.getByText('Settings', { exact: true }).click();
  await start({ 'Life Points each': '0' });
  await shows(page.getByRole('alert'), /^“Life Points each” must be/);
  await start({ 'Life Points each': '' });
  await playOpening();
  await tap('Ruling');
  await fill({ Reason: 'Recount', 'Bea: LP': '0' });
  await field('Team B: tagged in').selectOption('B1');
  await shows(sheet().getByRole('status'), /Bea/);
  assert.doesNotMatch(await sheet().getByRole('status').innerText(), /B1/);
  await fill({ 'Bea: LP': 'lots' });
  assert.doesNotMatch(await sheet().getByRole('status').innerText(), /B1|NaN|lp/);
  await fill({ 'Bea: LP': '', 'Team A: offenses': '4' });
  await shows(sheet().getByRole('status'), /from 0 to 3/);
});

test('a reload keeps the duel and hides the secrets, and undo says what it took back and can be redone', async () => {
  await page.getByText('Settings', { exact: true }).click();
  await start({ 'Life Points each': '4000' });
  await damage('B2', '1', '5', '00');
  await tap('Tag', region('Team B'));
  await taps('Record the offense', 'Show secrets');
  await page.reload();
  await region('Team B').getByLabel('Offenses: 1 of 4').waitFor();
  assert.deepEqual(await lifePoints(), ['4,000', '4,000', '4,000', '2,500']);
  assert.equal(await page.getByRole('button', { pressed: true }).count(), 0);

  await taps('Undo', 'Undo');
  assert.deepEqual(await lifePoints(), ['4,000', '4,000', '4,000', '4,000']);
  assert.equal(await page.getByLabel('Offenses: 0 of 4').count(), 2);
  assert.equal(await logLines().count(), 0);
  await shows(page.locator('.wdf-undone'), /Took back line 1: Bo lost 1,500 LP/);
  await taps('Redo', 'Redo');
  assert.deepEqual(await lifePoints(), ['4,000', '4,000', '4,000', '2,500']);
  assert.equal(await region('Team B').getByLabel('Offenses: 1 of 4').count(), 1);

  await taps('Undo', 'End turn');
  assert.equal(await page.getByRole('button', { name: 'Redo' }).count(), 0);
});

test('markup in names and reasons stays text, and the print view is the standing and the log', async () => {
  await start({ 'A1 name': '<img src=x>', 'Team A name': '<u>Heels</u>' });
  await tap('Ruling');
  await fill({ Reason: '<u>Miscounted</u>', '<img src=x>: LP': '7000' });
  await tap('Confirm');
  assert.equal(await page.locator('main img, main u').count(), 0);

  await page.evaluate(() => (globalThis.print = () => (globalThis.printed = true)));
  await tap('Print log');
  assert.ok(await page.evaluate(() => globalThis.printed));
  const printed = await onPaper();
  assert.match(printed, /<u>Heels<\/u>: <img src=x> 7,000 LP[^]*ruling: <u>Miscounted<\/u>/);
  assert.doesNotMatch(printed, /Undo|End turn|Graveyard/);
});

test('long names are shown whole, with a tablet either way up', async (t) => {
  t.after(() => page.setViewportSize({ width: 1024, height: 768 }));
  await start({
    'A1 name': 'Maximiliana Featherstonehaugh',
    'Team A name': 'The Blue-Eyes White Dragon Appreciation Society',
  });
  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    const cut = await page
      .locator('html, .wdf-team h2, .wdf-who b')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    assert.equal(cut, 0);
  }
});

test('a dealt duel on a phone: Deck plays, a Tribute, a Token, overrides, a concession and its record', async (t) => {
  await page.setViewportSize({ width: 390, height: 844 });
  t.after(() => page.setViewportSize({ width: 1024, height: 768 }));

  // The cards differ only in name, so any shuffle will do.
  const data = Array.from({ length: 20 }, (_, i) => ({
    id: 10000001 + i,
    name: `Giant ${i + 1}`,
    type: 'Normal Monster',
    level: 5,
    atk: 2000,
    def: 1000,
  }));
  await page.getByText('Decks, banlist and card data').click();
  await page.getByRole('textbox', { name: 'Card data' }).fill(JSON.stringify({ data }));
  for (const seat of ['A1', 'A2', 'B1', 'B2'])
    await page.getByRole('textbox', { name: `${seat} deck` }).fill(data.map(({ name }) => `2x ${name}`).join('\n'));
  await start();
  await tap('Main 1');

  await plays('A1');
  await tap('Search the Deck');
  await tap('Confirm');
  await tap('Show their secrets');
  assert.equal(await group('Deck').getByRole('button').count(), 35);
  await app.checkA11y();
  await tap(/Giant/, group('Deck'));
  await tap('Destroy or move');
  await field('To').selectOption('hand');
  await tap('Confirm');
  await shows(group('Seat A1'), /6 in hand/);
  await plays('A1');
  await taps('Shuffle', 'Confirm');
  await shows(lastLine(), /shuffled/);
  await plays('A1');
  await tap('Show their secrets');
  assert.equal(await group('Deck').count(), 0);
  await taps('Reveal the top card', 'Confirm');
  const [top] = (await lastLine().innerText()).match(/Giant \d+/);
  await plays('A1');
  await tap('Move the top card');
  await taps('Confirm', 'Graveyard 1');
  await shows(sheet(), new RegExp(`${top}\\s`));
  await tap('Close');
  await plays('B1');
  await tap('Discard at random');
  await field('Played by').selectOption('A1');
  await tap('Confirm');
  await shows(region('Team B'), /4 in hand[^]*Graveyard 1/);

  async function makeToken(seat, values) {
    await plays(seat);
    await tap('Make a Token');
    await fill(values);
    await tap('Confirm');
  }
  await makeToken('A1', { 'Card name': 'Sheep' });
  await plays('A1');
  await tap('Show their secrets');
  await tap(/Giant/, group('Hand'));
  await tap('Normal Summon or Set');
  await shows(sheet().getByRole('status'), /Tribute/);
  await field('Sheep (Ann, zone 1)').check();
  await tap('Confirm');
  // A Token never reaches the Graveyard.
  await shows(region('Team A'), /Giant \d+\s+ATK 2000[^]*Graveyard 1/);
  assert.doesNotMatch(await region('Team A').innerText(), /Sheep/);
  await taps('End turn', 'Main 1');
  await makeToken('B1', { 'Card name': 'Wall', ATK: '0', DEF: '500' });
  await taps('End turn', 'End turn', 'End turn');
  await tap('Roll for them');
  await shows(region('Turn'), /Rolled (\d) : (?!\1)\d/);
  await tap(/^Go (first, and start with Ann|second, and start with Bea)/);
  await tap(/^Start with (Ann|Bea)/);

  await tap('Battle');
  await tap(/Giant/, region('Team A'));
  await tap('Battle', sheet());
  await sheet().getByText('More options').click();
  await fill({ 'Attacker’s ATK': '3000', 'Defender’s DEF': '800', 'Damage to the attacking player': '100' });
  await field('Piercing').check();
  await field('The attacker is').selectOption('Destroyed');
  await field('The defender is').selectOption('Not destroyed');
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['7,900', '8,000', '5,800', '8,000']);
  await shows(region('Team A'), /Graveyard 2/);
  await shows(group('Bea’s monsters'), /Wall/);

  await lastLine().getByRole('button').click();
  await tap('Rewind and penalize');
  await field('Team').selectOption('A');
  await fill({ Reason: 'No such effect' });
  await tap('Confirm');
  assert.deepEqual(await lifePoints(), ['8,000', '8,000', '8,000', '8,000']);
  await shows(group('Ann’s monsters'), /Giant/);
  assert.equal(await region('Team A').getByLabel('Offenses: 1 of 4').count(), 1);

  await plays('B2');
  await tap('Concede');
  await tap('Confirm');
  await shows(region('Turn'), /Turn 5/);
  await plays('B1');
  await taps('Concede', 'Confirm');
  await shows(region('Turn'), /Team A won/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  const ending = await page.locator('.wdf-table').textContent();
  await tap('New duel');
  const [file] = await Promise.all([page.waitForEvent('download'), tap('Download the record')]);
  const record = await readFile(await file.path(), 'utf8');
  await tap('Erase this duel');
  await openRecord(record.slice(0, 200));
  await shows(page.getByRole('alert'), /JSON/);
  await openRecord(record);
  assert.equal(await page.locator('.wdf-table').textContent(), ending);
});

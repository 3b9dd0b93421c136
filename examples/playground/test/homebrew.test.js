import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attack, card, damage } from 'tag-team-rules/tag-team';
import { openPlayground } from './support/browser.js';

const fighterOf = (id, name, effects, board) => ({
  format: 3,
  id,
  name,
  power: 3,
  health: { max: 20 },
  cards: [card('hit', 'Hit', 10, effects, { starting: true })],
  ...board,
});

const armored = { armor: 1, passives: [{ on: 'attacked', effects: [damage(1, 'opponent')] }] };
const fighters = [
  fighterOf('idler', '<i>Idler</i>', [attack(), damage(2, 'attackers')]),
  fighterOf('mate', 'Mate', [attack()]),
  fighterOf('bramble', 'Bramble', [attack()], armored),
  fighterOf('briar', 'Briar', [attack()], armored),
];

for (const width of [390, 1280]) {
  test(`a Fighter with warnings plays, and armor and passives are shown, at ${width} pixels`, async () => {
    const { page, checkA11y, close } = await openPlayground({ hash: '#/tag-team', viewport: { width, height: 800 } });
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const fighter of fighters) {
      await button('Add a homebrew Fighter').click();
      await page.getByLabel('Fighter JSON').fill(JSON.stringify(fighter));
      await button('Add to the roster').click();
    }
    const warnings = await page.locator('.tt-warnings').allInnerTexts();
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], /^<i>Idler<\/i> can be played[^]*cards\[0\]\.effects\[1\] uses "attackers"/);
    await checkA11y();

    await button('Start the game').click();
    await page.locator('.tt-desk .tt-choice').first().click();
    await page
      .getByRole('log')
      .getByText(/armor lowered the Attacks by 1/)
      .first()
      .waitFor();
    const chips = page.locator('.tt-board', { hasText: 'Bramble' }).locator('.tt-chips li');
    assert.deepEqual(await chips.allInnerTexts(), ['Armor 1', 'Passive: when Attacked']);
    await button('Bramble').click();
    const sheet = await page.getByRole('dialog', { name: 'Bramble' }).innerText();
    assert.match(sheet, /Armor[^]*lowered by 1[^]*Passive ability[^]*Attacks you/);
    await close();
  });
}

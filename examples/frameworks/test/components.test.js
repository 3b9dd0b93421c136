// The guide's components, mounted and clicked.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { openPage } from './page.js';
import { bundle, guideFiles } from './project.js';

const FIRST_LEAD = {
  status: 'Player 1: lead',
  buttons: ['Lead with Joan', 'Lead with Ching Shih', 'Concede'],
  alert: '',
};
const SECOND_LEAD = {
  status: 'Player 2: lead',
  buttons: ['Lead with Bödvar', 'Lead with Wong Fei-Hung', 'Concede'],
  alert: '',
};

const mounts = {
  'HotSeat.vue': `import { createApp } from 'vue'; createApp(App).mount(document.body);`,
  'HotSeat.svelte': `import { mount } from 'svelte'; mount(App, { target: document.body });`,
  'HotSeat.tsx': `import { render } from 'solid-js/web'; render(App, document.body);`,
  'SavedGame.vue': `
    import { createApp } from 'vue';
    import { pinia } from './store';
    export { useGame } from './store';
    createApp(App).use(pinia).mount(document.body);`,
};
const bundleOf = (name, files) => bundle(`import App from './${name}'; ${mounts[name]}`, files);

test('every file of the guide is a mounted component or one of their two modules', () => {
  assert.deepEqual(Object.keys(guideFiles).sort(), [...Object.keys(mounts), 'store.ts', 'table.ts'].sort());
});

for (const name of Object.keys(mounts)) {
  test(`${name} shows a view, applies the action that is clicked and shows a refusal`, async (t) => {
    const page = await openPage(t, await bundleOf(name));
    if (name === 'SavedGame.vue') await page.click('New game');
    assert.deepEqual(page.shown(), FIRST_LEAD);
    await page.click('Lead with Joan');
    assert.deepEqual(page.shown(), SECOND_LEAD);
    await page.click('Lead with Wong Fei-Hung');
    assert.equal(page.shown().status, 'Player 1: build');
    await page.click('Concede');
    assert.deepEqual([page.shown().status, page.shown().alert], ['Game over', '']);
    await page.click('Concede');
    assert.match(page.shown().alert, /game is over/);
  });
}

describe('the Pinia store', async () => {
  const script = await bundleOf('SavedGame.vue');

  /** Returns what is in storage once the first player has led. */
  async function saveGame(t) {
    const page = await openPage(t, script);
    await page.click('New game');
    await page.click('Lead with Joan');
    return page.stored();
  }

  test('reloads the same game, with no proxy around it, and goes on saving', async (t) => {
    const stored = await saveGame(t);
    const page = await openPage(t, script, stored);
    assert.deepEqual(page.shown(), SECOND_LEAD);
    const { state } = page.window.app.useGame().table;
    assert.deepEqual(JSON.parse(JSON.stringify(state)), JSON.parse(stored.game));
    assert.ok(Object.isFrozen(state));

    await page.click('Lead with Wong Fei-Hung');
    assert.equal(page.shown().status, 'Player 1: build');
    assert.deepEqual((await openPage(t, script, page.stored())).shown(), page.shown());
  });

  test('reloads with no game and no error after it is emptied', async (t) => {
    const page = await openPage(t, script, await saveGame(t));
    page.window.app.useGame().table = null;
    await setImmediate();
    assert.deepEqual((await openPage(t, script, page.stored())).shown(), {
      status: '',
      buttons: ['New game'],
      alert: '',
    });
  });

  const changed = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });
  for (const [fault, damage, message] of [
    ['is cut short', (text) => text.slice(0, 100), /not whole, valid JSON/],
    ['has a wrong field', changed({ step: 'two' }), /step/],
    ['is from a later release', changed({ version: 99 }), /upgrade tag-team-rules/],
  ]) {
    test(`reports a save that ${fault}, and keeps it until the player starts a new game`, async (t) => {
      const stored = { game: damage((await saveGame(t)).game) };
      const page = await openPage(t, script, stored);
      assert.match(page.shown().alert, message);
      assert.deepEqual(page.stored(), stored);

      await page.click('New game');
      assert.deepEqual(page.shown(), FIRST_LEAD);
      assert.deepEqual((await openPage(t, script, page.stored())).shown(), FIRST_LEAD);
    });
  }

  test('reports a full storage', async (t) => {
    const page = await openPage(t, script);
    const setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    Object.defineProperty(page.window, 'localStorage', { value: { setItem } });
    await page.click('New game');
    assert.match(page.shown().alert, /^The game was not saved.*quota/);
  });

  test('loses the save in silence if it begins with a game, as the guide warns', async (t) => {
    const store = guideFiles['store.ts'].replace('<Table | null>(null)', '(newTable())');
    const files = { 'store.ts': `import { newTable } from './table';\n${store}` };
    const stored = await saveGame(t);
    const page = await openPage(t, await bundleOf('SavedGame.vue', files), stored);
    assert.deepEqual(page.shown(), FIRST_LEAD);
    await page.click('Lead with Ching Shih');
    assert.notDeepEqual(page.stored(), stored);
  });
});

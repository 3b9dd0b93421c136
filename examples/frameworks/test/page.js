// Runs a bundle in a simulated browser page.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { VirtualConsoleLogLevelEnum, Window } from 'happy-dom';

/** Opens a new page, whose `localStorage` holds `stored`. The test fails if the page warns or logs an error. */
export async function openPage(t, script, stored = {}) {
  const window = new Window();
  t.after(async () => {
    const warnings = window.happyDOM.virtualConsolePrinter.readAsString(VirtualConsoleLogLevelEnum.warn);
    await window.happyDOM.close();
    assert.equal(warnings, '');
  });
  for (const [key, text] of Object.entries(stored)) window.localStorage.setItem(key, text);
  window.eval(script);
  await setImmediate();

  const all = (selector) => [...window.document.querySelectorAll(selector)];
  const textOf = (element) => element.textContent.trim();
  const shown = () => ({
    status: all('h1').map(textOf).join(),
    buttons: all('button').map(textOf),
    alert: all('[role=alert]').map(textOf).join(),
  });
  return {
    window,
    shown,
    stored: () => ({ ...window.localStorage }),
    async click(label) {
      const button = all('button').find((each) => textOf(each) === label);
      assert.ok(button, `There is no button "${label}" in ${JSON.stringify(shown())}`);
      button.click();
      // The frameworks render and save in microtasks.
      await setImmediate();
    },
  };
}

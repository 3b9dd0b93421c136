import assert from 'node:assert/strict';

/** Finds and works the controls of the referee's console, on the page that `currentPage` returns. */
export function consoleControls(currentPage) {
  const sheet = () => currentPage().getByRole('dialog');
  const region = (name) => currentPage().getByRole('region', { name, exact: true });
  const group = (name) => currentPage().getByRole('group', { name, exact: true });
  const field = (label) => currentPage().getByLabel(label, { exact: true });
  const button = (name, within) => within.getByRole('button', { name, exact: true }).first();
  const shows = async (locator, pattern) => assert.match(await locator.innerText(), pattern);
  const lastLine = () => region('Log').getByRole('listitem').last();
  const zone = (row, index) => row.getByRole('button').nth(index);
  const backRow = (team) => region(`Team ${team}`).getByRole('group', { name: 'Spells and Traps' });
  const plays = (seat) => button(/^Plays/, group(`Seat ${seat}`)).click();

  /** Taps buttons in the open sheet, or on the page while there is none. */
  async function tap(...names) {
    for (const name of names) await button(name, (await sheet().count()) ? sheet() : currentPage()).click();
  }
  /** A string is typed, `true` ticks a box, and `[value]` picks an option. */
  async function fill(values) {
    for (const [label, value] of Object.entries(values)) {
      if (value === true) await field(label).check();
      else if (Array.isArray(value)) await field(label).selectOption(value);
      else await field(label).fill(value);
    }
  }
  async function report(title, values = {}, rareValues) {
    await tap(title);
    await fill(values);
    if (rareValues) {
      await sheet().getByText('More options').click();
      await fill(rareValues);
    }
    assert.ok(await button('Confirm', sheet()).isEnabled(), await sheet().getByRole('status').innerText());
    await tap('Confirm');
  }
  async function start() {
    await fill({ 'A1 name': 'Ann', 'A2 name': 'Abe', 'B1 name': 'Bea', 'B2 name': 'Bo' });
    await tap('Start the duel', 'Main 1');
  }

  return { sheet, region, group, field, button, shows, lastLine, zone, backRow, plays, tap, fill, report, start };
}

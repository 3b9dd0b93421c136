// Fills typedoc's search dialog, in the browser. Typedoc still opens the dialog and handles the arrow keys and Enter.
import { createSearch } from './rank.js';

const MAX_RESULTS = 12;

function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

function resultOf({ name, parent, url, text, kind }, position) {
  const link = element('a', { href: document.documentElement.dataset.base + url, tabIndex: -1 });
  link.innerHTML = `<svg class="tsd-kind-icon" aria-hidden="true"><use href="#icon-${kind}"></use></svg>`;
  link.append(
    element(
      'span',
      { className: 'text' },
      element('strong', {}, name),
      ' ',
      element('span', { className: 'parent' }, parent),
      element('span', { className: 'summary' }, text.slice(0, 120)),
    ),
  );
  return element('li', { id: `result-${position}`, role: 'option', ariaSelected: 'false' }, link);
}

/** Keeps the best match for each URL, since a table's row shares the URL of its section. */
function withoutRepeats(matches) {
  const urls = new Set();
  return matches.filter(({ url }) => !urls.has(url) && urls.add(url));
}

function connect(entries) {
  const [input, results, status] = ['input', 'results', 'status'].map((part) =>
    document.getElementById(`tsd-search-${part}`),
  );
  let search;
  function update() {
    search ??= createSearch(entries);
    const query = input.value.trim();
    const found = withoutRepeats(search(query)).slice(0, MAX_RESULTS);
    input.removeAttribute('aria-activedescendant');
    results.replaceChildren(...found.map(resultOf));
    status.textContent = query && found.length === 0 ? `No results for "${query}".` : '';
  }
  status.textContent = '';
  input.addEventListener('input', update);
  // A link to a section of the current page does not load a page, so the dialog would stay open. Typedoc closes the
  // dialog, and removes its backdrop, on a `cancel` event.
  results.addEventListener('click', () => input.closest('dialog').dispatchEvent(new Event('cancel')));
  if (input.value) update();
}

/** Typedoc loads this script asynchronously, so the dialog may not exist yet. */
export function start(entries) {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => connect(entries));
  else connect(entries);
}

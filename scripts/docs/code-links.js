// Turns a code span that names an export into a link. The guides ship in the package, so they cannot link to the site.
import { ReflectionKind, Renderer } from 'typedoc';

/**
 * Maps names to pages. It leaves out a name that both games export, and a name of one word, such as `result`, which may
 * mean a field instead. The union of a game's events leads to the page with their examples.
 */
function targetsOf(project, events) {
  const exported = project.getChildrenByKind(ReflectionKind.Module).flatMap(({ children }) => children);
  const isUnique = ({ name }) => exported.filter((other) => other.name === name).length === 1;
  return new Map([
    ...exported.filter((each) => /[a-z][A-Z]|_/.test(each.name) && isUnique(each)).map((each) => [each.name, each]),
    ...events.map(({ union, page }) => [union.name, page]),
  ]);
}

/** `getPages` returns the result of `addPages`. */
export function linkCodeSpans(renderer, getPages) {
  renderer.on(Renderer.EVENT_END_PAGE, (page) => {
    const { guides, events } = getPages();
    if (page.url !== 'index.html' && !guides.includes(page.model)) return;
    const targets = targetsOf(page.project, events);
    // The pattern also matches existing links and code blocks, so that the spans inside them are skipped.
    page.contents = page.contents.replace(/<a .*?<\/a>|<pre>.*?<\/pre>|<code>(\w+)<\/code>/gs, (html, name) =>
      targets.has(name) ? `<a href="${renderer.router.relativeUrl(page.model, targets.get(name))}">${html}</a>` : html,
    );
  });
}

// The site's Markdown pages. Paths are relative to the repository's root, where npm runs scripts.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, relative, resolve } from 'node:path';
import { DocumentReflection, MinimalSourceFile, normalizePath } from 'typedoc';
import { eventPages } from './events.js';
import { fightersPage } from './fighters.js';
import { describeUnions } from './union-pages.js';

const IMAGES = ['.png', '.jpg', '.gif', '.svg', '.webp'];
const QUESTIONS =
  '[How do I insert a card?](docs/tag-team.md#inserting-a-card) · ' +
  '[What does each offense cost?](docs/wdf.md#what-each-offense-costs)';

const read = (path) => readFileSync(path, 'utf8');
const absolute = (path) => normalizePath(resolve(path));
const headingOf = (markdown) => /^# (.+)/m.exec(markdown)[1];

/**
 * The guides in their groups, as `[heading, [[path, title], ...]]`. The README's "Docs" section gives the groups,
 * the order and the short titles. Guides that the section does not list form a last group.
 */
function guideGroups() {
  const section = read('README.md')
    .split(/^## /m)
    .find((text) => /^Docs\r?\n/.test(text));
  const groups = section
    .split(/^### /m)
    .slice(1)
    .map((text) => [
      /.*/.exec(text)[0],
      [...text.matchAll(/^\| \[(.+?)\]\((docs\/[^)#]+\.md)\)/gm)]
        .map(([, title, path]) => [path, title])
        .filter(([path]) => existsSync(path)),
    ]);
  const listed = groups.flatMap(([, guides]) => guides.map(([path]) => path));
  const others = readdirSync('docs')
    .map((name) => `docs/${name}`)
    .filter((path) => path.endsWith('.md') && !listed.includes(path));
  return [...groups, ['Other guides', others.map((path) => [path])]];
}

/** A file, or the files directly in a folder, as a page of code. */
function listingOf(path) {
  const fenced = (file) =>
    `\`\`\`\`${
      extname(file)
        .slice(1)
        .replace(/^[cm]js$/, 'js') || 'text'
    }\n${read(file)}\`\`\`\``;
  if (statSync(path).isFile()) return `# ${path}\n\n${fenced(path)}`;
  const files = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isFile());
  return [`# ${path}`, ...files.map(({ name }) => `## ${name}\n\n${fenced(join(path, name))}`)].join('\n\n');
}

/** Adds every page to the project, and returns them by section. */
export function addPages(converter, project) {
  function parse(path, markdown) {
    // Typedoc leaves a heading's code out of its anchor, which would break links that work on GitHub.
    const text = markdown.replace(/^#+ .*/gm, (heading) => heading.replaceAll('`', ''));
    return converter.parseRawComment(new MinimalSourceFile(text, absolute(path)), project.files).content;
  }

  function add(path, title, markdown = read(path)) {
    const content = parse(path, markdown);
    const page = new DocumentReflection(title ?? headingOf(markdown), project, content, {});
    project.addChild(page);
    project.registerReflection(page, undefined, absolute(path));
    return page;
  }

  project.readme = parse('README.md', `${QUESTIONS}\n\n${read('README.md')}`);

  const groups = guideGroups().map(([heading, guides]) => [heading, guides.map(([path, title]) => add(path, title))]);
  const fighters = add('docs/fighters-and-cards.md', undefined, fightersPage());
  const events = eventPages(project).map(({ union, source, markdown }) => ({
    union,
    source,
    page: add(source, undefined, markdown),
  }));
  describeUnions(project, (markdown) => parse('README.md', markdown), events);
  const examples = readdirSync('examples')
    .filter((name) => existsSync(`examples/${name}/README.md`))
    .map((name) => {
      const page = add(`examples/${name}/README.md`);
      project.files.registerReflectionPath(absolute(`examples/${name}`), page);
      return page;
    });
  const about = Object.entries({ 'CHANGELOG.md': 'Changelog', 'CONTRIBUTING.md': 'Contributing' })
    .filter(([path]) => existsSync(path))
    .map(([path, title]) => add(path, title));

  // Linked source files and folders become pages, because typedoc would offer a file as a download and cannot link to
  // a folder. Typedoc itself reports a link to a path that does not exist.
  const files = [...project.files.getMediaPaths()]
    .filter((path) => existsSync(path) && !IMAGES.includes(extname(path)))
    .map((path) => normalizePath(relative('.', path)))
    .sort()
    .map((path) => (path.endsWith('.md') ? add(path, path) : add(path, path, listingOf(path))));

  return { groups, guides: groups.flatMap(([, guides]) => guides), fighters, events, examples, about, files };
}

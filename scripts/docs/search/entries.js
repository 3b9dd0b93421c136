// What the site's search can find. An entry has a `name`, the `parent` that holds it, a `url`, its `text`, the `kind`
// that chooses its icon, and a `weight` that multiplies its score.
import { ReflectionKind } from 'typedoc';
import { isUnion, membersOf, rootsOf } from '../unions.js';

/** Exports and guides rank above most fields. A view's fields do too, since they describe a game in progress. */
const WEIGHTS = { export: 1.5, section: 1.5, viewField: 1.5, field: 1, member: 1, aside: 0.4 };

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"', '&#39;': "'" };

const textOfHtml = (html) =>
  html
    .replace(/<pre>.*?<\/pre>|<br\/?>/gs, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? ' ')
    .replace(/\s+/g, ' ')
    .trim();

const textOfComment = (comment) =>
  (comment?.getShortSummary(true) ?? [])
    .map(({ text }) => text)
    .join('')
    .replaceAll('`', '')
    .replace(/\s+/g, ' ');

/** The path of a declaration without the package's name, such as `wdf › WdfView`. */
const pathOf = (reflection) =>
  reflection.kindOf(ReflectionKind.Module)
    ? reflection.name.split('/').at(-1)
    : pathOf(reflection.parent) + (reflection.name === '__type' ? '' : ` › ${reflection.name}`);

function weightOf({ parent }) {
  if (parent.kindOf(ReflectionKind.SomeModule)) return WEIGHTS.export;
  return parent.name.endsWith('View') ? WEIGHTS.viewField : WEIGHTS.field;
}

/** The exports and their fields. An inherited field is listed only where it is declared. */
export const apiEntries = (declarations, router) =>
  declarations
    .filter(({ parent, name, inheritedFrom }) => !parent.isProject() && name !== '__type' && !inheritedFrom?.reflection)
    .map((declaration) => ({
      name: declaration.name,
      parent: pathOf(declaration.parent),
      url: router.getFullUrl(declaration),
      text: textOfComment(declaration.comment ?? declaration.signatures?.[0].comment),
      kind: declaration.kind,
      weight: weightOf(declaration),
    }));

/** Each event, action and effect, by its `type`. An event leads to the page that has its example. */
export const memberEntries = (project, events, router) =>
  rootsOf(project).flatMap((root) => {
    const page = events.find(({ union }) => union === root)?.page;
    return membersOf(root).map(({ name, owner, comment }) => ({
      name,
      parent: page?.name ?? pathOf(owner),
      url: router.getFullUrl(page ?? owner) + (page || isUnion(owner) ? `#${name}` : ''),
      text: textOfComment(comment),
      kind: ReflectionKind.Property,
      weight: WEIGHTS.member,
    }));
  });

/** The table rows whose first cell is code or bold text, which define something such as an error code or a card. */
function definitionsIn(html) {
  const rows = html.matchAll(/<tr>\s*<td>(<(code|strong)>.*?)<\/td>(.*?)<\/tr>/gs);
  return [...rows].flatMap(([, firstCell, tag, otherCells]) =>
    [...firstCell.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'g'))].map(([, name]) => ({
      name: textOfHtml(name),
      text: textOfHtml(otherCells),
    })),
  );
}

/** The sections of a rendered page, and what their tables define. An aside, such as the changelog, ranks lower. */
export function pageEntries({ title, url, html, isAside }) {
  const sections = html.matchAll(/<h(\d) id="(.+?)".*?>(.*?)<\/h\d>(.*?)(?=<h\d id=|<div class="col-sidebar">)/gs);
  return [...sections].flatMap(([, level, id, heading, body]) => {
    const name = textOfHtml(heading);
    const place = { url: level === '1' ? url : `${url}#${id}`, kind: ReflectionKind.Document };
    const section = { ...place, name, parent: level === '1' ? '' : title, text: textOfHtml(body) };
    // A guide's "Next" section only names the topics of other guides.
    if (isAside || name === 'Next') return [{ ...section, weight: WEIGHTS.aside }];
    return [
      { ...section, weight: WEIGHTS.section },
      ...definitionsIn(body).map((row) => ({ ...place, ...row, parent: `${title} › ${name}`, weight: WEIGHTS.field })),
    ];
  });
}

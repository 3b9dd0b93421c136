// The typedoc plugin behind `npm run docs`: it names the modules, adds the pages, and sets up the sidebar and search.
import { Application, Converter, JSX, ParameterType, ReflectionKind, Renderer } from 'typedoc';
import { linkCodeSpans } from './code-links.js';
import { entries } from './entries.js';
import { groupExports, groupOf } from './groups.js';
import { commentLanguageTables } from './language-tables.js';
import { addPages } from './pages.js';
import { replaceSearch } from './search/index.js';
import { LINKED_FILES, SidebarTheme } from './sidebar.js';
import { putTypesFirst, shortenSignatures } from './union-pages.js';
import { inlineFamilies, membersOf, rootsOf } from './unions.js';

export function load(app) {
  app.options.addDeclaration({
    name: 'playground',
    type: ParameterType.Boolean,
    help: 'Link to a build of the playground, which you put in the folder playground/ of the site.',
  });

  commentLanguageTables(app.converter);
  inlineFamilies(app.converter);

  let pages;
  app.renderer.defineTheme('sidebar', SidebarTheme);
  replaceSearch(app.renderer, () => pages);
  linkCodeSpans(app.renderer, () => pages);

  // The low priority lets typedoc read the README first, since `addPages` replaces it.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, arrange, -100);
  function arrange({ project }) {
    const modules = entries.map(({ folder, importPath }) => {
      const module = project.children.find(({ name }) => name === folder);
      return Object.assign(module, { name: importPath, groups: groupExports(module, folder) });
    });
    pages = addPages(app.converter, project);
    project.groups = Object.entries({
      ...Object.fromEntries(pages.groups),
      'Cards and events': [pages.fighters, ...pages.events.map(({ page }) => page)],
      API: modules,
      Examples: pages.examples,
      About: pages.about,
      [LINKED_FILES]: pages.files,
    })
      .filter(([, children]) => children.length > 0)
      .map(([title, children]) => groupOf(project, title, children));
  }

  // A destructured parameter would show as `__namedParameters`. It takes the last word of its type's name.
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
      if (parameter.name !== '__namedParameters') continue;
      const { type } = parameter;
      const typeName = type.name === 'Pick' ? type.typeArguments[0].name : type.name;
      parameter.name = typeName?.match(/[A-Z][a-z]*$/)?.[0].toLowerCase() ?? 'options';
    }
  });

  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    // Every property needs a comment. In an inline object type, only the fields of events, actions and effects do.
    const owners = rootsOf(project)
      .flatMap(membersOf)
      .map(({ owner }) => owner);
    const isInMember = ({ parent }) => Boolean(parent) && (owners.includes(parent) || isInMember(parent));
    for (const property of project.getReflectionsByKind(ReflectionKind.Property)) {
      const isCommented = property.hasComment() || property.type?.declaration?.signatures?.[0].hasComment();
      if (isCommented || (property.getFullName().includes('.__type.') && !isInMember(property))) continue;
      const tag = property.parent.children.find(({ name }) => name === 'type')?.type.value;
      app.logger.warn(`${property.getFriendlyFullName()}${tag ? ` of "${tag}"` : ''} does not have any documentation`);
    }
  });

  app.renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    putTypesFirst(project);
    shortenSignatures(project);
  });

  // The front page has shortcuts, because the README cannot link to generated pages and a phone hides the sidebar.
  app.renderer.hooks.on('content.begin', (context) => {
    if (context.page.url !== 'index.html') return JSX.createElement(JSX.Fragment, null);
    const links = [
      ...pages.guides.filter(({ name }) => name.endsWith('guide')).map((page) => [page.name, context.urlTo(page)]),
      ...[pages.fighters, ...pages.events.map(({ page }) => page)].map((page) => [page.name, context.urlTo(page)]),
      ['Tag Team API', context.urlTo(context.page.project.getChildByName(['tag-team-rules/tag-team']))],
      ['WDF API', context.urlTo(context.page.project.getChildByName(['tag-team-rules/wdf']))],
      ...(app.options.getValue('playground') ? [['Playground', context.relativeURL('playground/index.html')]] : []),
    ];
    const anchors = links.map(([text, href]) => JSX.createElement('a', { href }, text));
    return JSX.createElement('nav', { class: 'shortcuts', 'aria-label': 'Shortcuts' }, anchors);
  });
}

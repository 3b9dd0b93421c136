// Lets the site's search find each member of a union by its `type`. Typedoc indexes whatever its router has a URL for.
import { DeclarationReflection, KindRouter, ReflectionKind } from 'typedoc';
import { isUnion, membersOf, rootsOf } from './unions.js';

/** This ranks a member above pages that only mention its type, and close to an export with the same name. */
const BOOST = 3;

/** One entry for each member, under the page that describes it: for an event, the one with its example. */
export const searchEntries = (project, events) =>
  rootsOf(project).flatMap((root) => {
    const page = events.find(({ union }) => union === root)?.page;
    return membersOf(root).map(({ name, owner, comment }) => {
      const entry = new DeclarationReflection(name, ReflectionKind.Property, page ?? owner);
      return Object.assign(entry, { comment, relevanceBoost: BOOST });
    });
  });

export const routerWith = (entries) =>
  class extends KindRouter {
    buildPages(project) {
      const pages = super.buildPages(project);
      for (const entry of entries()) {
        const hasSection = entry.parent.isDocument() || isUnion(entry.parent);
        this.fullUrls.set(entry, this.getFullUrl(entry.parent) + (hasSection ? `#${entry.name}` : ''));
      }
      return pages;
    }
  };

// Typedoc folds each group of the sidebar. This theme shows a group as a heading with its pages below it.
import { DefaultTheme } from 'typedoc';

/** The one group that stays folded, because readers reach its pages through links. */
export const LINKED_FILES = 'Linked files';

export class SidebarTheme extends DefaultTheme {
  buildNavigation(project) {
    return super
      .buildNavigation(project)
      .flatMap((group) => (group.text === LINKED_FILES ? [group] : [{ text: group.text }, ...group.children]));
  }
}

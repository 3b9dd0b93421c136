// The ways in which people write "three copies of this card".
import { MAX_COPIES } from '../banlist.js';

export interface Counted {
  readonly count: number;
  readonly name: string;
}

/** One way to write a count: a pattern with the groups `count` and `name`. */
export type Layout = RegExp;

/** "3 Name", which is also how some titles begin. */
const NUMBER_FIRST = /^(?<count>\d{1,2})(?: [-|] |[,;:] ?(?!\d)| (?![xX×*] ))(?<name>.+)$/;
/** "Name 3", which is also how some names end. It counts only where most of a list is written so. */
const NUMBER_LAST = /^(?<name>.+?)(?: [-|] |[,;:] ?| )(?<count>[1-3])$/;
const MIN_NUMBER_LAST = 3;

const LAYOUTS: readonly Layout[] = [
  /^(?<count>\d{1,2}) ?[xX×*] (?:- )?(?<name>(?![1-3]$).+)$/, // 3x Name; "7 x 3" is three of the card "7"
  /^(?<count>\d{1,2})[x×](?<name>[^a-z\d ].*)$/, // 3xName
  /^(?:[xX×] ?|[([][xX×]?)(?<count>\d{1,2})[xX×]?[)\]]? (?<name>.+)$/, // x3 Name, (3) Name
  /^(?<name>.+?)(?: -)? [xX×*] ?(?<count>\d{1,2})$/, // Name x3
  /^(?<name>.+?) ?(?:×|[([][xX×]?)(?<count>\d{1,2})[xX×]?[)\]]?$/, // Name (3), Name×3
  /^(?<name>.+?)(?: -)? (?<count>\d{1,2})[xX×]$/, // Name 3x
  NUMBER_FIRST,
];

/** The cards whose names read as a count and a name. */
const NUMBERED_NAME = /^7 (?:colou?red fish|completed)$/i;

export function readAs(layout: Layout, text: string): Counted | undefined {
  const found = NUMBERED_NAME.test(text) ? undefined : layout.exec(text)?.groups;
  return found && { count: Number(found.count), name: found.name! };
}

/** The layout that most of a list's lines have. It settles those that can be read in two ways. */
export function commonLayout(texts: readonly string[]): Layout {
  const score = (layout: Layout): number => texts.filter((text) => layout.test(text)).length;
  const scores = LAYOUTS.map(score);
  const best = Math.max(...scores);
  const isNumberLast = score(NUMBER_LAST) >= Math.max(best + 1, MIN_NUMBER_LAST, texts.length / 2);
  if (isNumberLast) return NUMBER_LAST;
  return best > 0 ? LAYOUTS[scores.indexOf(best)]! : NUMBER_FIRST;
}

/** Out of the list's own layout, a number above the copy limit is more likely a size, as in "Dragons (40)". */
export function readCounted(text: string, common?: Layout): Counted | undefined {
  const usual = common && readAs(common, text);
  if (usual) return usual;
  for (const layout of LAYOUTS) {
    const counted = readAs(layout, text);
    if (counted && counted.count <= MAX_COPIES) return counted;
  }
  return undefined;
}

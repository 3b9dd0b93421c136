// The ways in which people write "three copies of this card".
export interface Counted {
  readonly count: number;
  readonly name: string;
}

/** `plain` is "3 Name", which is also how some names begin. */
export interface Layout {
  readonly pattern: RegExp;
  readonly plain?: true;
}

const LAYOUTS: readonly Layout[] = [
  { pattern: /^(?<count>\d{1,2}) ?[xX×*] (?<name>.+)$/ },
  { pattern: /^(?<count>\d{1,2})[x×](?<name>[^a-z ].*)$/ },
  { pattern: /^(?:[xX×] ?|\([xX×]?)(?<count>\d{1,2})\)? (?<name>.+)$/ },
  { pattern: /^(?<name>.+?)(?: -)? [xX×*] ?(?<count>\d{1,2})$/ },
  { pattern: /^(?<name>.+?) ?(?:×|[([][xX×]?)(?<count>\d{1,2})[xX×]?[)\]]?$/ },
  { pattern: /^(?<name>.+?) (?<count>\d{1,2})[x×]$/ },
  { pattern: /^(?<count>\d{1,2})(?: - |[,;:] ?(?!\d)| (?![xX×*] ))(?<name>.+)$/, plain: true },
];

/** A count is far less likely than a name that starts with a number, such as "7 Completed", above this. */
const USUAL_COPIES = 3;

function readAs({ pattern }: Layout, text: string): Counted | undefined {
  const found = pattern.exec(text)?.groups;
  return found && { count: Number(found.count), name: found.name! };
}

/** The layout that most of a list's lines have. It settles those that can be read in two ways. */
export function commonLayout(texts: readonly string[]): Layout {
  const scores = LAYOUTS.map(({ pattern }) => texts.filter((text) => pattern.test(text)).length);
  return LAYOUTS[scores.indexOf(Math.max(...scores))]!;
}

export function readCounted(text: string, common?: Layout): Counted | undefined {
  const usual = common && readAs(common, text);
  if (usual) return usual;
  for (const layout of LAYOUTS) {
    const counted = readAs(layout, text);
    if (counted && !(layout.plain && counted.count > USUAL_COPIES)) return counted;
  }
  return undefined;
}

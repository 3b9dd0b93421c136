// A page of events for each game, as Markdown: what each means, its fields, and an example from a real game.
import { tagTeamExamples } from './examples/tag-team.js';
import { wdfExamples } from './examples/wdf.js';
import { code, escape, linkTo } from './markdown.js';
import { sectionOf } from './members.js';
import { membersOf } from './unions.js';

/** On the site, a link to a game's `source` file leads to the page of its events. */
const GAMES = [
  {
    title: 'Tag Team events',
    union: ['tag-team-rules/tag-team', 'TagTeamEvent'],
    source: 'src/tag-team/board/events.ts',
    examples: tagTeamExamples,
  },
  {
    title: 'WDF events',
    union: ['tag-team-rules/wdf', 'WdfEvent'],
    source: 'src/wdf/model/events.ts',
    examples: wdfExamples,
  },
];

const WIDTH = 66;

/** Picks the first example of each event type, and throws if a type has none. */
function pick(examples, types) {
  const found = new Map();
  for (const example of examples) {
    if (!found.has(example.event.type)) found.set(example.event.type, example);
    if (types.every((type) => found.has(type))) return found;
  }
  const missing = types.filter((type) => !found.has(type));
  throw new Error(`No game in scripts/docs/examples has an event of the type ${missing.join(', ')}.`);
}

/** Formats JSON. An object or list goes on one line if it is short or is nested three levels deep. */
function format(value, indent = '') {
  const flat = JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  if (typeof value !== 'object' || indent.length + flat.length <= WIDTH || indent.length > 4) return flat;
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const lines = Object.entries(value).map(
    ([key, item]) => inner + (open === '{' ? `${JSON.stringify(key)}: ` : '') + format(item, inner),
  );
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

const exampleOf = ({ event, line }) => [`\`\`\`json\n${format(event)}\n\`\`\``, `> ${escape(line)}`];

function pageOf(title, union, examples) {
  const members = membersOf(union);
  const found = pick(
    examples,
    members.map(({ name }) => name),
  );
  const families = [...new Set(members.map(({ owner }) => owner))];
  const inFamily = (family) => members.filter(({ owner }) => owner === family);
  const indexOf = (family) => inFamily(family).map(({ name }) => `[${name}](#${name})`);
  return [
    `# ${title}`,
    `Every ${linkTo(union)}, by its ${code('type')}. Each example comes from a game that was played to make this page, ` +
      `with the line that ${linkTo(union.parent.getChildByName(['describeEvent']))} gives for it. ` +
      'A later release may add types and change the wording.',
    families
      .map((family) => `- **${family.name}:** <span class="type-index">${indexOf(family).join(', ')}</span>`)
      .join('\n'),
    ...families.flatMap((family) => [
      `## ${family.name}`,
      ...inFamily(family).flatMap((member) => [...sectionOf(member, 3), ...exampleOf(found.get(member.name))]),
    ]),
  ].join('\n\n');
}

export const eventPages = (project) =>
  GAMES.map(({ title, union: path, source, examples }) => {
    const union = project.getChildByName(path);
    return { union, source, markdown: pageOf(title, union, examples()) };
  });

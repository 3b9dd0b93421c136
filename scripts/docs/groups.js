// Sorts exports by topic. The file that declares an export says what it is about, so the source needs no tags.
import { ReflectionGroup, ReflectionKind } from 'typedoc';

// For each entry point, the topics in page order. Each pattern is tried on `<path under the entry's folder>#<export>`,
// and the longest match wins; the first topic takes whatever is left.
const TOPICS = {
  core: {
    'The engine contract': /^engine/,
    'Matches, undo and replay': /^(match|replay)/,
    Errors: /^(result|schema|common-refusals)/,
    Seeds: /^random/,
  },
  'tag-team': {
    Playing: /^game\/actions.*Code$/,
    Setup: /^game\/(setup|deal|start|edits).*#[A-Z]/,
    Actions: /^game\/actions/,
    'Views and boards': /^(contract\/view|game\/(prompt|game)|board\/board).*#[A-Z]/,
    Events: /^(board\/events|text\/event\.)/,
    'Positions: single turns': /^position|^saves.*#Position$/,
    'Text and languages': /^text/,
    'Fighters and cards': /^fighter/,
    Effects: /^effects/,
    'Amounts, conditions and targets': /^effects\/(amounts|conditions|targets)/,
  },
  wdf: {
    Playing: /^checks/,
    Setup: /^(game\/setup|model\/rules).*#[A-Z]/,
    'Seats, turns and results': /^model\/(seats|duel)/,
    Actions: /^actions\/(all|turn|roll|tags|life|action-card|toss)/,
    'Card plays': /^actions\/turn.*#DiscardAction$|^actions|#(CardRef|NewCard)$/,
    'Cards and zones': /^model\/card/,
    Views: /^(game|model)\/view.*#[A-Z]/,
    Events: /^(model\/events|text\/event\.)/,
    'Text and languages': /^text/,
    'Offenses and rulings': /^(model\/book|actions\/(penalize|ruling|correction))/,
  },
  decks: {
    'Decks, cards and banlists': /^(deck|card|banlist)/,
    'Reading and writing files': /^files/,
    Legality: /^legality/,
  },
  bots: { Bots: /^bot/, Simulation: /^simulate/ },
  notation: { Writing: /^format/, Reading: /^parse/ },
  'arthurs-legacy': { Fighters: /^index/ },
  fighters: { Fighters: /^index/ },
  french: { Languages: /language/ },
};

export const groupOf = (owner, title, children) => Object.assign(new ReflectionGroup(title, owner), { children });

const isType = (reflection) => reflection.kindOf([ReflectionKind.Interface, ReflectionKind.TypeAlias]);

/** The functions that a newcomer needs first, in the order in which a program calls them. */
const FIRST = ['createGame', 'apply', 'view', 'legalActions', 'check'];
const rankOf = ({ name }) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

/** Groups a module's exports by topic. A topic lists `FIRST`, then the other values, then the types, alphabetically. */
export function groupExports(module, folder) {
  const topics = Object.entries(TOPICS[folder]);
  const topicOf = (child) => {
    const file = module.project.getSymbolIdFromReflection(child)?.packagePath ?? '';
    const key = `${file.replace(`src/${folder}/`, '')}#${child.name}`;
    const lengths = topics.map(([, pattern]) => pattern.exec(key)?.[0].length ?? 0);
    return lengths.indexOf(Math.max(...lengths));
  };
  const sorted = module.children.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || isType(a) - isType(b) || a.name.localeCompare(b.name, 'en'),
  );
  const groups = topics.map(([title]) => groupOf(module, title, []));
  for (const child of sorted) groups[topicOf(child)].children.push(child);
  return groups.filter(({ children }) => children.length > 0);
}

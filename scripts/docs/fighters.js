// The reference of Fighters and cards, as Markdown. It reads the built package as any user would.
import * as legacy from 'tag-team-rules/arthurs-legacy';
import * as fighters from 'tag-team-rules/fighters';
import { describeCard, describeEffects, describeToken } from 'tag-team-rules/tag-team';

const MODULES = { 'tag-team-rules/fighters': fighters, 'tag-team-rules/arthurs-legacy': legacy };
const ROSTER = [...fighters.baseSet, ...legacy.arthursLegacy];

const escape = (text) => String(text).replace(/[\\`*_[\]<>|&@{}]/g, '\\$&');
const titleOf = (id) => id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const textOf = (effects) => escape(describeEffects(effects));
const anchorOf = (name) => name.toLowerCase().replaceAll(' ', '-');
const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
const sentences = (...parts) => parts.filter(Boolean).join(' ');
const item = (label, text, details = []) => [`- **${label}:** ${text}`, ...details.map((line) => `  - ${line}`)];

const iconLines = (icons = []) =>
  icons.map(
    ({ at, effects, immediate }) => `Icon on ${at.join(', ')}${immediate ? ', at once' : ''}: ${textOf(effects)}`,
  );

function healthLines(label, { max, min = 0, start = max, stops = [], icons }) {
  const text = sentences(
    `${max} down to ${min}.`,
    start !== max && `Starts on ${start === 'power' ? 'as many HP as the Fighter has Power' : start}.`,
    stops.length > 0 && `Stop on ${stops.join(', ')}.`,
  );
  return item(label, text, iconLines(icons));
}

function formLines({ forms, firstForm }) {
  if (!forms) return [];
  const first = { choice: 'The player chooses the first.', chance: 'The first is drawn at random.' }[firstForm?.by];
  const names = forms.map(({ id }) => titleOf(id));
  return [
    ...item('Forms', `${names.join(', ')}. ${first ?? `Starts as ${names[0]}.`}`),
    ...forms.flatMap(({ health }, i) => (health ? healthLines(`Health as ${names[i]}`, health) : [])),
  ];
}

function counterLines({ id, max, start = 0, loopsTo, readAtTurnStart, icons }) {
  const isDial = loopsTo !== undefined;
  const text = sentences(
    `0 to ${max}. Starts on ${start}.`,
    isDial && `After ${max} comes ${loopsTo}.`,
    readAtTurnStart && 'Read as at the start of the turn.',
  );
  return item(`${titleOf(id)} ${isDial ? 'dial' : 'track'}`, text, iconLines(icons));
}

const tokenLines = (token) => item('Tokens', escape(describeToken(token)));

const bagLines = ({ id, counter, tokens }) =>
  item(
    `${titleOf(id)} bag`,
    `face-down tokens. The counter ${code(counter)} shows how many are planted.`,
    tokens.map((token) => `${token.copies} × ${code(token.id)}: ${textOf(token.effects)}`),
  );

const cardRow = (card) => [
  `**${escape(card.name)}**${card.starting ? ' ★' : ''}<br>${code(card.id)}`,
  card.copies,
  escape(describeCard(card)),
];

function exportLink(fighter) {
  for (const [path, exports] of Object.entries(MODULES)) {
    const name = Object.keys(exports).find((key) => exports[key] === fighter);
    if (name) return `{@link "${path}"!${name} | ${name}} from ${code(path)}`;
  }
}

function sectionOf(fighter) {
  const { id, name, power, health, counters = [], tokens = [], bags = [], setup, cards, provisional } = fighter;
  const board = [
    ...item('Power', power),
    ...(health ? healthLines('Health', health) : []),
    ...formLines(fighter),
    ...counters.flatMap(counterLines),
    ...tokens.flatMap(tokenLines),
    ...bags.flatMap(bagLines),
    ...(setup?.length ? item('At setup', textOf(setup)) : []),
  ];
  return [
    `## ${escape(name)}`,
    sentences(
      `Exported as ${exportLink(fighter)}, with the id ${code(id)}.`,
      legacy.arthursLegacy.includes(fighter) &&
        `The [rulings](arthurs-legacy.md#${anchorOf(name)}) say how this board works.`,
    ),
    ...(provisional ? [`**Provisional.** ${escape(provisional)}`] : []),
    board.join('\n'),
    table(['Card', 'Copies', 'Text'], cards.map(cardRow)),
  ].join('\n\n');
}

function overviewRow({ name, power, health, forms = [], counters = [], tokens = [], bags = [], provisional }) {
  const tracks = [health, ...forms.map((form) => form.health)].filter(Boolean);
  return [
    `[${escape(name)}](#${anchorOf(name)})${provisional ? ' (provisional)' : ''}`,
    power,
    tracks.map(({ max }) => max).join(' / '),
    [...forms, ...counters, ...tokens, ...bags].map(({ id }) => titleOf(id)).join(', '),
  ];
}

/** The page. Its links are relative to docs/. */
export const fightersPage = () =>
  [
    '# Fighters and cards',
    "The base set and five Fighters of Arthur's Legacy, as the engine plays them. The text is generated from the data " +
      'and is not the printed wording; the ' +
      '[rulings](tag-team-rulings.md) settle the fine points. ★ marks the card of which one copy is the Starting Card.',
    "Merlin, the sixth Fighter of Arthur's Legacy, is missing: its rulebook was not found, and his cards and board " +
      'explain almost nothing that he does. The other five follow [our rulings](arthurs-legacy.md).',
    table(['Fighter', 'Power', 'Top Health', 'Forms and pieces'], ROSTER.map(overviewRow)),
    ...ROSTER.map(sectionOf),
  ].join('\n\n');

// The reference of Fighters and cards, as Markdown. It reads the built package as any user would.
import * as legacy from 'tag-team-rules/arthurs-legacy';
import * as fighters from 'tag-team-rules/fighters';
import { describeBoard, describeCard } from 'tag-team-rules/tag-team';
import { code, escape, table } from './markdown.js';

const MODULES = { 'tag-team-rules/fighters': fighters, 'tag-team-rules/arthurs-legacy': legacy };
const ROSTER = [...fighters.baseSet, ...legacy.arthursLegacy];

const anchorOf = (name) => name.toLowerCase().replaceAll(' ', '-');
const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** A bag's tokens are listed under it. */
const ruleLine = ({ kind, name, text }) => `${kind === 'bag-token' ? '  ' : ''}- **${escape(name)}:** ${escape(text)}`;

const cardRow = (card, fighter) => [
  `**${escape(card.name)}**${card.starting ? ' ★' : ''}<br>${code(card.id)}`,
  card.copies,
  escape(describeCard(card, fighter)),
];

function exportLink(fighter) {
  for (const [path, exports] of Object.entries(MODULES)) {
    const name = Object.keys(exports).find((key) => exports[key] === fighter);
    if (name) return `{@link "${path}"!${name} | ${name}} from ${code(path)}`;
  }
}

function sectionOf(fighter) {
  const { id, name, cards, provisional } = fighter;
  return [
    `## ${escape(name)}`,
    sentences(
      `Exported as ${exportLink(fighter)}, with the id ${code(id)}.`,
      legacy.arthursLegacy.includes(fighter) &&
        `The [rulings](arthurs-legacy.md#${anchorOf(name)}) say how this board works.`,
    ),
    ...(provisional ? [`**Provisional.** ${escape(provisional)}`] : []),
    describeBoard(fighter).map(ruleLine).join('\n'),
    table(
      ['Card', 'Copies', 'Text'],
      cards.map((card) => cardRow(card, fighter)),
    ),
  ].join('\n\n');
}

function overviewRow(fighter) {
  const { name, power, health, forms = [], provisional } = fighter;
  const pieces = describeBoard(fighter).filter(({ kind }) => ['form', 'counter', 'token', 'bag'].includes(kind));
  const tracks = [health, ...forms.map((form) => form.health)].filter(Boolean);
  return [
    `[${escape(name)}](#${anchorOf(name)})${provisional ? ' (provisional)' : ''}`,
    power,
    tracks.map(({ max }) => max).join(' / '),
    pieces.map((piece) => escape(piece.name)).join(', '),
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

// The ratings as a picture: a row for each Fighter, with their own rate and then their rate with each Partner.
import { isClear } from './ratings.js';
import { element, fit, text, title } from './svg.js';
import { count, intervalOf, labelOf, percent } from './text.js';

const [INK, MUTED, RULE] = ['#1c2430', '#5b6573', '#dde1e6'];
// Blue and orange stay apart for colour-blind readers.
const [STRONG, WEAK] = ['#2171b5', '#d95f0e'];
const MARGIN = 32;
const NAME_EMS = 13;
const PLOT = { left: 220, width: 280 };
const GRID_LEFT = 670;
const CELL = { width: 42, height: 32 };
const SMALL = { 'font-size': 12, fill: MUTED };
const BOLD = { 'font-weight': 600 };
const [MIDDLE, END] = [{ 'text-anchor': 'middle' }, { 'text-anchor': 'end' }];

export function chartOf({ fighters, partnerships }, caption) {
  const names = fighters.map((rating) => fit(labelOf(rating), NAME_EMS));
  // The slanted names over the grid need room above it and to its right.
  const slant = Math.min(130, 6 * Math.max(...names.map(({ length }) => length)));
  const top = 132 + slant;
  const bottom = top + fighters.length * CELL.height;
  const rows = { top, bottom, middleOf: (row) => top + (row + 0.5) * CELL.height };
  const [width, height] = [GRID_LEFT + fighters.length * CELL.width + slant, bottom + 96];
  const font = { 'font-family': 'Helvetica, Arial, sans-serif', 'font-size': 13, fill: INK };

  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img', ...font },
    title('Win rates of Fighters and partnerships'),
    element('rect', { width, height, fill: '#fff' }),
    text(MARGIN, 44, 'Tag Team win rates', { 'font-size': 22, ...BOLD }),
    text(MARGIN, 66, fit(`A draw counts as half a win. ${caption}`, 85), { fill: MUTED }),
    text(MARGIN, 108, 'Fighters, over all their Partners', { 'font-size': 15, ...BOLD }),
    text(GRID_LEFT, 108, 'Partnerships, in percent', { 'font-size': 15, ...BOLD }),
    plot(fighters, names, rows),
    grid(fighters, partnerships, names, rows),
  );
}

/** A dot and an interval for each Fighter. */
function plot(fighters, names, { top, bottom, middleOf }) {
  const reach = reachOf(fighters.flatMap(({ low, high }) => [low, high]));
  const xOf = (rate) => PLOT.left + (PLOT.width * (rate - 0.5 + reach)) / (2 * reach);
  const right = PLOT.left + PLOT.width;

  const axis = [-1, -0.5, 0, 0.5, 1].flatMap((step) => {
    const rate = 0.5 + step * reach;
    return [
      element('line', { x1: xOf(rate), x2: xOf(rate), y1: top, y2: bottom, stroke: step === 0 ? MUTED : RULE }),
      text(xOf(rate), top - 10, `${Math.round(100 * rate)}%`, { ...SMALL, ...MIDDLE }),
    ];
  });
  const bands = fighters.map((_, row) => {
    const box = { x: MARGIN, y: top + row * CELL.height, width: GRID_LEFT - MARGIN - 8, height: CELL.height };
    return row % 2 === 0 ? element('rect', { ...box, fill: '#f5f6f8' }) : '';
  });
  const marks = fighters.map((rating, row) => {
    const y = middleOf(row);
    const colour = isClear(rating) ? colourOf(rating.rate) : MUTED;
    const [low, high] = [rating.low, rating.high].map((rate) => xOf(rate).toFixed(1));
    return element(
      'g',
      {},
      tooltip(rating),
      text(MARGIN + 8, y + 4.5, names[row]),
      element('path', { d: `M${low} ${y - 6}v12m0 -6H${high}m0 -6v12`, stroke: colour, 'stroke-width': 1.5 }),
      element('circle', { cx: xOf(rating.rate), cy: y, r: 3.5, fill: colour }),
      text(right + 60, y + 4.5, percent(rating.rate), { ...BOLD, ...END }),
      text(right + 152, y + 4.5, intervalOf(rating), { ...SMALL, ...END }),
    );
  });
  return [
    ...bands,
    ...axis,
    ...marks,
    text(right + 152, top - 10, '95% interval', { ...SMALL, ...END }),
    text(MARGIN, bottom + 28, `${count(fighters[0].games)} games each. Whiskers show the 95% interval.`, SMALL),
    text(MARGIN, bottom + 46, 'A grey mark cannot be told from 50%.', SMALL),
  ];
}

/** A cell for each partnership, on both sides of the diagonal so that every row reads in full. */
function grid(fighters, partnerships, names, { top, bottom, middleOf }) {
  const places = new Map(fighters.map(({ members }, place) => [members[0].id, place]));
  const reach = reachOf(partnerships.map(({ rate }) => rate));
  // Never the full colour, so that dark figures stay readable on it.
  const shadeOf = (rate) => ({
    fill: colourOf(rate),
    'fill-opacity': ((0.7 * Math.abs(rate - 0.5)) / reach).toFixed(2),
  });
  const cell = (x, y, rate, attributes) => [
    element('rect', {
      x: x + 1,
      y: y - CELL.height / 2 + 1,
      width: CELL.width - 2,
      height: CELL.height - 2,
      rx: 3,
      ...shadeOf(rate),
    }),
    text(x + CELL.width / 2, y + 4.5, Math.round(100 * rate), { ...MIDDLE, ...attributes }),
  ];
  const xOf = (column) => GRID_LEFT + column * CELL.width;

  const heads = names.map((name, column) =>
    text(0, 0, name, { 'font-size': 12, transform: `translate(${xOf(column + 0.5)} ${top - 8}) rotate(-45)` }),
  );
  const diagonal = names.map((_, place) => text(xOf(place + 0.5), middleOf(place) + 4.5, '–', { ...SMALL, ...MIDDLE }));
  const cells = partnerships.map((rating) => {
    const [a, b] = rating.members.map(({ id }) => places.get(id));
    const draw = (row, column) => cell(xOf(column), middleOf(row), rating.rate, isClear(rating) ? BOLD : SMALL);
    return element('g', {}, tooltip(rating), draw(a, b), draw(b, a));
  });
  const key = [-1, -0.5, 0, 0.5, 1].flatMap((step, column) => cell(xOf(column), bottom + 32, 0.5 + step * reach));
  const margin = 100 * Math.max(...partnerships.flatMap(({ rate, low, high }) => [rate - low, high - rate]));
  const notes = [
    `${count(partnerships[0].games)} games each, within ±${margin.toFixed(1)} points (95%).`,
    'A grey figure cannot be told from 50%.',
  ].map((note, line) => text(xOf(5) + 16, bottom + 28 + 18 * line, note, SMALL));
  return [...heads, ...diagonal, ...cells, ...key, ...notes];
}

/** How far from 50% a scale has to go, in whole tens of points. */
const reachOf = (rates) => Math.max(1, ...rates.map((rate) => Math.ceil(10 * Math.abs(rate - 0.5)))) / 10;

const colourOf = (rate) => (rate < 0.5 ? WEAK : STRONG);

const tooltip = (rating) => title(`${labelOf(rating)}: ${percent(rating.rate)} (${intervalOf(rating)})`);

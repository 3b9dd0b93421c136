// The ratings as a spreadsheet.
import { printable } from './text.js';

const RATING_HEADER = 'games,wins,draws,losses,win_rate,low_95,high_95';
const HEADER = `kind,id,name,partner_id,partner_name,${RATING_HEADER}`;
const CARDS_HEADER = `fighter_id,fighter_name,card_id,card_name,${RATING_HEADER},lift`;
/** Without a byte order mark, Excel misreads names such as Bödvar. */
const BYTE_ORDER_MARK = '\ufeff';
/** Where a cell can start: a spreadsheet that splits at semicolons ignores these quotes. */
const BEFORE_FORMULA = /(?<=^|[;\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export const csvOf = ({ fighters, partnerships }) => fileOf(HEADER, [...fighters, ...partnerships].map(rowOf));

export const cardsCsvOf = ({ cards }) => fileOf(CARDS_HEADER, cards.map(cardRowOf));

const fileOf = (header, rows) => `${BYTE_ORDER_MARK}${[header, ...rows].join('\r\n')}\r\n`;

function rowOf(rating) {
  const [fighter, partner] = rating.members;
  const names = [fighter.id, fighter.name, partner?.id ?? '', partner?.name ?? ''].map(textCell);
  return [partner ? 'partnership' : 'fighter', ...names, ...ratingCells(rating)].join(',');
}

function cardRowOf({ members: [fighter], card, lift, ...rating }) {
  const names = [fighter.id, fighter.name, card.id, card.name].map(textCell);
  return [...names, ...ratingCells(rating), lift.toFixed(4)].join(',');
}

function ratingCells({ games, wins, draws, losses, rate, low, high }) {
  return [games, wins, draws, losses, ...[rate, low, high].map((share) => share.toFixed(4))];
}

/** Quotes keep commas and line breaks in the cell, and an apostrophe keeps a formula from running. */
export function textCell(text) {
  const inert = text.replace(/[^\r\n]+/g, printable).replace(BEFORE_FORMULA, "'");
  return inert && `"${inert.replaceAll('"', '""')}"`;
}

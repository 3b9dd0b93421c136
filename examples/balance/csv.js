// The ratings as a spreadsheet.
import { printable } from './text.js';

const HEADER = 'kind,id,name,partner_id,partner_name,games,wins,draws,losses,win_rate,low_95,high_95';
/** Without a byte order mark, Excel misreads names such as Bödvar. */
const BYTE_ORDER_MARK = '\ufeff';
/** Where a cell can start: a spreadsheet that splits at semicolons ignores these quotes. */
const BEFORE_FORMULA = /(?<=^|[;\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function csvOf({ fighters, partnerships }) {
  const rows = [...fighters, ...partnerships].map(rowOf);
  return `${BYTE_ORDER_MARK}${[HEADER, ...rows].join('\r\n')}\r\n`;
}

function rowOf({ members: [fighter, partner], games, wins, draws, losses, rate, low, high }) {
  const names = [fighter.id, fighter.name, partner?.id ?? '', partner?.name ?? ''].map(textCell);
  const shares = [rate, low, high].map((share) => share.toFixed(4));
  return [partner ? 'partnership' : 'fighter', ...names, games, wins, draws, losses, ...shares].join(',');
}

/** Quotes keep commas and line breaks in the cell, and an apostrophe keeps a formula from running. */
export function textCell(text) {
  const inert = text.replace(/[^\r\n]+/g, printable).replace(BEFORE_FORMULA, "'");
  return inert && `"${inert.replaceAll('"', '""')}"`;
}

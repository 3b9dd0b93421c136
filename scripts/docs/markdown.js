// Pieces of Markdown, for the generated pages.

/** Puts text on one line and escapes it, so that it is never read as Markdown, HTML or a TSDoc tag. */
export const escape = (text) =>
  String(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|&@{}~]/g, '\\$&');

export const code = (text) => `\`${text}\``;

const row = (cells) => `| ${cells.join(' | ')} |`;
export const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

/** A link to an export's page. */
export const linkTo = ({ parent, name }, text = name) => `{@link "${parent.name}"!${name} | ${text}}`;

/** Expected lines write ~ for a no-break space and _ for the narrow one inside a number. */
export const typeset = (line: string) => line.replaceAll('~', '\u00a0').replaceAll('_', '\u202f');

// Words that are common in the English text and do not exist in French.
const ENGLISH =
  /(^|[^\p{L}’])(the|and|of|to|is|was|with|for|from|you|your|in|an|if|card|team|turn|player|hand|monster|heads|tails|power|hp|token|attack|defense|graveyard|banished|field|set|tag|referee|undefined|null|nan|false|true|object)(?!\p{L})/iu;

const FAULTS = {
  English: ENGLISH,
  'a raw id': /\b[AB][12]\b|\bmain[12]\b|[a-z]\/[a-z]|\b(?!lui-|au-)[a-z]+-(?!vous|ci\b|la\b|en\b|là)[a-z]{2}/,
  'a missing elision': /(^|[ (])(de|que|le|ne|se) [aeiouéèêàâîô]|(^|[ (])la [aeiouéèê]/iu,
  'a missing contraction': /(^|[ (])(de|à) les? /u,
  'a wrong plural':
    /(^|[^\d\u202f])[01] (cartes|jetons|points|dégâts|cases)|[2-9] (carte|jeton|point|dégât|case)(?!\p{L})/u,
  'a breaking space': /[^\u00a0][:;»]|«[^\u00a0]|\d \d{3}/u,
  'a straight quote': /['"]/,
  'no capital': /^\p{Ll}|\. \p{Ll}/u,
};

/** Lists the problems in these lines. The `names` in them may be English, so they are masked first. */
export function faultsIn(lines: Iterable<string>, names: readonly string[] = []) {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  return [...new Set(lines)].flatMap((line) => {
    const unquoted = line.replace(/«\u00a0.+?\u00a0»/g, 'Nom').replaceAll('n°\u00a0', 'numéro ');
    const masked = longestFirst.reduce((text, name) => text.replaceAll(name, 'Nom'), unquoted);
    return Object.entries(FAULTS).flatMap(([fault, pattern]) => (pattern.test(masked) ? `${fault}: ${line}` : []));
  });
}

/** A name as it would be typed on a plain keyboard: straight quotes, hyphens and single spaces. */
export function plainName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u2018-\u201b\u2032`\u00b4]/g, "'")
    .replace(/[\u201c-\u201f\u2033]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Names with the same key are the same card, however they were typed. */
export const nameKey = (name: string): string => plainName(name).normalize('NFKC').toLowerCase();

/** A name's letters and digits alone, since its quotes, stars and accents are often not typed. */
export const looseKey = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}\u3099\u309a]/gu, '');

// Ranks the search entries for a query. It runs in the browser.
import lunr from 'lunr';

/** The factors by which a close match raises an entry's score. */
const BOOSTS = { exactName: 9, sameWords: 3, startOfName: 3, phrase: 2 };

/** A name that is still being typed scores its share of this, which is about the score of a rare word. */
const WHOLE_NAME_SCORE = 10;

/** Splits at punctuation and in camel case, and drops case and accents, so that "Hot Tags" equals `hotTags`. */
const wordsOf = (text) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** Drops words such as "how" and "is", unless there are no others. */
function keywordsOf(text) {
  const words = wordsOf(text);
  const keywords = words.filter((word) => lunr.stopWordFilter(word));
  return keywords.length > 0 ? keywords : words;
}

const stemsOf = (text) => keywordsOf(text).map((word) => String(lunr.stemmer(new lunr.Token(word))));

/** The keywords in the singular. This is stricter than a stem, for which "tagged" would equal "tags". */
const phraseOf = (text) =>
  ` ${keywordsOf(text)
    .map((word) => word.replace(/s$/, ''))
    .join(' ')} `;

function boostOf({ name, text }, query) {
  const phrase = phraseOf(query);
  if (name === query) return BOOSTS.exactName;
  if (phraseOf(name) === phrase) return BOOSTS.sameWords;
  if (keywordsOf(query).length === 1) return 1;
  if (name.startsWith(query)) return BOOSTS.startOfName;
  return phraseOf(`${name} ${text}`).includes(phrase) ? BOOSTS.phrase : 1;
}

/** Indexes the entries, and returns a function that lists the matches of a query, best first. */
export function createSearch(entries) {
  const builder = new lunr.Builder();
  builder.field('name', { boost: 2 });
  builder.field('text');
  builder.field('parent', { boost: 0.5 });
  entries.forEach(({ name, text, parent }, id) =>
    builder.add({ id, name: stemsOf(name), text: stemsOf(text), parent: stemsOf(parent) }),
  );
  const index = builder.build();
  const names = entries.map(({ name }) => wordsOf(name).join(''));

  return (query) => {
    const typed = wordsOf(query).join('');
    if (!typed) return [];
    const scoresByWord = [...new Set(stemsOf(query))].map(
      (stem) => new Map(index.query((terms) => terms.term(stem)).map(({ ref, score }) => [Number(ref), score])),
    );

    function scoreOf(entry, id) {
      const scores = scoresByWord.map((byId) => byId.get(id)).filter(Boolean);
      // An entry that has more of the query's words is better than one that repeats a few of them.
      const forWords = scores.reduce((sum, score) => sum + score, 0) * scores.length;
      const forStart = names[id].startsWith(typed) ? (WHOLE_NAME_SCORE * typed.length) / names[id].length : 0;
      const score = forWords + forStart;
      return score && score * entry.weight * boostOf(entry, query);
    }

    return entries
      .map((entry, id) => ({ entry, score: scoreOf(entry, id) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };
}

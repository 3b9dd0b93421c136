export const WIDTH = 80;

/** Breaks text between words to fit the terminal. `lead` starts the first line, and `indent` every other. */
export function wrap(text, lead = '', indent = ' '.repeat(lead.length)) {
  const [first, ...words] = text.split(' ');
  const lines = [lead + first];
  for (const word of words) {
    if (lines.at(-1).length + 1 + word.length > WIDTH) lines.push(indent + word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join('\n');
}

export const heading = (title) => `══ ${title} `.padEnd(WIDTH, '═');

/** A paragraph for each of these Fighters that has an unknown rule. */
export const provisionalNotes = (fighters, wording) =>
  fighters.flatMap((fighter) => (fighter.provisional ? wrap(wording.tagTeam.provisional(fighter), '', '  ') : []));

// Writes the result files.
import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, UsageError } from './errors.js';

/** Makes the folder. Returns a function that writes a file in it and gives its path. */
export function openFolder(folder) {
  attempt(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  return (name, content) => {
    const path = join(folder, name);
    attempt(path, () => writeFileSync(path, content));
    return path;
  };
}

function attempt(path, write) {
  try {
    write();
  } catch (error) {
    throw new UsageError(`Cannot write to ${path}: ${causeOf(error)}.`);
  }
}

// Mistakes that the user can fix.

/**
 * An error shown without a stack trace. Its lines are stored separately, so a line break in a name cannot add a line.
 */
export class UsageError extends Error {
  constructor(...lines) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}

const CAUSES = {
  EACCES: 'permission is denied',
  EEXIST: 'a file has that name',
  EISDIR: 'it is a folder',
  ENOENT: 'it does not exist',
  ENOTDIR: 'part of the path is a file',
};

/** Why the file system refused, in plain words. */
export const causeOf = (error) => CAUSES[error.code] ?? error.message;

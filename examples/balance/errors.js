// Mistakes that the user can mend.

/** Needs a message and no stack trace. It keeps its lines apart, so that a line break in a name cannot add one. */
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

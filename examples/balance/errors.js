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
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text, but perhaps UTF-16 or ANSI. Save it as JSON, in UTF-8',
};

/** Why a file could not be read or written, in plain words. */
export const causeOf = (error) => CAUSES[error.code] ?? error.message;

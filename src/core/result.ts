/**
 * Why something was refused. Test `code` in your program, and use `message` only for display, because its wording may
 * change.
 */
export interface Refusal<Code extends string = string> {
  /** A stable name for the cause. */
  readonly code: Code;
  /** What was wrong and what would be right, in English. */
  readonly message: string;
  /** Where in the given value the fault is, such as `teams[0][1].power`. */
  readonly path?: string;
  /**
   * The values behind the message, for `describeRefusal` or an app's own wording. The values are plain JSON, and hold
   * only what the refused player may see. Where a code has several causes, `details.reason` says which one applies.
   */
  readonly details?: Readonly<Record<string, unknown>>;
}

/** The value that a function returns when it refuses its input. Nothing was changed. */
export interface Failure<Code extends string = string> {
  /** Always `false` in a failure. Check `ok` before reading the other fields. */
  readonly ok: false;
  /** The cause. */
  readonly error: Refusal<Code>;
}

export function fail<Code extends string>(
  code: Code,
  message: string,
  path?: string,
  details?: Refusal['details'],
): Failure<Code> {
  return { ok: false, error: { code, message, ...(path && { path }), ...(details && { details }) } };
}

/** For a function that throws where another would return a failure. */
export function orThrow<Outcome extends { readonly ok: true } | Failure>(outcome: Outcome): Exclude<Outcome, Failure> {
  if (!outcome.ok) throw new RulesError(outcome.error);
  return outcome as Exclude<Outcome, Failure>;
}

const BRAND = /* @__PURE__ */ Symbol.for('tag-team-rules.RulesError');

/**
 * The error that is thrown for a programmer's mistake, such as a bad setup, Fighter definition or viewer. A bad action
 * from a player never throws, and is refused with a {@link Failure} instead.
 *
 * @example
 * ```ts
 * import { RulesError } from 'tag-team-rules';
 * import { createGame } from 'tag-team-rules/tag-team';
 *
 * try {
 *   createGame({ draft: { roster: [] }, seed: 'example' });
 * } catch (error) {
 *   error instanceof RulesError && error.code; // => 'invalid-setup'
 * }
 * ```
 */
export class RulesError extends Error {
  /** Always `RulesError`. */
  override readonly name = 'RulesError';
  /** A stable name for the cause, such as `invalid-setup`. */
  readonly code: string;
  /** Where in the given value the fault is, if it is in one place. */
  readonly path: string | undefined;
  /** The values behind the message, if the refusal had any. */
  declare readonly details?: Refusal['details'];

  /** Makes an error out of a refusal, such as the `error` of a {@link Failure}. */
  constructor(refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
    this.path = refusal.path;
    if (refusal.details) this.details = refusal.details;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Keeps `instanceof` true in an app that loads both the ESM and the CJS build. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== RulesError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

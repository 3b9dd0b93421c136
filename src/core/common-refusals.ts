/**
 * The refusals that both games share, each with the `details` that its line in a language is given. A key is a
 * refusal's `code`, or the `details.reason` that narrows it. A code's line must do without any details.
 */
export interface CommonRefusals {
  /** The action is malformed. */
  readonly 'invalid-action': object;
  /** A player's action names no step. */
  readonly 'missing-step': { readonly current?: number };
  /** The action was made for another step. */
  readonly 'stale-action': { readonly sent?: number; readonly current?: number };
  /** The options of `apply` or `play` are malformed, so it is not known who sent the action. */
  readonly 'invalid-options': object;
  /** A match's record has no room for another action. */
  readonly 'record-full': object;
  /** An entry's `meta` is not small, plain JSON. */
  readonly 'invalid-meta': object;
  /** The setup cannot begin a game. */
  readonly 'invalid-setup': object;
  /** A save is damaged. */
  readonly 'invalid-state': object;
  /** A record is damaged, or cannot be replayed. */
  readonly 'invalid-record': object;
  /** A view is damaged, or is no view of this game. */
  readonly 'invalid-view': object;
  /** A match is damaged, or its state is not the one that its record leads to. */
  readonly 'invalid-match': object;
  /** The text is not JSON. */
  readonly 'invalid-json': object;
  /** The value is past a limit on size. */
  readonly 'too-large': object;
  /** The value is not of this game. */
  readonly 'wrong-game': object;
  /** The value comes from a later release. */
  readonly 'unsupported-version': object;
  /** A reason: one kind of value was given in place of another. `found` is `null` for any other JSON. */
  readonly 'other-kind': {
    readonly expected: 'record' | 'state' | 'position' | 'view' | 'match';
    readonly found: 'record' | 'state' | 'position' | 'view' | 'match' | 'fighter' | null;
  };
  /** A reason: the file is of the right kind, but has `found` as its game. */
  readonly 'other-game': { readonly expected: string; readonly found: string };
  /** A reason: the record's entry with this index, counted from 0, cannot be played. */
  readonly 'refused-entry': { readonly entry: number };
}

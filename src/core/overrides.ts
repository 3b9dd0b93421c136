// The rule files state only today's rules. A game that began under an older rules version carries a set of overrides,
// which come from that game's `legacy/` folder and replace the few rules that have been corrected since.

/** Maps a current rule to the rule that replaces it in one older rules version. */
export type Overrides = ReadonlyMap<object, unknown>;

/** Anything that knows which rules its game follows, such as a table. */
export interface HasOverrides {
  readonly overrides: Overrides;
}

/** A rule that an older version may replace. `today` is the rule as written, whichever version a game follows. */
export type Overridable<Rule> = Rule & { readonly today: Rule };

/** One difference between a rules version and the one after it. */
export type Override = (later: Overrides) => readonly [rule: object, older: unknown];

export const NO_OVERRIDES: Overrides = /* @__PURE__ */ new Map();

/**
 * Marks a rule that an older version replaces. It is called like any function, and its first argument picks the
 * version.
 */
export function overridable<Context extends HasOverrides, Rest extends unknown[], Result>(
  today: (context: Context, ...rest: Rest) => Result,
): Overridable<typeof today> {
  const rule = (context: Context, ...rest: Rest): Result =>
    ((context.overrides.get(rule) as typeof today | undefined) ?? today)(context, ...rest);
  return Object.assign(rule, { today });
}

/** Replaces a rule. `older` is given the rule of the next version, so that it only has to state what was different. */
export function override<Rule>(rule: object & { readonly today: Rule }, older: (next: Rule) => Rule): Override {
  return (later) => [rule, older((later.get(rule) as Rule | undefined) ?? rule.today)];
}

/** Returns the version of an object of rules, such as an action's definition, that applies to this game. */
export const inForce = <Rules extends object>({ overrides }: HasOverrides, today: Rules): Rules =>
  (overrides.get(today) as Rules | undefined) ?? today;

/** Replaces some parts of an object of rules, which the engine must then look up with {@link inForce}. */
export function overrideParts<Rules extends object>(today: Rules, older: (next: Rules) => Partial<Rules>): Override {
  return (later) => {
    const next = inForce({ overrides: later }, today);
    return [today, { ...next, ...older(next) }];
  };
}

/** The overrides of a version, from those of the next version and the differences between the two. */
export function versionBefore(later: Overrides, differences: readonly Override[]): Overrides {
  return differences.reduce((sofar, difference) => new Map([...sofar, difference(sofar)]), later);
}

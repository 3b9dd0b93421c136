// Checks a view that an app passes back, perhaps from a network or a store. Each function checks only the part that it
// reads, so that it stays quick and accepts a view that the app has trimmed.
import * as v from 'valibot';
import { createCache } from '../../core/cache.js';
import { wrongKind } from '../../core/mix-up.js';
import { RulesError } from '../../core/result.js';
import { describeProblem, isObject, once, validate, type Problem, type Schema } from '../../core/schema.js';
import type { Fighter } from '../fighter/fighter.js';
import { RULES_VERSION } from '../game/versions.js';
import { isUsualQuestion, questionSchema, type QuestionInView } from './view-schema.js';

export function refuseView(problem: Problem): never {
  throw new RulesError({ code: 'invalid-view', message: describeProblem('The view', problem), path: problem.path });
}

function refuseOtherKind(value: unknown): never {
  throw new RulesError(wrongKind(value, 'view', 'tag-team'));
}

/** Refuses anything but a Tag Team view whose rules this release knows. */
function requireView(view: unknown): asserts view is Readonly<Record<string, unknown>> {
  // A state and a record name the game too.
  if (!isObject(view) || view.game !== 'tag-team' || 'version' in view || 'entries' in view) refuseOtherKind(view);
  const { rulesVersion } = view;
  if (typeof rulesVersion === 'number' && Number.isInteger(rulesVersion) && rulesVersion > RULES_VERSION) {
    const message = `The view follows rules version ${rulesVersion}, and this release has ${RULES_VERSION}; upgrade tag-team-rules.`;
    throw new RulesError({ code: 'unsupported-version', message, path: 'rulesVersion' });
  }
}

/** A copy of the part of a view that `schema` describes. */
export function readPart<Part>(schema: Schema<Part>, view: unknown): Part {
  requireView(view);
  const read = validate(schema, view);
  return read.ok ? read.value : refuseView(read.problems[0]);
}

/** Checks and returns the part of a view that says what its owner is asked. */
export function readQuestion(view: unknown): QuestionInView {
  requireView(view);
  if (isUsualQuestion(view)) return view;
  const question = readPart(questionSchema(), view);
  const { viewer, stage, own } = question;
  if ((viewer === 'spectator') !== (own === null))
    refuseView({ path: 'own', message: 'must be null for a spectator, and only then' });
  if (own?.prompt && own.prompt.type !== stage)
    refuseView({ path: 'own.prompt', message: `does not fit the stage "${stage}"` });
  if (own?.prompt?.type === 'draft' && own.prompt.discard && own.prompt.options.length < 2)
    refuseView({ path: 'own.prompt.options', message: 'must have a Fighter to pick and another to discard' });
  return question;
}

/** Checks only ids and names, so that a client can still describe the events of a later release's Fighters. */
const namesSchema = /* @__PURE__ */ once((): Schema<unknown> => {
  const named = { id: v.string(), name: v.optional(v.string()) };
  const pieces = (fields: v.ObjectEntries = {}): Schema<unknown> => v.array(v.object({ ...named, ...fields }));
  const fighter = v.object({
    id: v.string(),
    name: v.string(),
    cards: pieces({ name: v.string() }),
    counters: v.optional(pieces()),
    forms: v.optional(pieces()),
    tokens: v.optional(pieces({ defeat: v.optional(v.object({ at: v.number() })) })),
    bags: v.optional(pieces({ counter: v.optional(v.string()), tokens: pieces() })),
  });
  return v.object({ definitions: v.array(fighter) });
});

// An app describes a log one line at a time with the same Fighters. A frozen Fighter cannot change, so one check is enough.
const checkedFighters = /* @__PURE__ */ createCache<true>();

/** The `definitions` of a view or of `{ definitions }`, checked for their ids and names. */
export function readDefinitions(view: unknown): readonly Fighter[] {
  if (!isObject(view) || !('definitions' in view || (view.game === 'tag-team' && 'viewer' in view)))
    refuseOtherKind(view);
  const definitions = view.definitions as readonly Fighter[];
  if (Array.isArray(view.definitions) && definitions.every((fighter) => checkedFighters.get(fighter)))
    return definitions;
  const read = validate(namesSchema(), view);
  if (!read.ok) refuseView(read.problems[0]);
  for (const fighter of definitions) if (Object.isFrozen(fighter)) checkedFighters.set(fighter, true);
  return definitions;
}

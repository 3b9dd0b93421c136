import { RulesError, type ReadErrorCode } from 'tag-team-rules';
import * as t from 'tag-team-rules/tag-team';
import * as w from 'tag-team-rules/wdf';
import { typeOf } from './same.js';

declare const game: t.TagTeamState, move: t.TagTeamAction, happened: t.TagTeamEvent;
declare const duel: w.WdfState, act: w.WdfAction, reported: w.WdfEvent;

// The check itself is exact.
// @ts-expect-error: wider than the value
typeOf(move.player).is<number>();
// @ts-expect-error: `any` is nothing in particular
typeOf(JSON.parse('')).is<number>();

// Events.
if (happened.type === 'attacked') {
  typeOf(happened.amount).is<number>();
  if (happened.cause.type === 'icon') typeOf(happened.cause.space).is<number>();
  // @ts-expect-error: not every cause is a card
  void happened.cause.card;
  // @ts-expect-error: WDF's `attacked` has this field
  void happened.damage;
}
if (happened.type === 'game-ended') typeOf(happened.result.winner).is<0 | 1 | null>();
if (reported.type === 'game-ended') typeOf(reported.result.winner).is<'A' | 'B' | null>();
if (reported.type === 'lp-changed') typeOf(reported.to).is<number>();
if (reported.type === 'card-moved') typeOf(reported.to).is<w.Place | null>();
declare const log: readonly w.WdfEvent[];
typeOf(log.filter((event) => event.type === 'tagged-in').map(({ reason }) => reason)).is<w.TagReason[]>();
// @ts-expect-error: narrow first
void reported.player;
// @ts-expect-error: an event of the other game
void (happened.type === 'lp-changed');

// Actions.
switch (move.type) {
  case 'build':
    typeOf(move).is<t.BuildAction>();
    break;
  case 'draft':
  case 'lead':
    typeOf(move.fighter).is<t.FighterId>();
    break;
  case 'choose':
    typeOf(move.option).is<string>();
    break;
  case 'end':
    typeOf(move).is<t.EndAction>();
    break;
  default:
    typeOf(move).is<t.ConcedeAction>();
}
if (act.type === 'attack') typeOf(act.target).is<w.Seat>();
if (act.type === 'life') typeOf(act.player).is<w.Seat | 'referee'>();
if (act.type === 'ruling') typeOf(act).is<w.RulingAction>();

// Views.
const { prompt } = t.view(game, 0).own;
if (prompt?.type === 'build') typeOf(prompt.deckSize).is<number>();
// @ts-expect-error: a spectator has no secrets
void t.view(game, 'spectator').own.prompt;
for (const note of w.view(duel, 'referee').refereeLog) {
  if (note.type === 'offense') typeOf(note.pardoned).is<boolean>();
  else typeOf(note.reason).is<string>();
}

// Verdicts.
const verdict = w.check(w.view(duel, 'A1'), act);
if (verdict.verdict === 'offense') typeOf(verdict.offense).is<w.Offense>();
else if (verdict.verdict === 'refused') typeOf(verdict.error.code).is<w.WdfErrorCode>();
else typeOf(verdict.verdict).is<'legal'>();
// @ts-expect-error: only a refusal has an error
void verdict.error;
// @ts-expect-error: Tag Team has no offenses
void (t.check(t.view(game, 0), move).verdict === 'offense');

// Errors.
const outcome = t.apply(game, move);
if (outcome.ok) {
  typeOf(outcome.state).is<t.TagTeamState>();
  typeOf(outcome.events).is<readonly t.TagTeamEvent[]>();
  // @ts-expect-error: nothing went wrong
  void outcome.error;
} else {
  typeOf(outcome.error.code).is<t.TagTeamErrorCode>();
  if (outcome.error.code === 'stale-action') typeOf(outcome.error.code).is<'stale-action'>();
  // @ts-expect-error: a code of the other game
  void (outcome.error.code === 'tag-barred');
  // @ts-expect-error: a refusal has no state
  void outcome.state;
}
// @ts-expect-error: look at `ok` first
void w.apply(duel, act).state;

const parsed = w.parseState('');
if (parsed.ok) typeOf(parsed.state).is<w.WdfState>();
else typeOf(parsed.error.code).is<ReadErrorCode | 'invalid-state'>();

declare const thrown: unknown;
if (thrown instanceof RulesError) typeOf(thrown.path).is<string | undefined>();

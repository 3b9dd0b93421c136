// What a saved duel holds. The setup and the history are the save. The snapshot only spares replaying them.
import * as v from 'valibot';
import { frozenCopy } from '../../core/frozen.js';
import { RulesError } from '../../core/result.js';
import { invalidSave, type Format, type Stored } from '../../core/save.js';
import {
  byType,
  choice,
  isObject,
  kind,
  list,
  object,
  once,
  pair,
  validate,
  variant,
  type Problem,
  type Schema,
} from '../../core/schema.js';
import { actionByType, actionSchema } from '../actions/all.js';
import type { Entry } from '../judge/judge.js';
import { dependsOnKeyOrder, MIGRATIONS } from '../legacy/index.js';
import type { Book } from '../model/book.js';
import type { CardFace, Piece } from '../model/card.js';
import { PHASES, type Duel } from '../model/duel.js';
import { CLOSING_STEPS, MAX_STEPS, RULES_VERSION } from '../model/rules.js';
import { parts } from '../model/schema.js';
import { bySeat, byTeam } from '../model/seats.js';
import type { FullSetup } from '../model/setup.js';

/**
 * A whole duel, secrets included. It is plain, frozen JSON: save it with `JSON.stringify`, and read it through `view`.
 */
export interface WdfState {
  /** The name of the game. */
  readonly game: 'wdf';
  /** The version of the save format. */
  readonly version: number;
  /** The rules version that the duel began with. The duel follows this version to its end. */
  readonly rulesVersion: number;
}

/** The private fields of a {@link WdfState}. */
export interface StoredDuel extends WdfState {
  readonly setup: FullSetup;
  readonly history: readonly Entry[];
  readonly snapshot: Snapshot;
}

/** The duel as it stands after the whole history. */
export interface Snapshot {
  readonly layout: number;
  readonly duel: Duel;
  readonly book: Book;
  readonly step: number;
}

/**
 * Raise this whenever `Duel`, `Piece` or `Book` changes. A state with another number is rebuilt from its history when
 * it is opened, so those types need no migration.
 */
export const SNAPSHOT_LAYOUT = 1;

export const hasUsableSnapshot = ({ snapshot, rulesVersion }: Stored): boolean =>
  isObject(snapshot) && snapshot.layout === SNAPSHOT_LAYOUT && !dependsOnKeyOrder(rulesVersion);

export const FORMAT: Format = {
  subject: 'The saved duel',
  game: 'wdf',
  migrations: MIGRATIONS,
  rulesVersion: RULES_VERSION,
  limits: { characters: 300_000_000, values: 5_000_000, depth: 16, containers: 2_000_000, distinctKeys: 750_000 },
};

export const historySchema = /* @__PURE__ */ once(() => {
  const { seat, offense } = parts();
  const actions = actionSchema().options.map(({ entries: { type, step: _, ...fields } }) =>
    object({ type: type!, ...fields, decided: v.optional(v.partial(object(fields))) }),
  );
  const offending = kind('offense', { player: seat, offense, action: v.optional(actionByType()) });
  return list(byType(variant('type', [...actions, offending])) as Schema<Entry>, 0, MAX_STEPS + CLOSING_STEPS);
});

/** Its job is to notice a snapshot that a store has damaged, quickly enough to run on every call. */
export const snapshotSchema = /* @__PURE__ */ once((): Schema<Snapshot> => {
  const { seat, team, zone, slot, dice } = parts();
  const [number, boolean, string] = [v.number(), v.boolean(), v.string()];
  const flat = <Value>(): Schema<Value> =>
    v.pipe(v.custom<Value>(isObject, 'must be an object'), v.transform(frozenCopy));
  const stat = v.nullable(number);
  const piece: Schema<Piece> = v.object({
    id: string,
    zone,
    seat,
    slot: v.nullable(slot),
    owner: seat,
    face: flat<CardFace>(),
    faceUp: boolean,
    listed: v.optional(flat<CardFace>()),
    counters: v.optional(v.array(v.tuple([string, number]))),
    equippedTo: v.optional(string),
    setOn: v.optional(number),
    token: v.optional(v.literal(true)),
    host: v.optional(string),
    monster: v.optional(
      v.object({
        defending: boolean,
        atk: stat,
        def: stat,
        level: stat,
        movedOn: number,
        attackedOn: number,
        pausedAgainst: v.nullable(string),
      }),
    ),
  });
  const teamState = v.object({
    active: seat,
    hotTags: number,
    forcedIn: v.nullable(seat),
    tagBarred: boolean,
    battleSkips: number,
  });
  const playerState = v.object({
    lp: number,
    eliminated: boolean,
    forfeited: boolean,
    usedActionCards: pair(boolean),
    searching: boolean,
    shown: v.array(zone),
  });
  const penalties = v.array(v.object({ step: number, team, level: number, shares: v.nullable(pair(number)) }));
  const strike = v.object({ step: number, level: number, kind: choice(['offense', 'escalation', 'ruling']) });
  const duel: Schema<Duel> = v.object({
    stage: choice(['opening', 'roll', 'choose-start', 'tag']),
    turn: number,
    turnTeam: v.nullable(team),
    phase: v.nullable(choice([...PHASES, 'tag-window'])),
    battleAllowed: boolean,
    hotTagged: boolean,
    normalSummoned: boolean,
    roll: v.nullable(v.object({ dice, winner: team, first: v.nullable(team) })),
    teams: v.object(byTeam(() => teamState)),
    players: v.object(bySeat(() => playerState)),
    cards: v.array(piece),
    penalties,
    serial: number,
    result: v.nullable(v.object({ winner: v.nullable(team), reason: choice(['elimination', 'offenses', 'ruling']) })),
  });
  const book: Schema<Book> = v.object({
    strikes: v.object(byTeam(() => v.array(strike))),
    penalties,
    notes: v.array(flat<Book['notes'][number]>()),
  });
  return v.object({ layout: number, step: number, duel, book });
});

/** Checks a part of a state that did not come from the engine, and returns a copy of it. */
export function readStored<Value>(schema: Schema<Value>, value: unknown): Value {
  const read = validate(schema, value);
  if (!read.ok) throw damaged(read.problems[0]);
  return read.value;
}

export const damaged = (problem: Problem): RulesError => new RulesError(invalidSave(FORMAT.subject, problem).error);

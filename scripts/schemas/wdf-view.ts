// The library never reads a view from outside, so only the JSON Schemas need this.
import * as v from 'valibot';
import { integer, kind, list, object, type Schema } from '../../src/core/schema.js';
import type { WdfAction } from '../../src/wdf/actions/all.js';
import { rulingFields } from '../../src/wdf/actions/ruling.js';
import { actionSchema } from '../../src/wdf/actions/schema.js';
import { parts } from '../../src/wdf/model/schema.js';
import { MAX_LP } from '../../src/wdf/model/rules.js';
import { bySeat, byTeam, SEATS } from '../../src/wdf/model/seats.js';
import { ZONES_IN_A_ROW } from '../../src/wdf/model/card.js';
import { rulesSchema } from '../../src/wdf/game/setup.js';
import type { CardView, MonsterView, PileView, PlayerView, TeamView } from '../../src/wdf/model/view.js';
import type { WdfView } from '../../src/wdf/game/view-types.js';
import type { OffenseNote, RulingNote } from '../../src/wdf/model/book.js';
import { tagsOf } from './convert.js';
import { count, hotTags, level, offenses, place, result } from './wdf-event.js';

const { name, amount, face, dice, reason, id, seat, team, phase, position, offense } = parts();
const flag = v.boolean();

const monster: Schema<MonsterView> = object({
  position,
  atk: v.nullable(amount),
  def: v.nullable(amount),
  moved: flag,
  attacked: flag,
  materials: v.array(v.lazy(() => card)),
});

const card: Schema<CardView> = object({
  id,
  ...place.entries,
  owner: seat,
  face: v.nullable(face),
  faceUp: flag,
  token: flag,
  monster: v.nullable(monster),
});

const row = list(v.nullable(card), ZONES_IN_A_ROW, ZONES_IN_A_ROW);
const pile: Schema<PileView> = object({ count, cards: v.array(card) });

const playerView: Schema<PlayerView> = object({
  name,
  lp: amount,
  eliminated: flag,
  actionCards: list(object({ name: v.nullable(name), used: flag }), 2, 2),
  monsters: row,
  extraMonster: v.nullable(card),
  hand: pile,
  deck: pile,
  extraDeck: pile,
  outOfPlay: count,
});

const teamView: Schema<TeamView> = object({
  name,
  active: seat,
  lp: integer(0, 2 * MAX_LP),
  hotTags,
  offenses,
  forcedIn: v.nullable(seat),
  tagBarred: flag,
  battleSkips: count,
  spellTraps: row,
  fieldZone: v.nullable(card),
  graveyard: v.array(card),
  banished: v.array(card),
});

const note: Schema<OffenseNote | RulingNote> = v.variant('type', [
  kind('offense', {
    step: count,
    team,
    player: v.nullable(seat),
    offense: v.nullable(offense),
    level,
    reason: v.nullable(reason),
    rewindTo: v.nullable(count),
    pardoned: flag,
  }),
  kind('ruling', { step: count, reason, rewindTo: v.optional(count), ...rulingFields() }),
]);

export const viewSchema: Schema<WdfView> = object({
  game: v.literal('wdf'),
  rulesVersion: v.optional(integer(1, Number.MAX_SAFE_INTEGER)),
  viewer: v.picklist([...SEATS, 'spectator', 'referee']),
  stage: v.picklist(['opening', 'roll', 'choose-start', 'tag', 'over']),
  step: count,
  waitingFor: list(seat, 0, SEATS.length),
  turn: count,
  turnTeam: v.nullable(team),
  phase: v.nullable(v.picklist([...phase.options, 'tag-window'])),
  battleAllowed: flag,
  normalSummoned: flag,
  roll: v.nullable(object({ dice, winner: team, first: v.nullable(team) })),
  rules: rulesSchema(),
  hasDecks: flag,
  teams: object(byTeam(() => teamView)),
  players: object(bySeat(() => playerView)),
  reports: v.array(v.picklist(tagsOf(actionSchema()) as WdfAction['type'][])),
  refereeLog: v.array(note),
  result: v.nullable(result),
});

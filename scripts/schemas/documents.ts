// What goes in schemas/, and what its parts are called. `npm run schemas` writes the files.
import * as v from 'valibot';
import type { Schema } from '../../src/core/schema.js';
import { actionSchema as tagTeamAction, playerSchema } from '../../src/tag-team/game/actions.js';
import { cardIdSchema, fighterSchema } from '../../src/tag-team/fighter/schema.js';
import { idSchema, vocabulary } from '../../src/tag-team/effects/schema.js';
import { setupSchemas, type TagTeamSetup } from '../../src/tag-team/game/setup.js';
import { eventSchema as tagTeamEvent } from '../../src/tag-team/saves/event-schema.js';
import { actionSchema as wdfAction } from '../../src/wdf/actions/schema.js';
import { parts } from '../../src/wdf/model/schema.js';
import { setupSchema as wdfSetup } from '../../src/wdf/game/setup.js';
import { partOf, toDocument, withMembers, type Named } from './convert.js';
import { viewSchema as tagTeamView } from './tag-team-view.js';
import { eventSchema as wdfEvent } from './wdf-event.js';
import { viewSchema as wdfView } from './wdf-view.js';

/** Names a schema, and the parts at some paths in it. */
const withParts = (name: string, whole: Schema<unknown>, paths: Record<string, string>): Named => ({
  [name]: whole,
  ...partsOf(whole, paths),
});

const partsOf = (whole: Schema<unknown>, paths: Record<string, string>): Named =>
  Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, partOf(whole, path)]));

const { amount, condition, effects, cardEffects } = vocabulary();
const { teams, draft } = setupSchemas(fighterSchema());
const tagTeamSetup: Schema<TagTeamSetup> = v.union([teams, draft]);

const tagTeam: Named = {
  Id: idSchema(),
  CardId: cardIdSchema(),
  Player: playerSchema(),

  ...withParts('Fighter', fighterSchema(), {
    HealthTrack: 'health',
    Icon: 'health.icons.[]',
    Form: 'forms.[]',
    Counter: 'counters.[]',
    CounterIcon: 'counters.[].icons.[]',
    Token: 'tokens.[]',
    Bag: 'bags.[]',
    BagToken: 'bags.[].tokens.[]',
    Card: 'cards.[]',
  }),
  ...withMembers('FirstForm', partOf(fighterSchema(), 'firstForm')),
  ...withMembers('Amount', amount),
  ...withMembers('Condition', condition),
  ...partsOf(amount, { Subject: '1.power.of' }),
  ...withParts('Effects', partOf(effects), { Target: '[].damage.target', Holder: '[].damage.target.1' }),
  ...withMembers('Effect', partOf(effects, '[]')),
  ...withParts('CardEffects', partOf(cardEffects), {
    CardEffect: '[]',
    WhenCardEffect: '[].when',
    BlockEffect: '[].block',
    CancelEffect: '[].cancel',
    ReactEffect: '[].react',
    AfterwardsEffect: '[].afterwards',
  }),

  ...withParts('Setup', tagTeamSetup, { TeamsSetup: '0', DraftSetup: '1', Fixed: '0.fixed', Draft: '1.draft' }),
  ...withMembers('Action', tagTeamAction()),
  ...withMembers('Event', tagTeamEvent()),
  ...withMembers('Cause', partOf(tagTeamEvent(), 'attacked.cause')),
  ...withMembers('Prompt', partOf(tagTeamView, 'own.prompt')),
  ...withParts('View', tagTeamView, {
    Viewer: 'viewer',
    Stage: 'stage',
    Board: 'fighters',
    FighterStatus: 'fighters.[].[]',
    PlayerView: 'players.[]',
    DeckCard: 'own.fightDeck.[]',
    OwnView: 'own',
    Answer: 'own.answer',
    DraftView: 'own.draft',
    LastFight: 'lastFight',
    Result: 'result',
    ResultReason: 'result.reason',
  }),
};

const { name, face, slot, dice, seat, team, phase, position, offense } = parts();

const wdf: Named = {
  Name: name,
  Seat: seat,
  Team: team,
  Phase: phase,
  Dice: dice,
  Offense: offense,
  Slot: slot,
  BattlePosition: position,
  ...withParts('CardFace', face, { CardKind: 'kind', Stat: 'atk' }),

  ...withParts('Setup', wdfSetup(), {
    TeamSetup: 'teams.A',
    PlayerSetup: 'teams.A.players.[]',
    Deck: 'teams.A.players.[].deck',
    DeckSection: 'teams.A.players.[].deck.main',
    RulesSetup: 'rules',
    Banlist: 'banlist',
    Card: 'cards.[]',
  }),
  ...withMembers('Action', wdfAction()),
  ...partsOf(wdfAction(), {
    CardRef: 'reveal.card',
    DescribedCard: 'reveal.card.1',
    TopCard: 'reveal.card.2',
    RandomCard: 'reveal.card.3',
    LifeChange: 'life.changes.[]',
  }),
  ...withMembers('Event', wdfEvent),
  ...partsOf(wdfEvent, {
    Place: 'activated.at',
    Zone: 'activated.at.zone',
    Combatant: 'battled.attacker',
    TagReason: 'tagged-in.reason',
    LifeReason: 'lp-changed.reason',
    EliminationReason: 'eliminated.reason',
    MoveReason: 'card-moved.reason',
    PositionReason: 'position-changed.reason',
  }),
  ...withMembers('Note', partOf(wdfView, 'refereeLog.[]')),
  ...withParts('View', wdfView, {
    Viewer: 'viewer',
    Stage: 'stage',
    Roll: 'roll',
    Rules: 'rules',
    TeamView: 'teams.A',
    PlayerView: 'players.A1',
    ActionCardView: 'players.A1.actionCards.[]',
    PileView: 'players.A1.hand',
    CardView: 'players.A1.extraMonster',
    MonsterView: 'players.A1.extraMonster.monster',
    ActionType: 'reports.[]',
    Result: 'result',
    ResultReason: 'result.reason',
  }),
};

const SHAPE_ONLY = 'This gives its shape; the library also checks it against the rules.';

/** Each JSON Schema by its path under schemas/. Its title is the name of the TypeScript type. */
export const documents = {
  'tag-team/fighter.json': toDocument(tagTeam, 'Fighter', 'Fighter', `A Tag Team Fighter. ${SHAPE_ONLY}`),
  'tag-team/setup.json': toDocument(tagTeam, 'Setup', 'TagTeamSetup', `What starts a game. ${SHAPE_ONLY}`),
  'tag-team/action.json': toDocument(tagTeam, 'Action', 'TagTeamAction', `What a player sends. ${SHAPE_ONLY}`),
  'tag-team/event.json': toDocument(tagTeam, 'Event', 'TagTeamEvent', 'A public fact. Later releases may add types.'),
  'tag-team/view.json': toDocument(tagTeam, 'View', 'TagTeamView', 'All that one viewer may know of a game.'),
  'wdf/setup.json': toDocument(wdf, 'Setup', 'WdfSetup', `What starts a duel. ${SHAPE_ONLY}`),
  'wdf/action.json': toDocument(wdf, 'Action', 'WdfAction', `What a player or the referee sends. ${SHAPE_ONLY}`),
  'wdf/event.json': toDocument(wdf, 'Event', 'WdfEvent', 'A public fact. Later releases may add types.'),
  'wdf/view.json': toDocument(wdf, 'View', 'WdfView', 'All that one viewer may know of a duel.'),
};

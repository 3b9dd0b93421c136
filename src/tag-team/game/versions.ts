// The current rules version, and what a game or a Position of an earlier release needs from `legacy/`.
import { NO_OVERRIDES, type Overrides } from '../../core/overrides.js';
import { integer, type Schema } from '../../core/schema.js';
import { olderRules } from '../legacy/rules.js';

export { GAME_MIGRATIONS, POSITION_MIGRATIONS } from '../legacy/migrations.js';

/** New games follow this version. A game is played to its end under the version that it began with. */
export const RULES_VERSION = 3;

export const rulesVersionSchema = (): Schema<number> => integer(1, RULES_VERSION);

/** The overrides that a table carries. The current version has none. */
export const overridesOf = (rulesVersion: number): Overrides => olderRules().get(rulesVersion) ?? NO_OVERRIDES;

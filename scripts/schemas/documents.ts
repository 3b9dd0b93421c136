// What goes in schemas/. `npm run schemas` writes the files.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { createGenerator } from 'ts-json-schema-generator';
import * as v from 'valibot';
import { fighterSchema } from '../../src/tag-team/fighter/schema.js';
import { actionSchema as tagTeamAction } from '../../src/tag-team/game/actions.js';
import { setupSchemas } from '../../src/tag-team/game/setup.js';
import { actionSchema as wdfAction } from '../../src/wdf/actions/all.js';
import { setupSchema as wdfSetup } from '../../src/wdf/game/setup.js';
import { tidy } from './tidy.js';

const types = createGenerator({
  path: 'src/{tag-team,wdf}/index.ts',
  tsconfig: 'tsconfig.json',
  skipTypeCheck: true,
  jsDoc: 'none',
  encodeRefs: false,
});

/** The schema of an output comes from its public type. */
function output(title: string, description: string): JsonSchema {
  const { definitions, $ref } = types.createSchema(title);
  return tidy({ $ref, $defs: definitions } as JsonSchema, title, description);
}

/** The schema of an input comes from its validator, which also has the limits. */
function input(title: string, schema: v.GenericSchema, what: string): JsonSchema {
  const definitions: Record<string, v.GenericSchema> = {};
  const config = { target: 'draft-2020-12', typeMode: 'output' } as const;
  // The first pass finds the recursive parts, so that the second pass can use a reference for every use of them.
  toJsonSchema(schema, {
    ...config,
    overrideRef: ({ referenceId, valibotSchema }) => void (definitions[referenceId] = valibotSchema),
  });
  const description = `${what} This gives its shape; the library also checks it against the rules.`;
  return tidy(toJsonSchema(schema, { ...config, definitions }), title, description);
}

const { teams, draft } = setupSchemas(fighterSchema());

/**
 * Each JSON Schema by its path under schemas/. A game's outputs come first, so its inputs can reuse their type names.
 */
export const documents = {
  'tag-team/event.json': output('TagTeamEvent', 'A public fact. Later releases may add types.'),
  'tag-team/view.json': output('TagTeamView', 'All that one viewer may know of a game.'),
  'tag-team/fighter.json': input('Fighter', fighterSchema(), 'A Tag Team Fighter.'),
  'tag-team/setup.json': input('TagTeamSetup', v.union([teams, draft]), 'What starts a game.'),
  'tag-team/action.json': input('TagTeamAction', tagTeamAction(), 'What a player sends.'),
  'wdf/event.json': output('WdfEvent', 'A public fact. Later releases may add types.'),
  'wdf/view.json': output('WdfView', 'All that one viewer may know of a duel.'),
  'wdf/setup.json': input('WdfSetup', wdfSetup(), 'What starts a duel.'),
  'wdf/action.json': input('WdfAction', wdfAction(), 'What a player or the referee sends.'),
};

// `Schema<Type>` proves that a schema allows nothing but the type. This proves the converse: each file is turned back
// into TypeScript, and the public type must fit it, which it cannot if a union at any depth lacks a member.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { NAMES, published } from './published.js';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url)).replaceAll('\\', '/');

/** Two fields have a public type that is wider than what the library accepts. */
function loosen(key, schema) {
  if (key === 'format') return { type: 'integer' };
  const seat = { enum: ['A1', 'A2', 'B1', 'B2'] };
  return key === 'active' && schema.properties ? { ...schema, properties: { A: seat, B: seat } } : schema;
}

function typeOf(schema) {
  const { $ref, type, items, properties, required = [], additionalProperties } = schema;
  const options = schema.oneOf ?? schema.anyOf;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if ($ref) return $ref.split('/').at(-1);
  if (options) return options.map(typeOf).join(' | ');
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (items) return `ReadonlyArray<${typeOf(items)}>`;
  if (type !== 'object') return type === 'integer' ? 'number' : type;
  if (!properties) return `{ [key: string]: ${typeOf(additionalProperties)} }`;
  const field = ([key, value]) => `${key}${required.includes(key) ? '' : '?'}: ${typeOf(loosen(key, value))}`;
  return `{ ${Object.entries(properties).map(field).join('; ')} }`;
}

const proofOf = (name, schema) => `
  import type { ${schema.title} as Public } from 'tag-team-rules/${name.split('/')[0]}';
  ${Object.entries(schema.$defs)
    .map(([def, part]) => `type ${def} = ${typeOf(part)};`)
    .join('\n')}
  export const fit = (value: Public): ${typeOf(schema)} => value;`;

/** The compiler's complaints about each source. */
function compile(sources) {
  const files = new Map(sources.map((source, i) => [pathOf(`proof-${i}.ts`), source]));
  const { options } = ts.getParsedCommandLineOfConfigFile(pathOf('../types/tsconfig.json'), {}, ts.sys);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].map((file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .concat(program.getSyntacticDiagnostics(program.getSourceFile(file)))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
      .join('\n'),
  );
}

test('these are all the files that ship', () => {
  const files = readdirSync(pathOf('../../schemas'), { recursive: true }).filter((file) => file.includes('.'));
  expect(files.map((file) => file.replace('\\', '/')).sort()).toEqual(NAMES.map((name) => `${name}.json`).sort());
});

test('every value of a public type fits its schema', () => {
  const complaints = compile(NAMES.map((name) => proofOf(name, published(name))));
  expect(complaints).toEqual(NAMES.map(() => ''));
});

test('a missing member would be noticed, however deep', () => {
  const without = (name, cut) => {
    const schema = structuredClone(published(name));
    cut(schema);
    return proofOf(name, schema);
  };
  const complaints = compile([
    without('wdf/event', (schema) => schema.oneOf.pop()),
    without('wdf/view', ({ $defs }) => $defs.CardKind.enum.pop()),
    without('tag-team/setup', ({ $defs }) => $defs.Condition.oneOf.pop()),
  ]);
  expect(complaints).toEqual(Array(3).fill(expect.stringContaining('is not assignable')));
});

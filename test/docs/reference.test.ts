import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { compilerOptions, root } from './pages.js';

const src = join(root, 'src');
const entries = readdirSync(src).map((folder) => join(src, folder, 'index.ts'));
const program = ts.createProgram(entries, compilerOptions());
const checker = program.getTypeChecker();

const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const literalsOf = (type: ts.Type) =>
  membersOf(type).flatMap((member) => (member.isStringLiteral() ? member.value : []));
const fieldOf = (type: ts.Type, name: string) =>
  membersOf(type).flatMap((member) => {
    const field = member.getProperty(name);
    return field ? checker.getTypeOfSymbol(field) : [];
  });

/** The members of every exported `…Code` union, and of every exported type's `code` or `error.code`. */
const typed = entries
  .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!))
  .flatMap((symbol) => {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (symbol.name.endsWith('Code')) return type;
    return [type, ...fieldOf(type, 'error')].flatMap((holder) => fieldOf(holder, 'code'));
  })
  .flatMap(literalsOf);

/** A RulesError's code is any string, and a generic result hides its own, so these are found in the source. */
const written = program
  .getSourceFiles()
  .filter(({ fileName }) => join(fileName).startsWith(src))
  .flatMap(({ text }) => [...text.matchAll(/(?:\bcode: |\bfail\(\s*)'([a-z-]+)'/g)].map(([, code]) => code));

const section = /^## Error codes$(.*?)^## /ms.exec(readFileSync(join(root, 'docs/reference.md'), 'utf8'))![1]!;
const listed = section.match(/^\| `[^|]+/gm)!.flatMap((cell) => cell.match(/[a-z-]+/g)!);

test('the search reaches named unions, inline unions and thrown codes', () => {
  const unions = ['invalid-bottom', 'mistimed-tag', 'needs-answer', 'invalid-link', 'semi-limited', 'wrong-game'];
  expect(typed).toEqual(expect.arrayContaining([...unions, 'invalid-fighter', 'invalid-record', 'no-banlist']));
  expect(written).toEqual(expect.arrayContaining(['invalid-viewer', 'invalid-count', 'invalid-meta']));
});

test('the reference lists every error code, and no others', () => {
  expect(new Set(listed)).toEqual(new Set([...typed, ...written]));
});

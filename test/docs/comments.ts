// Reads the TSDoc comments of src/: their examples, and what each exported function says of itself.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root, toPage, type Page } from './pages.js';

const src = join(root, 'src');

export const entries = readdirSync(src).map((folder) => ({ folder, fileName: join(src, folder, 'index.ts') }));

/** Each fenced example in a file's comments as a module of its own, with the file's line numbers. */
export function examplesIn(name: string, source: string): (Page & { readonly line: number })[] {
  return [...source.matchAll(/^ *\* ```ts$.*?^ *\* ```/gms)].map(({ 0: block, index }) => {
    const line = source.slice(0, index).split('\n').length;
    const page = toPage(name, '\n'.repeat(line - 1) + block.replace(/^ *\* ?/gm, ''));
    return { ...page, fileName: page.fileName.replace(/\.ts$/, `.${line}.ts`), line };
  });
}

export const readExamples = () =>
  readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => examplesIn(`src/${file}`, readFileSync(join(src, file), 'utf8')));

/** The functions and the `engine` that a module exports, each with the comments of all its overloads. */
export function functionsOf(program: ts.Program, fileName: string): { name: string; comment: string }[] {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileName)!)!);
  return exported.flatMap((alias) => {
    const { name } = alias;
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    if (name !== 'engine' && checker.getTypeOfSymbol(symbol).getCallSignatures().length === 0) return [];
    const comments = symbol.declarations!.flatMap((declaration) => ts.getJSDocCommentsAndTags(declaration));
    return { name, comment: comments.map((comment) => comment.getText()).join('\n') };
  });
}

/** Whether a function's comment has an example that uses it. */
export function hasExample({ name, comment }: { name: string; comment: string }): boolean {
  const isUsed = new RegExp(`\\b${name}[(.]`);
  return comment.includes('@example') && examplesIn(name, comment).some(({ code }) => isUsed.test(code));
}

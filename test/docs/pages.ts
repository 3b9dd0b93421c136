// Turns each Markdown page into one TypeScript module, made of its `ts` and `tsx` blocks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import { expect, vi } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export interface Page {
  readonly name: string;
  /** Where the compiler is told that the module is. No such file exists. */
  readonly fileName: string;
  /** The page with all but its examples blanked, so that line numbers are the page's own. */
  readonly code: string;
}

export function toPage(name: string, markdown: string): Page {
  let open: { fence: string; language: string } | undefined;
  let extension = 'ts';
  const lines = markdown.split(/\r?\n/).map((line) => {
    const [, fence, language = ''] = /^\s*(`{3,})\s*(\w*)/.exec(line) ?? [];
    if (fence && !open) open = { fence, language };
    else if (fence && open && fence.startsWith(open.fence)) open = undefined;
    else if (open && ['ts', 'typescript', 'tsx'].includes(open.language)) {
      if (open.language === 'tsx') extension = 'tsx';
      return line;
    }
    return '';
  });
  return { name, fileName: `${join(root, name).replaceAll('\\', '/')}.${extension}`, code: lines.join('\n') };
}

/** This page needs its frameworks and their compilers, so examples/frameworks checks it. */
const FRAMEWORKS_PAGE = 'vue-svelte-solid.md';

/** The README and the pages under docs/, leaving out those without examples. */
export function readPages(): Page[] {
  const docs = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md') && file !== FRAMEWORKS_PAGE);
  return ['README.md', ...docs.map((file) => `docs/${file}`)]
    .map((name) => toPage(name, readFileSync(join(root, name), 'utf8')))
    .filter(({ code }) => code.trim() !== '');
}

export function compilerOptions(): ts.CompilerOptions {
  const configPath = join(root, 'test/tsconfig.json');
  const { config } = ts.readConfigFile(configPath, ts.sys.readFile);
  return {
    ...ts.parseJsonConfigFileContent(config, ts.sys, join(root, 'test'), undefined, configPath).options,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    jsx: ts.JsxEmit.ReactJSX,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
}

/** Puts all the pages in one program, along with some real files. */
export function compile(pages: readonly Page[], files: readonly string[]): ts.Program {
  const options = compilerOptions();
  const modules = new Map(pages.map(({ fileName, code }) => [fileName, code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (fileName) => modules.get(fileName) ?? ts.sys.readFile(fileName);
  return ts.createProgram([...modules.keys(), ...files], options, host);
}

export function typeErrorsOf(program: ts.Program, { name, fileName }: Page): string[] {
  const file = program.getSourceFile(fileName)!;
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
    const { line } = file.getLineAndCharacterOfPosition(error.start ?? 0);
    return `${name}:${line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
  });
}

/** Runs some work as an app in development would, and fails if it or a library warns or logs an error. */
export async function withoutWarnings(work: () => unknown): Promise<void> {
  const warnings: string[] = [];
  const note = (...parts: unknown[]): void => void warnings.push(format(...parts));
  vi.stubEnv('NODE_ENV', 'development');
  const spies = [
    vi.spyOn(console, 'warn').mockImplementation(note),
    vi.spyOn(console, 'error').mockImplementation(note),
    // Redux Toolkit also warns when its checks are slow, which on a busy machine says nothing about the code.
    vi.spyOn(Date, 'now').mockReturnValue(0),
  ];
  try {
    await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
  if (warnings.length > 0) throw new Error(`The console was not quiet:\n${warnings.join('\n')}`);
}

/** Runs a page with `console.log` silenced. `expression; // => value`, on one line or two, becomes an assertion. */
export const run = (page: Page): Promise<void> => withoutWarnings(() => execute(page));

async function execute({ name, fileName, code }: Page): Promise<void> {
  const asserting = code
    .replace(/;\n *(\/\/ => .+)/g, '; $1\n')
    .split('\n')
    .map((line, i) => line.replace(/^(.+); \/\/ => (.+)$/, `__expect($1, '${name}:${i + 1}').toEqual($2);`))
    .join('\n');
  const { outputText } = ts.transpileModule(asserting, {
    fileName,
    compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022, jsx: ts.JsxEmit.ReactJSX },
  });
  // Importing through vitest maps the package's public names to src.
  const imports = new Map<string, unknown>();
  for (const { fileName: id } of ts.preProcessFile(outputText, true, true).importedFiles) {
    imports.set(id, await import(/* @vite-ignore */ id));
  }
  const scope = {
    require: (id: string) => imports.get(id),
    exports: {},
    console: { ...console, log: () => {} },
    __expect: expect,
  };
  await compileFunction(`return (async () => {${outputText}\n})();`, Object.keys(scope))(...Object.values(scope));
}

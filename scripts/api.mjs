// Writes a report of each entry point's public types to api/. With --check, fails if a report is out of date.
import { Extractor, ExtractorConfig, CompilerState } from '@microsoft/api-extractor';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { declarations, entryPoints, root } from './manifest.mjs';

const { check } = parseArgs({ options: { check: { type: 'boolean', default: false } } }).values;
const scratch = join(root, 'reports/api');
// API Extractor cannot read the declarations that tsup bundles.
const declarationsOf = (folder) => join(root, declarations, folder, 'index.d.ts');

const configOf = (folder) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarationsOf(folder),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { extends: './tsconfig.json', include: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: folder,
        reportFolder: join(root, 'api'),
        reportTempFolder: scratch,
        // A type that an export refers to is public too, whether or not this entry point exports it.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
    },
  });

mkdirSync(scratch, { recursive: true });
mkdirSync(join(root, 'api'), { recursive: true });

const folders = entryPoints.map(({ folder }) => folder);
const compilerState = CompilerState.create(configOf(folders[0]), {
  additionalEntryPoints: folders.map(declarationsOf),
});

for (const folder of folders) {
  const { succeeded, apiReportChanged } = Extractor.invoke(configOf(folder), {
    compilerState,
    localBuild: !check,
    printApiReportDiff: check,
    messageCallback(message) {
      // Of API Extractor's messages, only the difference is shown. The line below explains the rest.
      message.handled = message.category === 'console' && message.messageId !== 'console-api-report-diff';
    },
  });
  const changed = check ? 'out of date; run `npm run api` and review the difference' : 'rewritten';
  console.log(`api/${folder}.api.md: ${apiReportChanged ? changed : 'up to date'}`);
  if (!succeeded) process.exitCode = 1;
}

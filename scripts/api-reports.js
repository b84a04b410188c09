// Writes each public entry point's surface to `packages/NAME/api/ENTRY.api.md`. With `--check` it
// fails if one has changed, so that no name is added or lost unseen. It always fails if a public
// signature names a type that no entry point of its package exports.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { entryPoints, publicPackages, root } from './workspace.js';

const checking = process.argv.includes('--check');

function configFor(folder, entry) {
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, 'dist', `${entry}.d.ts`),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [`dist/${entry}.d.ts`],
          compilerOptions: {
            lib: ['ES2022', 'DOM'],
            types: [],
            module: 'ESNext',
            moduleResolution: 'Bundler',
            // The check of an install compiles these files.
            skipLibCheck: true,
          },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(root, 'reports', 'api'),
        includeForgottenExports: true,
      },
    },
  });
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** The types that the reports show, but that none of them exports. */
function forgottenTypes(reports) {
  const namesAfter = (start) =>
    Array.from(
      reports.matchAll(new RegExp(`${start} (\\w+?)(?:_\\d+)?\\b`, 'gm')),
      ([, name]) => name,
    );
  const exported = namesAfter('^export (?:interface|type|class|\\{)');
  const unexported = new Set(namesAfter('^(?:interface|type|class)'));
  return [...unexported].filter((name) => !exported.includes(name));
}

for (const { folder, manifest } of publicPackages()) {
  mkdirSync(join(folder, 'api'), { recursive: true });
  const configs = Object.keys(entryPoints(folder)).map((entry) => configFor(folder, entry));
  const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
  for (const config of configs) {
    const messageCallback = (message) => (message.handled = message.logLevel !== 'error');
    const result = Extractor.invoke(config, {
      localBuild: !checking,
      compilerState,
      messageCallback,
    });
    if (result.errorCount === 0 && !(checking && result.apiReportChanged)) continue;
    fail(
      `The surface of ${config.mainEntryPointFilePath} is not the one in its report. If that is meant, run: npm run api`,
    );
  }
  const reports = configs.map((config) => readFileSync(config.reportFilePath, 'utf8'));
  const forgotten = forgottenTypes(reports.join('\n'));
  if (forgotten.length > 0) fail(`${manifest.name} must export ${forgotten.join(', ')}.`);
}

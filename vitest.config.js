import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';
import { buildWasm } from './scripts/wasm.js';
import { gameIds, root, sourceAliases } from './scripts/workspace.js';

await buildWasm();

// The rest runs in browsers and child processes, where coverage is not collected.
const COVERED = ['core', ...gameIds()];

/** The tests that `npm test` leaves to `.ci/run`. `test:only` runs any that it is given. */
const LONG = [
  'tests/{docs,packages}.test.ts',
  'tests/{fuzz,js-engines}/*.test.ts',
  'apps/cli/src/simulate/*.test.ts',
  'packages/simulate/src/simulate.test.ts',
  'packages/life/src/files/golly.test.ts',
];

/** The tests that start the built command or load the built packages. */
const BUILT = ['{tests,apps/cli/src}/**/*.test.ts'];

const SOURCE = ['{packages,apps}/*/src/**/*.test.{ts,tsx}'];

/**
 * The other tests share a process, which spares each file a start and its imports. Those that use
 * `vi` or a DOM change what another file would see, so each gets its own.
 */
const ISOLATED = globSync(SOURCE, { cwd: root, ignore: [...BUILT, ...LONG] }).filter((file) =>
  /\bvi\.|@vitest-environment/.test(readFileSync(`${root}${file}`, 'utf8')),
);

const globalSetup = `${root}scripts/vitest.build.js`;

const project = (test) => ({
  resolve: { alias: sourceAliases() },
  test: {
    setupFiles: [`${root}scripts/vitest.setup.js`],
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        name: 'source',
        include: SOURCE,
        exclude: [...ISOLATED, ...BUILT, ...LONG],
        isolate: false,
      },
      { name: 'isolated', include: ISOLATED },
      { name: 'built', include: BUILT, exclude: LONG, globalSetup },
      { name: 'long', include: LONG, globalSetup },
    ].map(project),
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: '100%',
    coverage: {
      enabled: Boolean(process.env.RECREO_COVERAGE),
      include: COVERED.map((id) => `packages/${id}/src/**/*.ts`),
      exclude: ['**/generated/**', '**/*.fixture.ts'],
      thresholds: Object.fromEntries(
        COVERED.map((id) => [`packages/${id}/src/**`, { branches: 95 }]),
      ),
      reporter: [['text', { skipFull: true }], 'json-summary'],
    },
  },
});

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
  'apps/cli/src/control-characters.test.ts',
  'apps/cli/src/simulate/*.test.ts',
  'apps/cli/src/samegame/{grade,solve}.test.ts',
  'apps/bench/src/**/self-play.test.ts',
  'packages/simulate/src/**/{simulate,tasks}.test.ts',
  'packages/samegame/src/solver/search.test.ts',
  'packages/life/src/**/{golly,golly-patterns,memory}.test.ts',
];

/** The tests that start the built command or load the built packages. */
const BUILT = ['{tests,apps/cli/src}/**/*.test.ts'];

/** Every other test runs on the source alone. */
const ALL = ['**/*.test.{ts,tsx}'];
const NOT_SOURCE = [...BUILT, ...LONG, '**/{node_modules,dist,.stryker-tmp}/**'];

/**
 * Most of them share a process, which spares each file a start and its imports. Those that use
 * `vi` or a DOM change what another file would see, so each gets its own.
 */
const ISOLATED = globSync(ALL, { cwd: root, ignore: NOT_SOURCE }).filter((file) =>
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
        include: ALL,
        exclude: [...NOT_SOURCE, ...ISOLATED],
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

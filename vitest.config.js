import { defineConfig } from 'vitest/config';
import { buildWasm } from './scripts/wasm.js';
import { gameIds, publicPackages, root, sourceAliases } from './scripts/workspace.js';

await buildWasm(publicPackages().map(({ folder }) => folder));

// The rest runs in browsers and child processes, where coverage is not collected.
const COVERED = ['core', ...gameIds()];

export default defineConfig({
  resolve: { alias: sourceAliases() },
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/{node_modules,dist,.stryker-tmp}/**'],
    setupFiles: [`${root}scripts/vitest.setup.js`],
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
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

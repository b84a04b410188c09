import { defineConfig } from 'vitest/config';
import { buildWasm } from './scripts/wasm.js';
import { publicPackages, root, sourceAliases } from './scripts/workspace.js';

await buildWasm(publicPackages().map(({ folder }) => folder));

export default defineConfig({
  resolve: { alias: sourceAliases() },
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/{node_modules,dist,.stryker-tmp}/**'],
    setupFiles: [`${root}scripts/vitest.setup.js`],
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: publicPackages().map(({ id }) => `packages/${id}/src/**/*.ts`),
      exclude: ['**/generated/**', '**/*.fixture.ts'],
      thresholds: Object.fromEntries(
        publicPackages().map(({ id }) => [`packages/${id}/src/**`, { branches: 95 }]),
      ),
      reporter: [['text', { skipFull: true }], 'json-summary'],
    },
  },
});

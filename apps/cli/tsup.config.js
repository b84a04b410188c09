import { defineConfig } from 'tsup';
import { buildWasm } from '../../scripts/wasm.js';
import { publicPackages, root } from '../../scripts/workspace.js';

await buildWasm(publicPackages().map(({ folder }) => folder));

// The engines are bundled from their source, so the command needs no package built before it.
// Each `*.worker.ts` is an entry of its own, at the same path under `dist`.
export default defineConfig({
  entry: [`${root}apps/cli/src/main.ts`, `${root}apps/cli/src/**/*.worker.ts`],
  format: 'esm',
  target: 'node20',
  noExternal: [/^@recreo\//],
  external: ['pure-rand', 'tetris-fumen'],
  clean: true,
  silent: true,
});

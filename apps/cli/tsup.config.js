import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsup';
import { buildWasm } from '../../scripts/wasm.js';
import { publicPackages, root } from '../../scripts/workspace.js';

await buildWasm(publicPackages().map(({ folder }) => folder));

// Entries are named one by one: tsup would read a list as globs, and a folder such as `recreo (1)`
// as a pattern.
const source = join(root, 'apps/cli/src');
const entries = readdirSync(source, { recursive: true })
  .filter((path) => path === 'main.ts' || path.endsWith('.worker.ts'))
  .map((path) => [path.replace(/\.ts$/, ''), join(source, path)]);

// The engines are bundled from their source, so the command needs no package built before it.
// Each `*.worker.ts` is an entry of its own, at the same path under `dist`.
export default defineConfig({
  entry: {
    ...Object.fromEntries(entries),
    // `@recreo/simulate` looks for this beside its own code, which goes to the top of `dist`.
    'simulate.worker': join(root, 'packages/simulate/src/simulate.worker.ts'),
  },
  format: 'esm',
  target: 'node20',
  noExternal: [/^@recreo\//],
  external: ['pure-rand', 'tetris-fumen'],
  // Deno knows Node's modules only by their prefix.
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});

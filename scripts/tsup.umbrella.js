// Builds the root package, `recreo`. From a git URL npm can install only a repository's root, so
// that holds every engine under a subpath, and the command.
import { join, relative } from 'node:path';
import command from '../apps/cli/tsup.config.js';
import { forNode } from '../packages/simulate/tsup.config.js';
import { inlineAssets } from './inline-assets.js';
import { library } from './tsup.library.js';
import { entryPoints, publicPackages, root } from './workspace.js';

const entries = publicPackages().flatMap(({ id, folder }) =>
  Object.entries(entryPoints(folder)).map(([name, source]) => [
    name === 'index' ? `${id}/index` : `${id}/${name}/index`,
    relative(root, source),
  ]),
);

const tsconfig = join(root, 'tsconfig.packages.json');

const entry = Object.fromEntries(entries);

export default [
  {
    ...library,
    // The simulation starts this file by its place beside the entry.
    entry: { ...entry, 'simulate/simulate.worker': 'packages/simulate/src/simulate.worker.ts' },
    dts: { ...library.dts, entry },
    outDir: 'dist/lib',
    splitting: true,
    ...forNode,
    esbuildPlugins: [inlineAssets],
    tsconfig,
  },
  { ...command, outDir: 'dist/cli', tsconfig },
];

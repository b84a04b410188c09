// The JavaScript that tsup builds: the packages, the command, the Python package's server and the benchmarks.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inlineAssets } from './inline-assets.js';
import { licenceBanner } from './licences.js';
import { entryPoints, readJson, root } from './workspace.js';

/** `@recreo/simulate` looks for this file beside its own code. */
const SIMULATE_WORKER = {
  'simulate.worker': join(root, 'packages/simulate/src/simulate.worker.ts'),
};

export const GYM_SERVER = join(root, 'packages/gym/src/recreo_gym/server.mjs');

/** Empties the `dist` of a package or app, and builds each set of options into it. */
async function bundle(folder, ...builds) {
  const outDir = join(folder, 'dist');
  rmSync(outDir, { recursive: true, force: true });
  const { build } = await import('tsup');
  const common = {
    config: false,
    silent: true,
    outDir,
    tsconfig: join(folder, 'tsconfig.json'),
    external: Object.keys(readJson(folder, 'package.json').dependencies),
    // Deno knows Node's modules only by their prefix.
    removeNodeProtocol: false,
  };
  await Promise.all(builds.map((options) => build({ ...common, ...options })));
}

/** A public package, as ESM and CommonJS. */
export function bundleLibrary({ id, folder, manifest }) {
  const library = { entry: entryPoints(folder), format: ['esm', 'cjs'], target: 'es2022' };
  if (id === 'elements') return bundle(folder, ...elementBuilds(library, folder, manifest));
  if (id === 'simulate') return bundle(folder, simulateBuild(library));
  return bundle(folder, library);
}

function simulateBuild(library) {
  return {
    ...library,
    entry: { ...library.entry, ...SIMULATE_WORKER },
    // tsup's own shim would put Node's modules into every file.
    esbuildOptions(options, { format }) {
      if (format === 'cjs') options.define['import.meta.url'] = '__filename';
    },
  };
}

/** The library, each game as one file for a plain `<script>` tag, and the stylesheet. */
function elementBuilds(library, folder, { sideEffects }) {
  const base = { ...library, esbuildPlugins: [inlineAssets] };
  // The entries that register an element are those with a side effect.
  const games = Object.keys(base.entry).filter((name) => sideEffects.includes(`./dist/${name}.*`));
  const scripts = games.map((name) => ({
    ...base,
    entry: { [`recreo-${name}`]: base.entry[name] },
    format: 'iife',
    globalName: `Recreo.${name.replace('-extended', '')}`,
    platform: 'browser',
    outExtension: () => ({ js: '.js' }),
    banner: { js: licenceBanner() },
    minify: true,
  }));
  const stylesheet = { entry: { reserve: join(folder, 'src/reserve.css') }, minify: true };
  // CommonJS is split too, so that a solver is loaded only when it is asked for.
  return [{ ...base, splitting: true }, ...scripts, stylesheet];
}

/** An app's `main.ts`, and each `*.worker.ts` and `*.tool.ts` at the same path under `dist`. */
function bundleProgram(name, { entry, noExternal }) {
  const source = join(root, 'apps', name, 'src');
  const entries = readdirSync(source, { recursive: true })
    .filter((path) => /^main\.ts$|\.(worker|tool)\.ts$/.test(path))
    .map((path) => [path.replace(/\.ts$/, ''), join(source, path)]);
  return bundle(join(source, '..'), {
    entry: { ...Object.fromEntries(entries), ...entry },
    format: 'esm',
    target: 'node20',
    noExternal,
  });
}

/** The command holds the engines, so it needs no package built before it. */
export const bundleCommand = () =>
  bundleProgram('cli', { entry: SIMULATE_WORKER, noExternal: [/^@recreo\//] });

/** `recreo env` with all that it imports, as one file inside the Python package. */
export async function bundleGymServer() {
  const { build } = await import('tsup');
  // Commander is CommonJS, and requires Node's modules.
  const shim = `import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);`;
  await build({
    config: false,
    silent: true,
    entry: { server: join(root, 'apps/cli/src/env/standalone.ts') },
    outDir: dirname(GYM_SERVER),
    outExtension: () => ({ js: '.mjs' }),
    tsconfig: join(root, 'apps/cli/tsconfig.json'),
    format: 'esm',
    target: 'node20',
    splitting: false,
    noExternal: [/^(?!node:)/],
    removeNodeProtocol: false,
    banner: { js: `${licenceBanner(['commander', 'pure-rand', 'valibot'])}\n${shim}` },
  });
}

/**
 * The benchmarks import the engines, so they measure the build that users install. The modules of
 * react-tetris import each other without extensions, which only a bundler can follow.
 */
export const bundleBench = () => bundleProgram('bench', { noExternal: ['react-tetris'] });

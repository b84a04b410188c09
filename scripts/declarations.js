// The packages' types. The compiler writes a declaration for each source file once, incrementally,
// and Rollup joins those behind each entry point. `npm run lint` is what checks the types.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { buildIfChanged, cacheFolder, filesAt } from './incremental.js';
import { entryPoints, publicPackages, readJson, root } from './workspace.js';

const emitted = join(cacheFolder, 'declarations');

/** The folder of a package's declarations, which has the shape of the package's own. */
export const declarationsOf = ({ id }) => join(emitted, id);

export const emitDeclarations = (inputs) =>
  buildIfChanged({ name: 'declarations', inputs, output: emitted, run: compile });

async function compile() {
  const projects = publicPackages().map(writeProject);
  const args = [join(root, 'node_modules/typescript/bin/tsc'), '--build', ...projects];
  const [status] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'close');
  if (status !== 0) throw new Error('The declarations do not compile.');
  // The compiler leaves the declarations of deleted files, and `a.d.ts` would hide `a/index.d.ts`.
  for (const file of filesAt(emitted).filter((path) => path.endsWith('.d.ts'))) {
    const source = join(root, 'packages', relative(emitted, file).replace(/\.d\.ts$/, '.ts'));
    if (!existsSync(source)) rmSync(file);
  }
}

/** Writes a project for `tsc --build` that refers to the package's dependencies, and gives its path. */
function writeProject(library) {
  const { folder, manifest } = library;
  const settings = readJson(folder, 'tsconfig.json').compilerOptions;
  const project = {
    extends: join(folder, 'tsconfig.json'),
    compilerOptions: {
      composite: true,
      noEmit: false,
      noCheck: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: folder,
      outDir: '.',
      tsBuildInfoFile: 'tsbuildinfo',
      // An install from a git URL has no Vite, and no public type needs it.
      types: settings?.types?.filter((name) => name !== 'vite/client'),
    },
    include: ['src', 'src/**/*.json', 'package.json'].map((path) => join(folder, path)),
    exclude: ['test', 'fixture'].map((kind) => join(folder, `src/**/*.${kind}.*`)),
    references: Object.keys(manifest.dependencies)
      .filter((name) => name.startsWith('@recreo/'))
      .map((name) => ({ path: name.replace('@recreo', '..') })),
  };
  const file = join(declarationsOf(library), 'tsconfig.json');
  const text = JSON.stringify(project);
  mkdirSync(declarationsOf(library), { recursive: true });
  // The compiler takes a newer file for a change.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  return file;
}

/** Writes `ENTRY.d.ts` and `ENTRY.d.cts` to the package's `dist`. */
export async function bundleDeclarations(library) {
  const { rollup } = await import('rollup');
  const { dts } = await import('rollup-plugin-dts');
  const declarationOf = (source) =>
    join(declarationsOf(library), relative(library.folder, source).replace(/ts$/, 'd.ts'));
  const entries = Object.entries(entryPoints(library.folder));
  const bundle = await rollup({
    input: Object.fromEntries(entries.map(([name, file]) => [name, declarationOf(file)])),
    external: (specifier) => !specifier.startsWith('.') && !isAbsolute(specifier),
    plugins: [dts()],
  });
  const { output } = await bundle.generate({
    entryFileNames: '[name].d.ts',
    chunkFileNames: 'types-[hash].d.ts',
  });

  const dist = join(library.folder, 'dist');
  for (const { fileName, code } of output) {
    writeFileSync(join(dist, fileName), code);
    const forRequire = code.replace(/(['"]\.\/[\w-]+)\.js(?=['"])/g, '$1.cjs');
    writeFileSync(join(dist, fileName.replace(/ts$/, 'cts')), forRequire);
  }
}

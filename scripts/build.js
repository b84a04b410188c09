// Builds what has changed. Arguments narrow it, as in `packages`, `packages/tetris`, `apps/cli`,
// `site` or `site/life`. `umbrella` builds the root package, which is otherwise left out.
import { join } from 'node:path';
import {
  bundleBench,
  bundleCommand,
  bundleGymServer,
  bundleLibrary,
  GYM_SERVER,
} from './bundles.js';
import { bundleDeclarations, declarationsOf, emitDeclarations } from './declarations.js';
import { buildIfChanged } from './incremental.js';
import { PAGES, pageFile, writePage, writePolicy } from './site.js';
import { assembleUmbrella } from './umbrella.js';
import { buildWasm } from './wasm.js';
import { gameIds, publicPackages, root } from './workspace.js';

const DEFAULT_TARGETS = ['packages', 'apps', 'site'];

const named = process.argv.slice(2);
const targets = named.length > 0 ? named : DEFAULT_TARGETS;
if (targets.includes('umbrella')) targets.push('packages', 'apps/cli');

const packages = publicPackages().map(({ id }) => `packages/${id}`);
const sourcesOf = (...folders) =>
  folders.flatMap((folder) =>
    ['src', 'package.json', 'tsconfig.json'].map((name) => join(folder, name)),
  );

const libraries = publicPackages().map((library) => {
  const name = `packages/${library.id}`;
  // The elements' script files hold the engines, where the other packages only import them.
  const bundled = library.id === 'elements' ? packages : [name];
  return {
    name,
    inputs: [...sourcesOf(...bundled), join(declarationsOf(library), 'src')],
    output: join(library.folder, 'dist'),
    async run() {
      await bundleLibrary(library);
      await bundleDeclarations(library);
    },
  };
});

const programs = Object.entries({ 'apps/cli': bundleCommand, 'apps/bench': bundleBench }).map(
  ([name, run]) => ({
    name,
    inputs: sourcesOf(name, ...packages),
    output: join(root, name, 'dist'),
    run,
  }),
);

programs.push({
  name: 'packages/gym',
  inputs: sourcesOf('apps/cli', ...packages),
  output: GYM_SERVER,
  run: bundleGymServer,
});

const pages = Object.entries(PAGES).map(([page, source]) => {
  const games = gameIds();
  const otherGames = games.includes(page) ? games.filter((id) => id !== page) : [];
  const used = packages.filter((folder) => !otherGames.some((id) => folder === `packages/${id}`));
  return {
    name: `site/${page}`,
    inputs: [source, ...sourcesOf(join(source, '..'), 'packages/ui', ...used)],
    output: pageFile(page),
    run: () => writePage(page),
  };
});

const isUnder = ({ name }, target) => `${name}/`.startsWith(`${target}/`);
const wanted = (steps) => steps.filter((step) => targets.some((target) => isUnder(step, target)));

const steps = [...libraries, ...programs, ...pages, { name: 'umbrella' }, { name: 'wasm' }];
const unknown = targets.find((target) => !steps.some((step) => isUnder(step, target)));
if (unknown) {
  console.error(`There is no ${unknown} to build: ${steps.map(({ name }) => name).join(', ')}.`);
  process.exit(1);
}

// tsup reads the dependencies to leave out from the working directory.
process.chdir(root);
await buildWasm();

// The compiler works in another process while this one bundles.
const declarations = wanted(libraries).length > 0 && emitDeclarations(sourcesOf(...packages));
for (const step of wanted([...programs, ...pages])) await buildIfChanged(step);
if (wanted(pages).length > 0) writePolicy();

await declarations;
for (const step of wanted(libraries)) await buildIfChanged(step);
if (targets.includes('umbrella')) assembleUmbrella();

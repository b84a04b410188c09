// What the build, the tests and the checks need to know about the workspace's packages.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The packages that go to npm, each with its folder's name and path. */
export function publicPackages() {
  return readdirSync(join(root, 'packages'))
    .map((id) => ({ id, folder: join(root, 'packages', id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((found) => ({ ...found, manifest: readJson(found.folder, 'package.json') }))
    .filter(({ manifest }) => !manifest.private);
}

/** The manifests of those, and of the umbrella at the root. */
export const publishedManifests = () => [
  ...publicPackages().map(({ manifest }) => manifest),
  readJson(root, 'package.json'),
];

export const tarballFolder = join(root, 'dist', 'tarballs');

/** The folders' names of the games, which are the packages that have an engine's `transition`. */
export const gameIds = () =>
  publicPackages()
    .filter(({ folder }) => existsSync(join(folder, 'src', 'transition.ts')))
    .map(({ id }) => id);

/** Output names and their sources: `.` is `src/index.ts`, `./solver` is `src/solver/index.ts`. */
export function entryPoints(folder) {
  const subpaths = Object.keys(readJson(folder, 'package.json').exports);
  return Object.fromEntries(
    subpaths
      .filter((subpath) => !/\.(json|css)$/.test(subpath))
      .map((subpath) => [subpath.slice(2) || 'index', join(folder, 'src', subpath, 'index.ts')]),
  );
}

/** Vite aliases that send each `@recreo/…` import to its source, so nothing has to be built. */
export const sourceAliases = () => [
  { find: /^@recreo\/([^/]+)(\/.+)?$/, replacement: join(root, 'packages/$1/src$2/index.ts') },
];

// Skips a step of the build while its inputs are the same as when it last ran.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { root } from './workspace.js';

export const cacheFolder = join(root, 'dist', 'cache');

/** A change to any of these builds everything again. */
const TOOLS = ['scripts', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'LICENSE'];

/** The file at `path`, or every file of ours under it. */
export function filesAt(path) {
  if (fs.statSync(path).isFile()) return [path];
  const names = fs.readdirSync(path).filter((name) => name !== 'node_modules');
  return names.flatMap((name) => filesAt(join(path, name)));
}

/** A digest of the names and contents of these files and folders, without their tests. */
export function digest(paths) {
  const hash = createHash('sha1');
  for (const file of paths.flatMap((path) => filesAt(resolve(root, path)))) {
    if (/\.test\.tsx?$/.test(file)) continue;
    hash.update(relative(root, file).replaceAll('\\', '/')).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/** Calls `run` to make `output`, unless that is there and was made from the same inputs. */
export async function buildIfChanged({ name, inputs, output, run }) {
  const stamp = join(cacheFolder, `${name}.digest`);
  const current = digest([...TOOLS, ...inputs]);
  const previous = fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8');
  if (previous === current && fs.existsSync(output)) return;

  // Without its stamp, a step that fails or is interrupted runs again.
  fs.rmSync(stamp, { force: true });
  const start = performance.now();
  await run();
  fs.mkdirSync(dirname(stamp), { recursive: true });
  fs.writeFileSync(stamp, current);
  console.error(`Built ${name} in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
}

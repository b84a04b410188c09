// Vitest calls this before the tests that need a build, so that none runs against an old one.
import { run } from './run.js';
import { root } from './workspace.js';

export function setup() {
  run(process.execPath, ['scripts/build.js', 'packages', 'apps/cli'], { cwd: root });
}

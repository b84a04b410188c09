// Some tests need a program or data that npm cannot install. They are left out, with a notice, on
// a machine that lacks it. CI sets RECREO_REQUIRE_ALL, which makes that a failure.
import { existsSync } from 'node:fs';
import { findProgram } from '../../scripts/programs.js';

export { findProgram };

/**
 * Returns `path` if it exists, for `describe.runIf`:
 * `requirement('bgolly (Debian: golly)', findProgram('bgolly'))`.
 */
export function requirement(what, path) {
  if (path && existsSync(path)) return path;
  if (process.env.RECREO_REQUIRE_ALL) throw new Error(`${what} is required, but was not found.`);
  process.stderr.write(`\nNOT RUN: the tests that need ${what}, which was not found.\n`);
  return undefined;
}

export function findChromium() {
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const installed = findProgram('chromium', 'chromium-browser', 'google-chrome');
  return process.env.CHROMIUM ?? installed ?? (existsSync(onMac) ? onMac : undefined);
}

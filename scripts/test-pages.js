// Runs the browser tests on the built site, or says plainly that there is no browser to run them in.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, requirement } from '../tests/support/requirements.js';

if (requirement('Chromium (on the PATH, or named by CHROMIUM)', findChromium())) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [playwright, 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
}

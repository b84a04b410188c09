// The `test` script of a page's app: builds its pages, then runs its unit and browser tests.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { PAGES } from './site.js';
import { root } from './workspace.js';

const app = basename(process.cwd());
const run = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: 'inherit' });

// The cover's tests follow its links to every game.
const pages = Object.keys(PAGES).filter((page) => app === 'home' || page === app);

run('scripts/build-site.js', ...pages);
run('node_modules/vitest/vitest.mjs', 'run', '--passWithNoTests', `apps/${app}/`);
run('scripts/test-pages.js', `apps/${app}/`, ...process.argv.slice(2));

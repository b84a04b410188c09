// The `test` script of a page's app: builds its pages, then runs its unit and browser tests.
import { basename } from 'node:path';
import { run } from './run.js';
import { PAGES } from './site.js';
import { root } from './workspace.js';

const app = basename(process.cwd());
const node = (...args) => run(process.execPath, args, { cwd: root });

// The cover's tests follow its links to every game.
const pages = Object.keys(PAGES).filter((page) => app === 'home' || page === app);

node('scripts/build.js', 'apps/cli', ...pages.map((page) => `site/${page}`));
node('node_modules/vitest/vitest.mjs', 'run', '--passWithNoTests', `apps/${app}/`);
node('scripts/test-pages.js', `apps/${app}/`, ...process.argv.slice(2));

// Every page and element plays a few moves, by real keys, in Firefox and WebKit. Build first.
/* global addEventListener, document, window -- `countMoves` runs in the page */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { siteFolder } from '../../scripts/site.js';
import { gameIds } from '../../scripts/workspace.js';
import { ELEMENTS } from '../support/elements.js';
import { requirement } from '../support/requirements.js';
import { BROWSERS, launch } from './webdriver.js';

/** A folder in which to leave a picture of each game as it was played. */
const { SCREENSHOTS } = process.env;

const MOVES = 3;
const PATIENCE_MS = 60_000;

const RIGHT = '\uE014';
const DOWN = '\uE015';
const LEFT = '\uE012';
const ENTER = '\uE007';
const TETRIS = [ENTER, LEFT, 'x', RIGHT, ' '];

/** Keys that play each element, in WebDriver's codes. They are pressed until enough have. */
const KEYS = {
  'recreo-samegame': [DOWN, ENTER, 'l', 'l', 'l'],
  'recreo-minesweeper': [DOWN, 'f', 'f', RIGHT, ENTER],
  'recreo-tetris': TETRIS,
  'recreo-tetris-versus': TETRIS,
  'recreo-arkanoid': [ENTER, LEFT, RIGHT],
  'recreo-life': ['n', 'n', 'n'],
};

/**
 * Runs in the page. It counts the changes to the game that a key made, and none that a clock or a
 * bot did. Arkanoid's keys act at the next tick, so there it counts the paddle's turns.
 */
function countMoves(tag) {
  const { controller } = document.querySelector(tag);
  let keyIsDown = false;
  let direction = 0;
  window.moves = 0;
  addEventListener('keydown', () => (keyIsDown = true), { capture: true });
  addEventListener('keydown', () => (keyIsDown = false));
  controller.subscribe(({ cause }) => {
    const now = controller.session.state.paddle?.direction ?? 0;
    const steered = now !== 0 && now !== direction;
    direction = now;
    if (steered || (keyIsDown && (cause === 'move' || cause === 'tick'))) window.moves++;
  });
}

/** WebDriver reports no errors of a page, so each is served with this before its own script. */
const WATCHER = `<script>
  var faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...words) => faults.push(words.join(' '));
</script>`;

function contentsOf(path) {
  const element = ELEMENTS.find(({ tag }) => path === `/${tag}`);
  const source = ELEMENTS.find(({ tag }) => path === `/${tag}.js`);
  if (source) return readFileSync(source.script);
  if (element) {
    const { tag } = element;
    return `<!doctype html>${WATCHER}<script src="${tag}.js"></script><${tag} options='{"seed":7}'></${tag}>`;
  }
  if (!/^\/\w+\.html$/.test(path)) return '';
  return readFileSync(join(siteFolder, path), 'utf8').replace('<head>', `<head>${WATCHER}`);
}

const server = createServer((request, response) => {
  const path = request.url.split('?')[0];
  const type = path.endsWith('.js') ? 'javascript' : 'html';
  response.setHeader('content-type', `text/${type}; charset=utf-8`).end(contentsOf(path));
});
await once(server.listen(0, '127.0.0.1').unref(), 'listening');

for (const settings of BROWSERS.filter(({ needs, driver }) => requirement(needs, driver))) {
  describe(settings.name, () => {
    let browser;
    before(async () => (browser = await launch(settings)));
    after(() => browser?.close());

    const run = (script, ...args) => browser.send('execute/sync', { script, args });
    const open = (path) =>
      browser.send('url', { url: `http://127.0.0.1:${server.address().port}/${path}` });

    function press(keys) {
      const strokes = keys.flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'pause', duration: 40 },
        { type: 'keyUp', value },
      ]);
      return browser.send('actions', { actions: [{ type: 'key', id: 'keys', actions: strokes }] });
    }

    /** Does `act` until `condition` holds in the page, and expects no error on the way. */
    async function repeatUntil(condition, act) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!(await run(`return faults.length > 0 || ${condition}`))) {
        assert.ok(Date.now() < deadline, `It never held that ${condition}`);
        await act();
      }
      assert.deepEqual(await run('return faults'), []);
    }

    async function play(path, tag) {
      await open(path);
      await run(`(${countMoves})(arguments[0]); document.querySelector(arguments[0]).focus()`, tag);
      await repeatUntil(`moves >= ${MOVES}`, () => press(KEYS[tag]));
      if (!SCREENSHOTS) return;
      const name = `${settings.name}-${path.split('.')[0]}.png`;
      writeFileSync(join(SCREENSHOTS, name), await browser.screenshot());
    }

    for (const { tag } of ELEMENTS) it(`plays <${tag}>`, () => play(tag, tag));
    for (const id of gameIds())
      it(`plays ${id}.html`, () => play(`${id}.html?seed=7`, `recreo-${id}`));

    it('plays the previews of the cover', async () => {
      await open('index.html');
      for (const id of gameIds()) {
        const preview = `document.querySelector('recreo-${id}')`;
        await run(`${preview}.scrollIntoView()`);
        await repeatUntil(`${preview}.session.move > 0`, () => setTimeout(200));
      }
    });

    it('shows the about page', async () => {
      await open('about.html');
      await repeatUntil(`document.querySelector('h1') !== null`, () => setTimeout(200));
    });
  });
}

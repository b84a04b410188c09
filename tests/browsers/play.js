// Every page and element plays a few moves, by real keys, in Firefox and WebKit. Build first.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { siteFolder } from '../../scripts/site.js';
import { gameIds } from '../../scripts/workspace.js';
import { ELEMENTS } from '../support/elements.js';
import { requirement } from '../support/requirements.js';
import { BROWSERS, launch } from './webdriver.js';

const MOVES = 3;
const TRIES = 150;

/** Right, Enter, Down, Space and Left, in WebDriver's codes. Some of them play in every game. */
const KEYS = ['\uE014', '\uE007', '\uE015', ' ', '\uE014', '\uE012'];

/** WebDriver reports no errors of a page, so each is served with this before its own script. */
const WATCHER = `<script>
  var faults = [], events = 0;
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('recreo-event', () => events++);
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

    function press(value) {
      const strokes = [
        { type: 'keyDown', value },
        { type: 'pause', duration: 40 },
        { type: 'keyUp', value },
      ];
      return browser.send('actions', { actions: [{ type: 'key', id: 'keys', actions: strokes }] });
    }

    /** Does `act` until `condition` holds in the page, and expects no error on the way. */
    async function repeatUntil(condition, act) {
      for (let tries = 0; !(await run(`return faults.length > 0 || ${condition}`)); tries++) {
        assert.ok(tries < TRIES, `It never held that ${condition}`);
        await act(tries);
      }
      assert.deepEqual(await run('return faults'), []);
    }

    async function play(path, tag) {
      await open(path);
      await repeatUntil(`events >= ${MOVES}`, async (tries) => {
        await run('document.querySelector(arguments[0]).focus()', tag);
        await press(KEYS[tries % KEYS.length]);
      });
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

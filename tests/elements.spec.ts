// An element that has been removed leaves nothing behind.
import { expect, test } from './support/browser';
import { ELEMENTS } from './support/elements.js';

const MOUNTS = 200;
/** Enough for the browser to have compiled and cached what it will. */
const WARM_UP = 40;

/** Runs in the page: keeps in `pending` each frame, timer, worker and observer until it ends. */
function trackPending() {
  const pending = (window.pending = new Set());
  for (const [start, stop] of [
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ]) {
    const begin = window[start];
    const end = window[stop];
    window[start] = (callback, delay) => {
      const id = begin((time) => {
        if (start !== 'setInterval') pending.delete(`${start} ${id}`);
        callback(time);
      }, delay);
      pending.add(`${start} ${id}`);
      return id;
    };
    window[stop] = (id) => (pending.delete(`${start} ${id}`), end(id));
    if (start === 'requestAnimationFrame') window.nextFrame = () => new Promise(begin.bind(window));
  }
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['ResizeObserver', 'disconnect'],
    ['IntersectionObserver', 'disconnect'],
    ['MutationObserver', 'disconnect'],
  ]) {
    window[name] = class extends window[name] {
      #entry = { name };
      constructor(...args) {
        super(...args);
        pending.add(this.#entry);
      }
      [stop]() {
        pending.delete(this.#entry);
        super[stop]();
      }
    };
  }
}

/** Runs in the page: each element has the focus and is being played, by keys or by its bot. */
async function mountAndRemove([tag, times]) {
  let busiest = 0;
  for (let i = 0; i < times; i++) {
    const element = document.body.appendChild(document.createElement(tag));
    element.style.cssText = 'width: 320px; height: 320px';
    element.autoplay = i % 10 === 0;
    element.focus();
    element.play();
    if (i % 5 === 0) await window.nextFrame().then(window.nextFrame);
    busiest = Math.max(busiest, window.pending.size);
    element.remove();
  }
  await window.nextFrame().then(window.nextFrame);
  return { busiest, left: [...window.pending] };
}

for (const { tag, script } of ELEMENTS) {
  test(`${MOUNTS} of <${tag}> leave listeners and memory flat`, async ({ page }) => {
    await page.addScriptTag({ path: script });
    await page.evaluate(trackPending);
    const devtools = await page.context().newCDPSession(page);
    const measureAfter = async (times) => {
      const { busiest, left } = await page.evaluate(mountAndRemove, [tag, times]);
      expect(busiest).toBeGreaterThan(0);
      expect(left).toEqual([]);
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return { ...(await devtools.send('Memory.getDOMCounters')), usedSize, backingStorageSize };
    };
    const before = await measureAfter(WARM_UP);
    const after = await measureAfter(MOUNTS);
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
    // Optimized code still grows a little. One element that stayed would take over 10 kB.
    const bytes = ({ usedSize, backingStorageSize }) => usedSize + backingStorageSize;
    expect((bytes(after) - bytes(before)) / MOUNTS).toBeLessThan(2500);
  });
}

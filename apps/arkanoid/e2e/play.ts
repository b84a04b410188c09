// Plays the page frame by frame, so that its tests depend on no clock.
import { readFileSync } from 'node:fs';
import { FIELD, initialize, step, transition, view } from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import { button } from '../../../tests/support/browser';

/** The most ticks that the page plays in one frame, with some to spare. */
const TICKS_A_FRAME = 12;

export const sample = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));

/** Two levels, of which the first has bonuses, and a letter among them that is none. */
export const FLAWED_SET = sample('packages/arkanoid/samples/lbreakout-1.txt')
  .toString()
  .replace(/(Bonus:[^]*?)5/, '$1X');

export const screen = (page) => page.locator('.field-canvas');
export const stat = (page, name) => page.locator(`#stat-${name}`);

/** Opens the page with frames that come only when asked for, and notes what its canvas shows. */
export async function openStill(page, query = 'seed=1') {
  await page.addInitScript(() => {
    const waiting = new Map();
    let now = 0;
    let lastId = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.frame = (ticks) => {
      now += (ticks * 1000) / 60;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    };

    const pen = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = pen;
    pen.clearRect = function (...area) {
      this.canvas.written = [];
      clearRect.apply(this, area);
    };
    pen.fillText = function (text, x, y, ...rest) {
      const at = this.getTransform().transformPoint({ x, y });
      const { width, height, written } = this.canvas;
      written?.push({ text, x: at.x / width, y: at.y / height, align: this.textAlign });
      fillText.call(this, text, x, y, ...rest);
    };
  });
  await page.goto(`arkanoid.html?${query}`);
}

/** Presses a button that sets time going, and gives the loop the frame that it counts from. */
export async function begin(page, name = 'START GAME') {
  await button(page, name).click();
  await pass(page, 0);
}

/** Lets time pass, in frames of `ticksAFrame`. */
export function pass(page, ticks, ticksAFrame = TICKS_A_FRAME) {
  return page.evaluate(
    ([total, size]) => {
      window.frame(0);
      for (let left = total; left > 0; left -= size) window.frame(Math.min(left, size));
    },
    [ticks, ticksAFrame],
  );
}

/** The texts on the canvas, placed by shares of its size. */
export const written = (page) =>
  screen(page).evaluate((canvas) => (window.frame(0), canvas.written));

/** Where the paddle is drawn: its two ends, in the field's pixels. */
export function paddleOnScreen(page) {
  return screen(page).evaluate((canvas, { width, paddleTop }) => {
    const scale = canvas.width / width;
    const line = Math.round((paddleTop + 6) * scale);
    const { data } = canvas.getContext('2d').getImageData(0, line, canvas.width, 1);
    const bright = [...data.filter((_, i) => i % 4 === 0)].map((red) => red > 200);
    return [bright.indexOf(true) / scale, (bright.lastIndexOf(true) + 1) / scale];
  }, FIELD);
}

/**
 * Works out a winning game for a hand on the mouse, which points at whole pixels and moves once a
 * frame. It gives those moves, and the game and events that they make.
 */
export function planWin(options) {
  let state = step(initialize(options), { type: 'fire' });
  const moves = [];
  const events = [];
  while (state.status === 'playing') {
    const x = Math.round(autopilot(view(state)).x ?? state.paddle.x);
    const next = transition(step(state, { type: 'aim', x }), {
      type: 'tick',
      count: TICKS_A_FRAME,
    });
    moves.push(x);
    events.push(...next.events);
    state = next.state;
  }
  return { moves, events, state };
}

export function playMoves(page, moves) {
  return screen(page).evaluate(
    (canvas, [targets, fieldWidth, ticks]) => {
      const { left, width } = canvas.getBoundingClientRect();
      for (const x of targets) {
        const clientX = left + (x / fieldWidth) * width;
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, bubbles: true }));
        window.frame(ticks);
      }
    },
    [moves, FIELD.width, TICKS_A_FRAME],
  );
}

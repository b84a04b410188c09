// @vitest-environment happy-dom
import { engine } from '@recreo/tetris';
import { act, createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, it, vi } from 'vitest';
import { useGame } from './index';

let game;

function Clock() {
  game = useGame(engine, { seed: 3 });
  return `${game.phase} ${game.view.active.piece} ${game.view.ticks}`;
}

afterEach(() => vi.useRealTimers());

it('runs a real-time game in strict mode, and stops when it is unmounted', () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.useFakeTimers();
  const parent = document.createElement('div');
  const root = createRoot(parent);
  act(() => root.render(createElement(StrictMode, {}, createElement(Clock))));
  expect(parent.textContent).toBe('ready T 0');

  act(() => game.play());
  // The first frame only starts the clock.
  act(() => vi.advanceTimersByTime(16 + 400));
  act(() => game.dispatch({ type: 'hardDrop' }));
  expect(parent.textContent).toBe('playing S 24');

  act(() => root.unmount());
  expect(vi.getTimerCount()).toBe(0);
});

it('renders on a server', () => {
  expect(renderToString(createElement(Clock))).toBe('ready T 0');
});

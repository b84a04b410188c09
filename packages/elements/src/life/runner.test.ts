// @vitest-environment happy-dom
import { CLASSICS, engine, population } from '@recreo/life';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onCleanup, scope } from '../authoring/scope';
import { signal } from '../authoring';
import { createController } from '../controller';
import { createRunner } from './runner';
import { deferTicks } from './timeline';
import LifeWorker from './worker?worker&inline';

vi.mock('./worker?worker&inline', async () => {
  const { fakeWorker } = await import('../workers/worker.fixture');
  const load = () => vi.resetModules() && vi.importActual('./worker');
  return { default: fakeWorker(load) };
});

const GLIDER = { pattern: CLASSICS.glider };

/** A runner without an element, at ten generations a second. It has shown its first scene. */
async function setUp(worker, options = GLIDER) {
  const controller = createController(deferTicks(engine), options, {
    clock: () => 'real-time',
    ticksPerSecond: 10,
  });
  const config = signal({ worker });
  const emit = vi.fn();
  const onChange = (listener) => onCleanup(controller.subscribe(listener));
  let runner;
  const end = scope(
    () =>
      (runner = createRunner(
        { controller, config: () => config.value, onChange, emit },
        () => import('./worker?worker&inline'),
      )),
  );
  onTestFinished(end);
  const shows = (view) =>
    vi.waitFor(() => expect(runner.scene()?.view).toMatchObject(view), 60_000);
  await shows({ generation: '0' });
  return { controller, config, emit, runner, shows, end };
}

describe.each([
  ['on the page’s thread', false],
  ['in a worker', true],
])('%s', (_, worker) => {
  it('plays the generations that come due, and records them once they are shown', async () => {
    const { controller, emit, shows } = await setUp(worker);
    controller.play();
    controller.advance(100);
    expect(controller.session.move).toBe(0);
    await shows({ generation: '1' });
    expect(controller.session.move).toBe(1);
    expect(emit).toHaveBeenLastCalledWith('frame', controller.view);
  });

  it('holds on the generation shown when it is paused with a request under way', async () => {
    const { controller, runner } = await setUp(worker);
    controller.play();
    controller.advance(100);
    controller.pause();
    runner.setViewport({ x: 0n, y: 0n, width: 3, height: 3, scale: 1 });
    await vi.waitFor(() => expect(runner.scene().picture?.pixels.join('')).toBe('010001111'));
    expect(controller.session.move).toBe(0);
  });

  it('follows a long tick, an edit and an undo', async () => {
    const { controller, shows } = await setUp(worker, { pattern: CLASSICS.gosperGun });
    controller.dispatch({ type: 'tick', count: 2 ** 30 });
    await shows({ population: '178957021' });
    controller.dispatch({ type: 'set', cells: [{ x: -50, y: 0 }] });
    await shows({ population: '178957022' });
    controller.undo();
    await shows({ population: '178957021' });
    expect(population(controller.session.state)).toBe(178_957_021n);
  });

  it('shows a new game, and not the answer that the last was waiting for', async () => {
    const { controller, emit, shows } = await setUp(worker);
    emit.mockClear();
    controller.dispatch({ type: 'tick', count: 4 });
    controller.restart({ pattern: '3o!' });
    await shows({ population: '3' });
    expect(emit.mock.calls.map(([, view]) => view.population)).toEqual(['3']);
  });

  it('pauses and tells of a GameError once, and goes on with another game', async () => {
    const pattern = `${'2ob'.repeat(500)}4$`
      .repeat(300)
      .replace(/b/g, (_, at) => `${1 + (at % 97)}b`);
    const { controller, emit, shows } = await setUp(worker, { pattern, maxMemory: 1 });
    controller.play();
    controller.advance(100);
    const errors = () => emit.mock.calls.filter(([name]) => name === 'error');
    await vi.waitFor(() => expect(controller.phase).toBe('ready'), 60_000);
    controller.restart(GLIDER);
    await shows({ population: '5' });
    expect(errors()).toMatchObject([['error', { name: 'GameError', code: 'over-budget' }]]);
  });
});

it('ends its worker when that is turned off, or the view is removed', async () => {
  const { controller, config, shows, end } = await setUp(true);
  controller.dispatch({ type: 'tick', count: 8 });
  config.value = { worker: false };
  await shows({ generation: '8' });
  expect(LifeWorker.running.size).toBe(0);

  config.value = { worker: true };
  controller.dispatch({ type: 'tick' });
  await shows({ generation: '9' });
  expect(LifeWorker.running.size).toBe(1);
  end();
  await vi.waitFor(() => expect(LifeWorker.running.size).toBe(0));
});

// Memory runs out at each place in turn where it is asked for. Nothing but `over-budget` may come of
// that, and every state from before must still give the right answers.
import { afterEach, describe, expect, it, vi } from 'vitest';

/** Smaller arrays are part of any object, and a program that cannot get one is lost anyway. */
const SMALL_ARRAY = 1024;

/** Tiles cannot reach so far, so with this block a pattern runs on HashLife alone. */
const FAR_BLOCK = { type: 'place', pattern: '2o$2o!', x: 2 ** 40, y: 0 };

const tick = (count) => ({ type: 'tick', count });

let isRefused = () => false;

function request(pages?) {
  if (isRefused(pages)) throw new RangeError('There is no more memory.');
}

/** Each puts one kind of request through `request`. */
const RESOURCES = {
  'growing a WebAssembly memory'() {
    const { grow } = WebAssembly.Memory.prototype;
    vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(function (pages) {
      if (pages > 0) request(this.buffer.byteLength / 65_536 + pages);
      return grow.call(this, pages);
    });
  },
  'making a WebAssembly memory'() {
    const { Memory } = WebAssembly;
    vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (size) {
      request();
      return new Memory(size);
    });
  },
  'making an array'() {
    for (const type of [Int32Array, Uint8Array, Float64Array]) {
      const construct = (_, given) => {
        if (typeof given[0] === 'number' && given[0] > SMALL_ARRAY) request();
        return new type(...given);
      };
      vi.stubGlobal(type.name, new Proxy(type, { construct }));
    }
  },
  'making an array, without WebAssembly'() {
    vi.stubGlobal('WebAssembly', undefined);
    RESOURCES['making an array']();
  },
};

afterEach(() => {
  isRefused = () => false;
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** The package with nothing compiled or kept, so that each run asks for the same memory. */
async function loadLife() {
  vi.resetModules();
  return import('./index');
}

const reference = await loadLife();
const soup = (side) => ({
  cells: reference.toPattern(reference.initialize({ width: side, height: side, seed: 1 })).cells,
});
const placeSoup = (side) => ({ type: 'place', pattern: soup(side), x: -99, y: -99 });

const GAMES = {
  'a grid': [{ pattern: soup(40), width: 300, height: 200 }, tick(3), placeSoup(99), tick(2)],
  tiles: [{ pattern: 'o!', rule: 'B1/S' }, tick(3), tick(200), tick(2), tick(120), tick(1)],
  HashLife: [{ pattern: soup(20) }, FAR_BLOCK, tick(64), placeSoup(150), tick(8), tick(1)],
};

describe.each(Object.keys(RESOURCES))('when %s fails', (resource) => {
  it.each(Object.keys(GAMES))('the states on %s stay whole', { timeout: 120_000 }, async (game) => {
    const [options, ...actions] = GAMES[game];
    const cellsOf = (life, state) => life.toPattern(state).cells;
    const answersOf = (life, state) => [
      cellsOf(life, state),
      cellsOf(life, life.step(state, tick(1))),
    ];
    const wanted = [reference.initialize(options)];
    for (const action of actions) wanted.push(reference.step(wanted.at(-1), action));
    const expected = wanted.map((state) => answersOf(reference, state));
    RESOURCES[resource]();

    let granted = 0;
    for (let requests = Infinity; granted < requests; granted++) {
      const life = await loadLife();
      const states = [];
      requests = 0;
      isRefused = () => ++requests > granted;
      try {
        states.push(life.initialize(options));
        for (const action of actions) states.push(life.step(states.at(-1), action));
      } catch (error) {
        expect(error).toMatchObject({ name: 'GameError', code: 'over-budget' });
        expect(resource).not.toBe('making a WebAssembly memory');
      }
      // Reading needs no more of WebAssembly.
      if (resource.endsWith('memory')) {
        states.forEach((state, i) => expect(cellsOf(life, state)).toBe(expected[i][0]));
      }
      requests = requests > granted ? Infinity : 0;
      isRefused = () => false;
      states.forEach((state, i) => expect(answersOf(life, state)).toEqual(expected[i]));
    }
    expect(granted).toBeGreaterThan(1);
  });
});

it('runs on from states whose WebAssembly memory was given up and cannot be had again', async () => {
  RESOURCES['making a WebAssembly memory']();
  const { CLASSICS, initialize, population, step } = await loadLife();
  const guns = Array.from({ length: 6 }, () =>
    step(initialize({ pattern: CLASSICS.gosperGun }), tick(2 ** 29)),
  );
  const boards = [{}, { width: 64, height: 64 }].map((grid) => {
    const earlier = step(initialize({ pattern: CLASSICS.diehard, ...grid }), tick(129));
    step(earlier, tick(1));
    return earlier;
  });
  for (let count = 0; count <= 8; count++)
    step(initialize({ pattern: '3o!', rule: `B4/S${count}` }), tick(1));

  isRefused = () => true;
  expect(population(step(guns[0], tick(2 ** 29)))).toBe(178_957_021n);
  // The diehard's last two cells die in generation 130.
  for (const state of boards)
    expect([state, step(state, tick(1))].map(population)).toEqual([2n, 0n]);
});

it('runs on from a state whose pool a later one has filled', async () => {
  RESOURCES['growing a WebAssembly memory']();
  const { CLASSICS, initialize, population, step } = await loadLife();
  const glider = [FAR_BLOCK, tick(4)].reduce(step, initialize({ pattern: CLASSICS.glider }));
  isRefused = (pages) => pages > 8;
  expect(() => step(glider, placeSoup(1500))).toThrow(/^Out of memory/);
  expect(population(step(glider, tick(1000)))).toBe(9n);
});

import { engine } from '@recreo/samegame';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEnvironment } from '../env';
import { rasterize } from './raster';

const color = '#ffffff';

/** The red of each pixel of white shapes on black. */
function paint(shapes, width, height, scale = 1) {
  const bytes = rasterize(
    { width, height, background: '#000000', shapes },
    width * scale,
    height * scale,
  );
  return [...bytes.filter((_, i) => i % 3 === 0)];
}

const areaOf = (shape, scale) =>
  paint([shape], 40, 40, scale).reduce((sum, red) => sum + red / 255, 0) / (scale * scale);

it('shares an edge between pixels, and mixes a clear colour with what is under it', () => {
  expect(paint([{ type: 'rect', x: 0.5, y: 0, width: 1.75, height: 1, color }], 4, 1)).toEqual([
    127, 255, 63, 0,
  ]);
  const veil = { type: 'rect', x: -5, y: -5, width: 20, height: 20, color: '#0000ff80' };
  expect([
    ...rasterize({ width: 1, height: 1, background: '#ff0000', shapes: [veil] }, 1, 1),
  ]).toEqual([126, 0, 128]);
});

it('keeps the proportions, and moves a group', () => {
  const shapes = [
    {
      type: 'group',
      x: 1,
      y: 0,
      shapes: [{ type: 'rect', x: 0, y: 0, width: 1, height: 1, color }],
    },
  ];
  const bytes = rasterize({ width: 2, height: 1, background: '#000000', shapes }, 4, 1);
  expect([...bytes.filter((_, i) => i % 3 === 0)]).toEqual([0, 0, 255, 0]);
});

it('covers the area of each shape, wherever it lies and at any scale', () => {
  const between = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
  const covers = (x, y, size, scale) => {
    const areas = [
      [{ type: 'circle', x, y, radius: size }, Math.PI * size * size],
      [
        { type: 'rect', x, y, width: 2 * size, height: size, radius: 2 },
        2 * size * size - 4 * (4 - Math.PI),
      ],
      [{ type: 'polygon', points: [x, y, x + 2 * size, y + 3, x, y + size] }, size * size],
      [
        { type: 'line', points: [x, y, x + 6, y + 8], width: size },
        10 * size + (Math.PI * size * size) / 4,
      ],
    ];
    for (const [shape, area] of areas) {
      expect(areaOf({ ...shape, color }, scale) / area, shape.type).toBeCloseTo(1, 1);
    }
  };
  const property = fc.property(
    between(12, 18),
    between(12, 18),
    between(6, 10),
    fc.constantFrom(1, 3),
    covers,
  );
  fc.assert(property, { numRuns: 20, seed: 1 });
});

it('writes text from its left, its middle or its right', () => {
  const rows = (x, align) =>
    paint([{ type: 'text', x, y: 3.5, size: 7, text: 't', align, color }], 5, 7)
      .map((red) => (red > 127 ? '#' : '.'))
      .join('')
      .match(/.{5}/g);
  expect(rows(2.5, 'center')).toEqual(['#####', ...Array(6).fill('..#..')]);
  expect([rows(0.2, 'left'), rows(4.8, 'right')]).toEqual([
    rows(2.5, 'center'),
    rows(2.5, 'center'),
  ]);
});

describe("an environment's frames", () => {
  const encoding = {
    parts: [{ name: 'tiles', shape: [2], low: 0, high: 1 }],
    observe: ({ board }) => [...board[0]].map((tile) => tile === 'A'),
    actions: [{ type: 'removeLargest' }],
  };
  function start(game, board) {
    const env = createEnvironment({ game, options: { board } });
    env.reset(1);
    return env;
  }
  function colorAt(env, x, y) {
    const at = 3 * (y * env.spec.frame.width + x);
    return Buffer.from(env.render().subarray(at, at + 3)).toString('hex');
  }
  const own = (draw) => start({ engine, fixedBy: 'board', encoding, draw }, ['AB']);

  it('show the tiles in their colours', () => {
    const env = start('samegame', ['AB']);
    const middle = env.spec.frame.width / 2;
    expect([colorAt(env, middle - 4, 62), colorAt(env, middle + 4, 62)]).toEqual([
      'f0624d',
      'f9c440',
    ]);
  });

  it('show the observation of a game that does not draw', () => {
    expect([colorAt(own(), 22, 50), colorAt(own(), 62, 50)]).toEqual(['f9c440', '22223c']);
  });

  it("show a game's own picture, scaled down if it is large", () => {
    const env = own(() => ({ width: 3000, height: 5, background: '#010203', shapes: [] }));
    expect([env.spec.frame, colorAt(env, 0, 0)]).toEqual([{ width: 1024, height: 2 }, '010203']);
    expect(() => env.render(0, { width: 5000, height: 1 })).toThrow('from 1 to 4096');
  });

  it.each([
    [{ type: 'star' }, 'at "shapes.0.type"'],
    [{ type: 'circle', x: 1, y: 1, color }, 'at "shapes.0.radius"'],
    [{ type: 'circle', x: 1, y: 1, radius: 1, color: 'red' }, '#rrggbb or #rrggbbaa, not "red"'],
  ])('refuse the shape %j', (shape, message) => {
    expect(() => own(() => ({ width: 9, height: 9, shapes: [shape] })).render()).toThrow(message);
  });
});

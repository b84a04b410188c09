/** Some classic patterns of B3/S23, as RLE for the `pattern` option and the `place` action. */
export const CLASSICS = {
  /** Moves a cell down and right every 4 generations. */
  glider: 'bo$2bo$3o!',
  /** The lightweight spaceship: two cells to the left every 4 generations. */
  spaceship: 'bo2bo$o$o3bo$4o!',
  /** Repeats every 3 generations. */
  pulsar:
    '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!',
  /** Repeats every 15 generations. */
  pentadecathlon: '2bo4bo$2ob4ob2o$2bo4bo!',
  /** Five cells that take 1,103 generations to settle. */
  rPentomino: 'b2o$2o$bo!',
  /** Seven cells that take 5,206 generations to settle. */
  acorn: 'bo$3bo$2o2b3o!',
  /** Seven cells that vanish after 130 generations. */
  diehard: '6bo$2o$bo3b3o!',
  /** Bill Gosper's gun, which fires a glider every 30 generations. */
  gosperGun:
    '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
} as const;

import { createRandom } from '@recreo/core';

/** A variant with each field drawn from the whole of its range, or left out. */
export function randomVariant(seed) {
  const random = createRandom(`variant ${seed}`);
  const { int, pick } = random;
  const list = (length, make) => Array.from({ length }, make);
  const numbers = (length, bound) => list(length, () => int(bound));
  const shifts = () => list(4, () => [[0, 0], ...list(int(16), () => [int(9) - 4, int(9) - 4])]);
  const turns = () => ({ clockwise: shifts(), anticlockwise: shifts(), half: shifts() });
  const fields = {
    columns: pick([4, 5, 7, 12, 30, 40]),
    rows: pick([4, 6, 11, 24, 40, 60]),
    spawn: pick(['inside', 'above']),
    preview: int(8),
    hold: int(2) === 0,
    kicks: pick(['none', 'classic', 'srs', 'srs+', { I: turns(), JLSTZ: turns() }]),
    halfTurns: int(3) > 0,
    spins: pick(['none', 't', 'all']),
    gravity: pick([null, [0.01], [3600], list(3, () => 0.01 + 20 * random.float())]),
    gravityLocks: int(2) === 0,
    lockDelay: pick([null, 1, 7, 3600]),
    restarts: pick([null, 0, 2, 1000]),
    lines: numbers(5, 1000),
    softDrop: int(5),
    hardDrop: int(5),
    bonuses: pick([null, { backToBack: 1.3, combo: 7, mini: numbers(5, 1000) }]),
    attack: { plain: numbers(5, 12), combo: numbers(3, 3) },
    garbage: int(2) === 0,
    goal: pick([null, { lines: 1 + int(3) }, { ticks: 1 + int(500) }, { lines: 2, ticks: 900 }]),
  };
  return Object.fromEntries(Object.entries(fields).filter(() => int(3) > 0));
}

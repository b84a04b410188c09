import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { guideline, toXY } from '../game.fixture';
import { PIECES, step, transition } from '../index';
import { perft, placements } from './index';
import { countPlainly, createFastCounter } from './perft';
import { plainPerft, plainPlacements, toGrid } from './plain-search.fixture';

/** Boards of every height up to the top, from sparse to dense, full of overhangs and caves. */
const BOARDS = Array.from({ length: 60 }, (_, seed) => {
  const random = createRandom(seed);
  const density = 15 + random.int(40);
  return Array.from({ length: 1 + (seed % 20) }, () => {
    const cells = Array.from({ length: 10 }, () => (random.int(100) < density ? '#' : '.'));
    return cells.with(random.int(10), '.').join('');
  });
});

const asText = (places) => places.map((cells) => cells.map(String).sort().join(' ')).sort();

/** Whether the engine accepts each action, and locks the piece on its cells at the last. */
function isPlayable(start, { cells, actions }) {
  let state = start;
  for (const action of actions.slice(0, -1)) {
    const next = step(state, action);
    if (next === state || next.board !== start.board) return false;
    state = next;
  }
  const [drop, locked] = transition(state, actions.at(-1)).events;
  return drop.type === 'hardDropped' && String(toXY(locked.cells)) === String(toXY(cells));
}

describe.each(PIECES)('the placements of the %s', (piece) => {
  it('are those of the plain search, by routes that the engine plays', () => {
    for (const board of BOARDS) {
      const found = placements(board, piece);
      const expected = asText(plainPlacements(toGrid(board), piece));
      expect(asText(found.map(({ cells }) => toXY(cells)))).toEqual(expected);
      const start = guideline({ board, queue: piece });
      expect(found.filter((placement) => !isPlayable(start, placement))).toEqual([]);
    }
  });

  it('are as many by the move generator in WebAssembly', () => {
    const count = createFastCounter();
    for (const board of BOARDS) {
      expect(count(board, piece)).toBe(plainPlacements(toGrid(board), piece).length);
    }
  });
});

describe('placements', () => {
  it('count equal cells once', () => {
    expect(PIECES.map((piece) => placements([], piece).length)).toEqual([
      17, 9, 34, 17, 17, 34, 34,
    ]);
  });

  it('take the fewest moves', () => {
    const routes = placements([], 'O').map(({ actions }) => actions.length);
    expect(routes).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5]);
  });

  it('take a longer way through a maze where the shortest runs out of lock restarts', () => {
    // prettier-ignore
    const board = [
      '#...###.#.',
      '.#..#....#',
      '.#..#.....',
      '##...##..#',
      '#.........',
      '#.##..##..',
      '#.#.......',
      '##....#..#',
    ];
    const found = placements(board, 'J');
    expect(found).toHaveLength(plainPlacements(toGrid(board), 'J').length);
    const start = guideline({ board, queue: 'J' });
    expect(found.filter((placement) => !isPlayable(start, placement))).toEqual([]);
  });

  it('are none for a piece that does not fit on the top row', () => {
    expect(placements(Array(20).fill('....#.....'), 'T')).toEqual([]);
    expect(placements(Array(22).fill('....#.....'), 'T')).toEqual([]);
  });

  it('refuse a bad board or piece', () => {
    expect(() => placements(['#'], 'T')).toThrow('Row 1 must be');
    expect(() => placements([], 't')).toThrow('piece must be one of');
  });
});

describe('perft', () => {
  // The counts of Cobra Movegen. The deeper ones depend on rows being cleared.
  it.each([
    ['', 1],
    ['IOLJ', 188_374],
    ['TIOL', 201_082],
    ['SZTIO', 1_863_501],
    ['IIIII', 1_725_571],
  ])('of %j is %i', (queue, count) => {
    expect(perft(queue)).toBe(count);
  });

  it.each(['ZST', 'IIOO'])('of %s agrees with the plain search', (queue) => {
    expect(perft(queue)).toBe(plainPerft(queue));
  });

  it.each(['IT', 'LS'])(
    'of %s clears rows that are apart, with or without WebAssembly',
    (queue) => {
      const board = ['##........', '#########.', '#.#.#.#.#.', '#########.', '#########.'];
      const expected = plainPerft(queue, toGrid(board));
      expect([createFastCounter()(board, queue), countPlainly(board, queue)]).toEqual([
        expected,
        expected,
      ]);
    },
  );

  it('refuses a bad queue, and one that would never finish', () => {
    expect(() => perft('IX')).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
    expect(() => perft('T'.repeat(11))).toThrow(expect.objectContaining({ code: 'too-large' }));
  });
});

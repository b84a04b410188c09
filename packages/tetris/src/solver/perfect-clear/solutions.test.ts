import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { perfectClearPuzzle, perfectClears } from '..';
import { initialize, status, step, VARIANTS } from '../..';
import { formatFumen, parseFumenGame } from '../../fumen';
import { plainClears } from './plain-clears.fixture';

function play({ board, queue, held, variant }, { placements }) {
  const start = initialize({ seed: 1, rules: 'guideline', board, queue, held, variant });
  return placements.flatMap(({ actions }) => actions).reduce(step, start);
}

const pictures = (options) => perfectClears(options).map(({ board }) => board.join(' '));

/** Twelve empty cells in a well of four by four, with its holes and overhangs. */
const wells = fc
  .tuple(fc.subarray([...Array(12).keys()], { minLength: 4, maxLength: 4 }), fc.nat(6))
  .map(([filled, left]) =>
    [3, 2, 1, 0].map((y) => {
      const well = [0, 1, 2, 3].map((x) => (filled.includes(4 * y + x) ? '#' : '.')).join('');
      return ('#'.repeat(left) + well).padEnd(10, '#');
    }),
  )
  .filter((board) => board.every((row) => row.includes('.')));

const queues = fc.string({ unit: fc.constantFrom(...'IOTSZJL'), minLength: 3, maxLength: 4 });

describe('perfectClears', () => {
  it('gives the keys of each piece, with a hold where one is needed', () => {
    const board = ['#######...', '#########.'];
    const [{ placements, ...way }, ...others] = perfectClears({ board, queue: 'OJ' });
    expect([way.board, others]).toEqual([['#######JJJ', '#########J'], []]);
    expect(placements).toMatchObject([{ pose: { piece: 'J', rotation: 2 } }]);
    expect(placements[0].keys.toSorted()).toEqual(
      ['hold', 'rotateCw', 'rotateCw', 'dasRight', 'hardDrop'].toSorted(),
    );
    expect(pictures({ board, queue: 'OJ', variant: { hold: false } })).toEqual([]);
    expect(pictures({ board, queue: 'O', held: 'J' })).toEqual([way.board.join(' ')]);
  });

  it('shows a piece split by a row that was cleared before it came', () => {
    const board = ['....######', '...#######', '.#########'];
    // The first T fills the middle row. The second has cells both above and below it.
    const variant = { hold: false };
    expect(pictures({ board, queue: 'TT', variant })).toEqual(['TTTT###### TTT####### T#########']);
  });

  it.each([
    ['SRS', {}],
    ['no hold', { hold: false }],
    ['SRS+ and half turns', VARIANTS.modern],
    ['no kicks', { kicks: 'none' }],
  ])('finds the ways that playing every move finds, under %s', (_, variant) => {
    let ways = 0;
    const agrees = fc.property(wells, fc.array(queues, { minLength: 20 }), (board, deals) => {
      // Few queues clear a well at all.
      const queue =
        deals.find((queue) => pictures({ board, queue, variant }).length > 0) ?? deals[0];
      const options = { board, queue, variant, lines: 4 };
      const found = perfectClears(options);
      expect(found).toHaveLength(plainClears(options).size);
      for (const way of found) expect(play(options, way).board).toEqual([]);
      ways += found.length;
    });
    fc.assert(agrees, { seed: 1, numRuns: 40 });
    expect(ways).toBeGreaterThan(10);
  });

  it("clears with a variant's own pieces and width", () => {
    // Dominoes tile two rows of four in five ways, and each can be built from the floor up.
    const variant = { pieces: { D: ['##', '..'] }, columns: 4 };
    const options = { queue: 'DDDD', lines: 2, variant };
    const ways = perfectClears(options);
    expect(ways).toHaveLength(5);
    for (const way of ways) expect(play(options, way).lines).toBe(2);
  });

  it('gives keys and a fumen that clear four lines, whatever comes after the queue', () => {
    const deals = fc.shuffledSubarray([...'IOTSZJL'], { minLength: 7 });
    const clears = fc.property(deals, deals, fc.boolean(), (first, second, startsHeld) => {
      const [held, ...rest] = [...first, ...second].slice(0, startsHeld ? 10 : 11);
      const options = startsHeld ? { held, queue: rest.join('') } : { queue: held + rest.join('') };
      for (const way of perfectClears({ ...options, limit: 2 })) {
        for (const variant of [{}, { finiteQueue: true }]) {
          expect(play({ ...options, variant }, way)).toMatchObject({ board: [], lines: 4 });
        }
        const game = parseFumenGame(formatFumen(way.placements));
        const end = game.actions.reduce(step, initialize(game.options));
        expect(end).toMatchObject({ board: [], lines: 4 });
      }
    });
    fc.assert(clears, { seed: 2, numRuns: 8 });
  });

  it('gives each way in exactly one shard', () => {
    const options = { board: Array(4).fill('#####.....'), queue: 'TILJOS' };
    const parts = [1, 2, 3].map((index) => pictures({ ...options, shard: { index, count: 3 } }));
    expect(parts.every((part) => part.length > 0)).toBe(true);
    expect(parts.flat().sort()).toEqual(pictures(options).sort());
  });

  it('reports its progress, and is cancelled by an error from there', () => {
    const seen = [];
    const onProgress = (done) => {
      if (seen.push(done) === 3) throw new Error('Enough');
    };
    const options = { queue: 'SZSZSZSZOTILJOTI', lines: 6, limit: 100_000, onProgress };
    expect(() => perfectClears(options)).toThrow('Enough');
    expect(seen).toEqual(seen.toSorted());
  });

  it.each([
    [{ queue: 'IOT', lines: 4 }, 'impossible', /takes 10 pieces, and there are only 3/],
    [{ queue: 'IOT', board: ['#.........'] }, 'impossible', /cannot fill the 39 empty cells/],
    [{ queue: 'IOT', board: ['##........', '##........'], lines: 1 }, 'impossible', /2 rows high/],
    [{ queue: 'I'.repeat(20), lines: 8 }, 'too-large', /takes 20 pieces/],
    [{ queue: 'I', lines: 11 }, 'too-large', /lines/],
    [{ queue: 'I', variant: { columns: 32 } }, 'too-large', /30 columns/],
    [{ queue: 'IIIII', variant: { rows: 5 } }, 'unsupported', /no room to turn/],
    [{ queue: 'A', variant: { pieces: { A: ['#'], B: ['##', '..'] } } }, 'unsupported', /the A/],
    [{ queue: 'A', variant: { pieces: { A: ['#..', '...', '#..'] } } }, 'unsupported', /empty row/],
    [{ queue: 'IXT' }, 'invalid-options', /queue/],
    [{ queue: 'IIIII', held: 'T', variant: { hold: false } }, 'invalid-options', /held/],
    [{ queue: 'IIIII', onProgress: 1 }, 'invalid-options', /onProgress/],
    [{ queue: 'IIIII', shard: { index: 0, count: 2 } }, 'invalid-options', /shard.index/],
  ])('refuses %j', (options, code, message) => {
    expect(() => perfectClears(options)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

describe('perfectClearPuzzle', () => {
  it('deals the same puzzle for a seed in every release', () => {
    expect(perfectClearPuzzle({ seed: 1 })).toMatchObject({
      board: ['........ZJ', '....LLLZZJ', 'OO..LSSZJJ', 'OO..SSIIII'],
      queue: 'TIOLS',
    });
  });

  it.each([4, 6, 10])('deals puzzles of %i pieces that can be won', (pieces) => {
    for (const seed of [1, 2, 3]) {
      const options = perfectClearPuzzle({ seed, pieces });
      const { board, queue } = options;
      const [way] = perfectClears({ board, queue, limit: 1 });
      expect([way.placements.length, queue.length]).toEqual([pieces, pieces + 1]);
      expect(status(play(options, way))).toBe('won');
    }
  });
});

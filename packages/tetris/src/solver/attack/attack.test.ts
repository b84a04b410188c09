import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { guideline, varied } from '../../game.fixture';
import { PIECES, rulesOf, status, step, transition, view } from '../../index';
import { randomVariant } from '../../variant.fixture';
import { toColumns } from '../geometry';
import { createPlayer, placements } from '../index';
import { Kernel } from './kernel';

/** Lets the bot lock `pieces`, with `pace` ticks after each decision and `extra` in its view. */
function play(start, pieces, { strength = 6, pace = 0, extra = {}, seed = 0 } = {}) {
  const choose = createPlayer({ style: 'attack', strength })({ seed });
  const played = { state: start, decisions: [], locks: [], clears: [] };
  while (played.locks.length < pieces && status(played.state) === 'playing') {
    const moves = [choose({ ...view(played.state), ...extra }, [])].flat();
    played.decisions.push(moves.map(({ type }) => type));
    for (const action of [...moves, { type: 'tick', count: pace }]) {
      const { state, events } = transition(played.state, action);
      played.state = state;
      played.locks.push(...events.filter(({ type }) => type === 'locked'));
      played.clears.push(...events.filter(({ type }) => type === 'cleared'));
    }
  }
  return { ...played, sent: played.clears.reduce((sum, { attack }) => sum + attack, 0) };
}

/** For a T-spin double, a triple, a mini single, and a triple from the other side. */
const SLOTS = [
  ['####......', '###...####', '####.#####'],
  ['##........', '#.........', '#.########', '#..#######', '#.########'],
  ['.#########'],
  ['....##....', '.....#....', '####.#####', '###..#####', '####.#####'],
];

describe('the search', () => {
  const kernel = new Kernel();

  /** The most that each board after one placement can send, which is all that an empty network sees. */
  function searched(state) {
    kernel.setRules(rulesOf(state));
    const { board, backToBack, combo } = state;
    kernel.setRoot({ columns: toColumns(board), spare: null, backToBack, combo, incoming: 0 });
    kernel.setQueue([state.active.piece], []);
    kernel.exports.start(500, 0);
    kernel.exports.addEveryMove();
    const nodes = Array.from({ length: kernel.exports.sizeOf(0) }, (_, i) => kernel.node(0, i));
    return bestByBoard(
      nodes.map(({ columns, score }) => [columns.join(), Math.trunc(score + 0.801)]),
    );
  }

  function played(state) {
    return bestByBoard(
      placements(view(state)).map(({ actions }) => {
        const next = transition(actions.slice(0, -1).reduce(step, state), actions.at(-1));
        const cleared = next.events.find(({ type }) => type === 'cleared');
        return [toColumns(next.state.board).join(), cleared?.attack ?? 0];
      }),
    );
  }

  const bestByBoard = (pairs) => Object.fromEntries(pairs.sort((a, b) => a[1] - b[1]));

  it('finds the boards and attacks that the engine does, under any kicks and table', () => {
    let spins = 0;
    for (let seed = 0; seed < 150; seed++) {
      const { int } = createRandom(seed);
      // A slot, moved sideways or mirrored, with a few cells changed.
      const offset = int(10);
      const mirrors = int(2) === 0;
      const board = SLOTS[int(SLOTS.length)].map((row) => {
        const cells = Array.from(row.slice(offset) + row.slice(0, offset));
        if (int(4) === 0) cells[int(10)] = '.';
        return (mirrors ? cells.reverse() : cells).join('');
      });
      const { kicks, bonuses } = seed % 2 ? randomVariant(seed) : {};
      const attack = seed % 2 ? { mini: [0, 3, 5, 7, 9], combo: [0, 2], backToBack: 4 } : {};
      const queue = seed % 3 ? 'T' : PIECES[int(7)];
      const start = varied({ kicks, attack, bonuses, restarts: null }, { board, queue });
      const state =
        bonuses === null ? start : { ...start, combo: int(4), backToBack: int(2) === 0 };
      const expected = played(state);
      expect(searched(state), `seed ${seed}`).toEqual(expected);
      spins += placements(view(state)).some(({ spin }) => spin === 'full');
    }
    expect(spins).toBeGreaterThan(10);
  });
});

describe('the attacking bot', () => {
  it('builds T-spins and keeps back to back', () => {
    const { state, sent, locks, clears } = play(guideline(), 140);
    expect(status(state)).toBe('playing');
    expect(sent / 140).toBeGreaterThan(0.65);
    expect(locks.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(12);
    expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(10);
  });

  it('takes a perfect clear that the preview shows', () => {
    const start = guideline({ board: ['####......', '####......'], queue: 'OLLSZ' });
    expect(play(start, 3).clears.at(-1)).toMatchObject({ perfect: true });
  });

  it('digs through garbage', () => {
    const board = [2, 7, 4, 0, 8].flatMap((hole) =>
      Array(3).fill(`${'#'.repeat(hole)}.`.padEnd(10, '#')),
    );
    const { state } = play(guideline({ board }), 50);
    expect(state.board.filter((row) => row.includes('#')).length).toBeLessThan(7);
  });

  it('clears at once when the garbage that waits would top it out', () => {
    const start = guideline({
      board: Array(2).fill('########..').concat(Array(10).fill('#########.')),
      queue: 'OSZSZO',
    });
    expect(play(start, 1, { extra: { incoming: [5, 4] } }).clears).toHaveLength(1);
  });

  it('makes each run of soft drops as one move, and spins while time passes', () => {
    const { decisions, locks } = play(guideline({ level: 8 }), 40, { pace: 4 });
    const lists = decisions.filter((moves) => moves.length > 1);
    expect(new Set(lists.flat())).toEqual(new Set(['softDrop']));
    expect(locks.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(2);
  });

  it.each([
    { hold: false },
    { preview: 0 },
    { preview: 7, kicks: 'srs+', halfTurns: true, spins: 'all' },
  ])('plays %j', (variant) => {
    // No stack of 80 pieces fits in the field.
    expect(status(play(varied(variant), 80, { strength: 5 }).state)).toBe('playing');
  });

  it('loses by itself at strength 1, in a way that depends on its seed alone', () => {
    const game = (seed) => play(guideline(), 400, { strength: 1, seed }).state;
    expect(status(game(1))).toBe('lost');
    expect(game(1)).toEqual(game(1));
    expect(game(2)).not.toEqual(game(1));
  });

  it('plays a hopeless game to its end', () => {
    const start = step(varied({ garbage: true }), { type: 'garbage', rows: 35, hole: 0 });
    expect(status(play(start, 20).state)).toBe('lost');
  });

  it('says that it cannot play another field', () => {
    expect(() => play(varied({ columns: 4 }), 1)).toThrow(
      expect.objectContaining({ code: 'unsupported' }),
    );
  });
});

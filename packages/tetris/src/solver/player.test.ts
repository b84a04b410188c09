import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { initialize, status, step, transition, view } from '../index';
import { createPlayer, player } from './player';

/** Lets the bot play until it has locked `pieces`, with `wait()` ticks after each move. */
function play(options, pieces, wait = () => 0, bot = player) {
  const choose = bot({ seed: 0 });
  let state = initialize({ seed: 'test', ...options });
  const moves = [];
  const clears = [];
  let refused = 0;
  while (pieces > 0 && status(state) === 'playing') {
    const move = choose(view(state), []);
    moves.push(move.type);
    if (step(state, move) === state) refused++;
    for (const action of [move, { type: 'tick', count: wait() }]) {
      const next = transition(state, action);
      state = next.state;
      pieces -= next.events.filter(({ type }) => type === 'locked').length;
      clears.push(
        ...next.events.flatMap(({ type, rows }) => (type === 'cleared' ? rows.length : [])),
      );
    }
  }
  return { state, moves, clears, refused };
}

const WELL = Array(4).fill('#########.');

describe('player', () => {
  it('takes a tetris', () => {
    expect(play({ board: WELL, queue: 'IO' }, 1).clears).toEqual([4]);
  });

  it('passes over a triple while the stack is low, and takes it when the stack is high', () => {
    const clearsOn = (rows) =>
      play({ board: ['########..', ...Array(rows).fill('#########.')], queue: 'LT' }, 1).clears;
    expect([clearsOn(4), clearsOn(14)]).toEqual([[], [3]]);
  });

  it('holds a piece that has no place', () => {
    const { moves, clears } = play({ rules: 'guideline', board: WELL, queue: 'SIOJLT' }, 1);
    expect([moves[0], clears]).toEqual(['hold', [4]]);
  });

  it('chooses by the preview', () => {
    const boardAfter = (next) => play({ board: ['##...##..#'], queue: `J${next}` }, 1).state.board;
    expect(new Set([...'IOTSZJL'].map((next) => boardAfter(next).join())).size).toBeGreaterThan(1);
  });

  it('slides under an overhang', () => {
    const { state } = play({ board: ['##......##', '......####'], queue: 'II' }, 1);
    expect(state.board).toEqual(['##......##', 'IIII..####']);
  });

  it('spins into a slot', () => {
    const board = ['####......', '###...####', '####.#####'];
    expect(play({ rules: 'guideline', board, queue: 'TOOOOO' }, 1).clears).toEqual([2]);
  });

  it.each([
    ['classic', 0.5],
    ['guideline', 0.9],
  ])('clears most rows four at a time under the %s rules', (rules, share) => {
    const { state, clears, refused } = play({ rules }, 200);
    expect([status(state), refused]).toEqual(['playing', 0]);
    expect(4 * clears.filter((rows) => rows === 4).length).toBeGreaterThan(share * state.lines);
  });

  it.each([
    ['classic', 4],
    ['guideline', 10],
  ])('lasts at the top speed of the %s rules, with %i ticks between moves', (rules, pace) => {
    const { state, refused } = play({ rules, level: 20 }, 120, () => pace);
    expect([status(state), refused]).toEqual(['playing', 0]);
  });

  it.each(['classic', 'guideline'])('lasts under the %s rules at an uneven pace', (rules) => {
    const random = createRandom('pace');
    const { state, refused } = play({ rules, level: 10 }, 80, () => random.int(5));
    expect([status(state), refused]).toEqual(['playing', 0]);
  });

  it.each(['classic', 'guideline'])('plays a hopeless %s game to its end', (rules) => {
    const board = Array.from({ length: 18 }, (_, i) => (i % 2 ? '.#.#.#.#.#' : '#.#.#.#.#.'));
    const { state } = play({ rules, board, level: 20 }, 100, () => 100);
    expect(status(state)).toBe('lost');
    expect(player({ seed: 0 })(view(state), [])).toEqual([]);
  });

  it('thinks again when it is shown another game', () => {
    const choose = player({ seed: 0 });
    const first = initialize({ seed: 1, board: WELL, queue: 'IO' });
    const move = choose(view(first), []);
    const other = step(
      initialize({ seed: 1, board: Array(4).fill('.#########'), queue: 'IO' }),
      move,
    );
    expect(choose(view(other), [])).toEqual({ type: 'left' });
  });
});

describe('player, under a variant', () => {
  function playVariant(variant, pace, rules = 'guideline') {
    const choose = player({ seed: 0 });
    let state = initialize({ seed: 'test', rules, variant });
    for (let pieces = 0; pieces < 60 && status(state) === 'playing';) {
      const { board } = state;
      state = [choose(view(state), []), { type: 'tick', count: pace }].flat().reduce(step, state);
      if (state.board !== board) pieces++;
    }
    return state;
  }

  it.each([
    [{ columns: 4, rows: 6 }, 1],
    [{ columns: 30, rows: 40, gravity: [0.05] }, 2],
    [{ preview: 0, kicks: 'none', halfTurns: true }, 3],
    [{ gravity: [0.01], lockDelay: 1 }, 1],
    [{ gravity: null, lockDelay: null }, 500],
  ])('keeps the stack low under %j, with %i ticks between moves', (variant, pace) => {
    const state = playVariant(variant, pace);
    expect(status(state)).toBe('playing');
    expect(state.board.length).toBeLessThan(10);
  });

  it('wastes no pieces on the way to a goal of lines, and plays until the time is up', () => {
    const won = playVariant({ goal: { lines: 10 } }, 0);
    expect([status(won), won.board.length < 4]).toEqual(['won', true]);
    expect(status(playVariant({ goal: { ticks: 100 } }, 7))).toBe('ended');
  });

  it('digs into a stack that is taller than the part that it looks at', () => {
    const board = Array.from({ length: 45 }, (_, i) => (i % 4 < 2 ? '..########' : '########..'));
    const { state } = play({ rules: 'guideline', variant: { rows: 60 }, board }, 50);
    expect(state.board.length).toBeLessThan(40);
  });
});

describe('createPlayer', () => {
  it('is `player` by default, and plays otherwise with another beam', () => {
    const moves = (bot) => play({ rules: 'guideline' }, 30, undefined, bot).moves;
    expect(moves(createPlayer())).toEqual(moves(player));
    expect(moves(createPlayer({ beamWidth: 1 }))).not.toEqual(moves(player));
  });

  it.each([
    [{ beamWidth: 0 }, 'invalid-options'],
    [{ beamWidth: 1001 }, 'too-large'],
    [{ style: 'sprint' }, 'invalid-options'],
    [{ strength: 3 }, 'invalid-options'],
    [{ style: 'attack', beamWidth: 3 }, 'invalid-options'],
    [{ style: 'attack', strength: 11 }, 'invalid-options'],
    [{ depth: 2 }, 'invalid-options'],
  ])('refuses %j', (settings, code) => {
    expect(() => createPlayer(settings)).toThrow(expect.objectContaining({ code }));
  });
});

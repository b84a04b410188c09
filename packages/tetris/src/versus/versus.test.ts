import { createSession, dispatch, toReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { describe, expect, it } from 'vitest';
import { guideline, varied, withCode } from '../game.fixture';
import { player } from '../solver/player';
import { randomVariant } from '../variant.fixture';
import * as versus from './index';

const { actions, engine, forSide, initialize, status, step, toText, transition, view } = versus;
const drop = (player) => ({ type: 'hardDrop', player });
const WELL = ['#.........', ...Array(4).fill('#####.####')];

/** A match with some of each side's fields replaced. */
function arranged(first, second = {}, variant = undefined) {
  const match = initialize({ seed: 1, variant });
  return {
    ...match,
    players: [first, second].map((side, i) => ({ ...match.players[i], ...side })),
  };
}

/** A game whose next hard drop clears four lines. */
function tetrisReady() {
  const game = guideline({ queue: 'IOO', board: WELL });
  return { ...game, active: { ...game.active, rotation: 1, lowest: 2 } };
}

describe('a match', () => {
  it.each([...Array(6).keys()])('keeps the engine contract, drawn from seed %i', (seed) => {
    const options = () => (seed === 0 ? { seed } : { seed, variant: randomVariant(seed) });
    checkEngine(engine, { options, seed, games: 1, moves: 60, isolation: seed < 2 });
  });

  it('deals both players the pieces of a game with its seed', () => {
    const { players } = step(step(initialize({ seed: 1 }), drop(1)), { type: 'tick', count: 5 });
    expect(players[0].game).toMatchObject({ queue: guideline().queue, ticks: 5, board: [] });
    expect(players[1].game).toMatchObject({ active: { piece: guideline().queue[0] }, ticks: 5 });
  });

  it('returns the same state for a move that is refused', () => {
    const held = step(initialize({ seed: 1 }), { type: 'hold', player: 1 });
    expect(transition(held, { type: 'hold', player: 1 })).toEqual({ state: held, events: [] });
    expect(step(held, { type: 'hold', player: 1 })).toBe(held);
  });

  it.each([
    { type: 'left' },
    { type: 'left', player: 2 },
    { type: 'rotate180', player: 0 },
    { type: 'garbage', player: 1, rows: 9, hole: 0 },
  ])('takes %j for misuse', (action) => {
    const match = initialize({ seed: 1, variant: { garbage: true } });
    expect(() => step(match, action)).toThrow(withCode('invalid-action'));
  });

  it('takes no options but a seed and a variant', () => {
    expect(() => initialize({ seed: 1, queue: 'IIII' })).toThrow(withCode('invalid-options'));
  });
});

describe('garbage', () => {
  it('waits, without showing its hole, and rises at a lock that clears nothing', () => {
    const { state, events } = transition(arranged({ game: tetrisReady() }), drop(0));
    expect(events.at(-1)).toEqual({ type: 'attacked', player: 0, rows: 4, cancelled: 0 });
    expect(view(state).players).toMatchObject([{ sent: 4 }, { incoming: [4], board: [] }]);
    const { game, incoming } = step(state, drop(1)).players[1];
    const row = '##########'.replace(/#/g, (_, x) =>
      x === state.players[1].incoming[0].hole ? '.' : '#',
    );
    expect([game.board.slice(-4), incoming]).toEqual([Array(4).fill(row), []]);
  });

  it('is cancelled by an attack, the oldest first, and only the rest is sent', () => {
    const after = (...rows) => {
      const incoming = rows.map((rows) => ({ rows, hole: 0 }));
      const match = step(arranged({}, { game: tetrisReady(), incoming }), drop(1));
      return view(match).players.map((side) => side.incoming);
    };
    expect(after(1, 2)).toEqual([[1], []]);
    expect(after(3, 3, 2)).toEqual([[], [2, 2]]);
    expect(after(4, 1)).toEqual([[], [1]]);
  });

  it('stays down at a clear that sends nothing', () => {
    const game = guideline({ queue: 'I', board: ['#.........', '###....###'] });
    const match = step(arranged({ game, incoming: [{ rows: 2, hole: 0 }] }), drop(0));
    expect(view(match).players[0]).toMatchObject({ board: ['#.........'], incoming: [2] });
  });

  it('rises 8 rows at a time, and the rest of an attack keeps its hole', () => {
    const incoming = [
      { rows: 5, hole: 0 },
      { rows: 5, hole: 9 },
    ];
    const [side] = step(arranged({ incoming }), drop(0)).players;
    expect(side.game.board.slice(-8)).toEqual([
      ...Array(5).fill('.#########'),
      ...Array(3).fill('#########.'),
    ]);
    expect(side.incoming).toEqual([{ rows: 2, hole: 9 }]);
  });

  it('crosses when both players attack on the same tick', () => {
    const match = arranged({ game: tetrisReady() }, { game: tetrisReady() });
    const { players } = view(step(match, { type: 'tick', count: 1050 }));
    expect(players.map(({ incoming }) => incoming)).toEqual([[4], [4]]);
  });
});

describe('the end', () => {
  it.each([
    [0, 'lost', 1],
    [1, 'won', 0],
  ])('comes when player %i tops out', (loser, expected, winner) => {
    let next = { state: initialize({ seed: 1 }) };
    while (status(next.state) === 'playing') next = transition(next.state, drop(loser));
    expect(next.events.filter(({ type }) => type === 'gameOver')).toEqual([
      { type: 'gameOver', status: expected, winner },
    ]);
    expect(view(next.state)).toMatchObject({ status: expected, winner });
    expect(toText(next.state)).toMatch(new RegExp(`Player ${winner + 1} wins$`));
    expect(step(next.state, drop(winner))).toBe(next.state);
  });

  it('is a draw when both top out at once, or the time is up', () => {
    for (const variant of [undefined, { goal: { ticks: 9 } }]) {
      const match = step(initialize({ seed: 1, variant }), { type: 'tick', count: 1e12 });
      expect(view(match)).toMatchObject({ status: 'ended', winner: null });
      expect(toText(match)).toMatch(/A draw$/);
    }
  });

  it('is won by the first to reach a goal of lines', () => {
    const variant = { columns: 4, goal: { lines: 1 } };
    const match = arranged({}, { game: varied(variant, { queue: 'I' }) }, variant);
    expect(view(step(match, drop(1))).winner).toBe(1);
  });
});

describe('a save', () => {
  it.each([
    ['other rules', { game: varied({ preview: 1 }) }],
    ['another time', { game: { ...guideline(), ticks: 1 } }],
    ['a hole off the field', { incoming: [{ rows: 1, hole: 10 }] }],
  ])('is refused if one side has %s', (_, side) => {
    const save = versus.serialize(arranged({}, side));
    expect(() => versus.deserialize(save)).toThrow(withCode('invalid-save'));
  });
});

it('is played by a bot on each side, and leaves one replay', () => {
  const bots = [0, 1].map((side) => forSide(player, side)({ seed: side }));
  let session = createSession(engine, { seed: 'bots' });
  for (let turn = 0; turn < 450; turn++) {
    const choose = bots[turn % 3 === 0 ? 1 : 0];
    session = choose(view(session.state), actions(session.state)).reduce(dispatch, session);
  }
  expect(view(session.state).players[1].board.join()).toContain('#');
  expect(verifyReplay(engine, toReplay(session))).toMatchObject({ valid: true });
  expect(bots[0]({ ...view(session.state), status: 'won' }, [])).toEqual([]);
});

it('shows a bot its own game with that of its opponent, and its own actions', () => {
  const match = step(initialize({ seed: 1 }), { type: 'hold', player: 1 });
  const seen = [];
  const spy = () => (own, listed) => (seen.push(own, listed), listed[0]);
  expect(forSide(spy, 1)({ seed: 0 })(view(match), actions(match))).toEqual([
    { type: 'left', player: 1 },
  ]);
  expect(seen[0]).toMatchObject({ hold: 'used', opponent: { hold: 'ready' } });
  expect(seen[1]).not.toContainEqual({ type: 'hold' });
});

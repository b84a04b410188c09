import { describe, expect, it } from 'vitest';
import { initialize, levelToText, step, view } from '.';
import { ballAt, levelOf, run, scene } from './scene.fixture';

const picture = (state) => levelToText(view(state)).replace(/\.+$/gm, '').split('\n');

/** A ball that hits the cell from below in the next tick, and then has a long way to fall. */
const under = (row, column) => ballAt(column * 32 + 16, row * 16 + 23, 0, -3.5);

/** The game one tick later, when the ball has hit the cell. */
const hit = (rows, row, column, changes = {}) =>
  run(scene({ levels: [levelOf(...rows)], balls: [under(row, column)], ...changes }));

describe.each(['classic', 'arcade'])('under the %s rules', (rules) => {
  describe('an explosive brick', () => {
    it('breaks its breakable neighbours 9 ticks later, whatever their hits', () => {
      const { state } = hit(['RRRRR', 'R9#GR', 'RB*PR', 'RY.YR'], 2, 2, { rules });
      const lit = view(state).bricks.filter(({ explodesAt }) => explodesAt === 10);
      expect(lit.map(({ color }) => color)).toEqual([
        'silver',
        'green',
        'blue',
        'pink',
        'yellow',
        'yellow',
      ]);
      expect(picture(run(state, 8).state)).toEqual(['RRRRR', 'R9#GR', 'RB.PR', 'RY.YR']);

      const { state: after, events } = run(state, 9);
      expect(picture(after)).toEqual(['RRRRR', 'R.#.R', 'R...R', 'R...R']);
      expect(after).toMatchObject({ score: 60 + 50 + 80 + 100 + 110 + 2 * 120, bricksLeft: 11 });
      const blasts = events.filter(({ by, destroyed }) => by === 'explosion' && destroyed);
      expect(blasts.map(({ brick }) => brick)).toEqual(lit);
    });

    it('sets off a row of others, one every 9 ticks', () => {
      const { state } = hit(['****'], 0, 0, { rules });
      expect([8, 9, 18, 26].map((ticks) => run(state, ticks).state.bricksLeft)).toEqual([
        3, 2, 1, 1,
      ]);
      expect(run(state, 99).state).toMatchObject({ status: 'won', ticks: 28 });
    });
  });

  describe('a regenerating brick', () => {
    const weak = { name: '', bricks: [{ ...levelOf('+').bricks[0], hits: 1 }] };
    const hitsAfter = (state, ticks) => view(run(state, ticks).state).bricks[0].hits;

    it('gains a hit every 240 ticks, up to three, even before the serve', () => {
      const start = initialize({ seed: 1, rules, levels: [weak] });
      const hits = [239, 240, 479, 480, 1e12].map((ticks) => hitsAfter(start, ticks));
      expect(hits).toEqual([1, 2, 2, 3, 3]);
      const brick = { ...weak.bricks[0], hits: 2, regeneratesAt: 480 };
      expect(run(start, 240).events).toEqual([{ type: 'brickRegenerated', brick }]);
    });

    it('waits afresh after each touch', () => {
      const twice = run({
        ...run(hit(['+'], 0, 0, { rules }).state, 49).state,
        balls: [under(0, 0)],
      });
      const { balls } = initialize({ seed: 1 });
      expect([239, 240].map((ticks) => hitsAfter({ ...twice.state, balls }, ticks))).toEqual([
        1, 2,
      ]);
    });
  });

  describe('a growing brick', () => {
    it('fills the empty cells around it, but for those that a ball is in', () => {
      const { state, events } = hit(['.#', 'R!'], 1, 1, { rules });
      expect(picture(state)).toEqual(['G#G', 'R.G', 'G.G']);
      expect(state.bricksLeft).toBe(6);
      expect(events.filter(({ type }) => type === 'brickGrew')).toHaveLength(5);
    });

    it('grows nothing off the grid', () => {
      expect(picture(hit(['', '!'], 1, 0, { rules }).state)).toEqual(['GG', '.G', '.G']);
    });
  });
});

describe('an explosion', () => {
  it('goes off although the ball is lost meanwhile', () => {
    const { state } = hit(['R*.G'], 0, 1);
    const { state: after, types } = run({ ...state, balls: [ballAt(30, 503, 0, 5)] }, 9);
    expect(types.slice(0, 3)).toEqual(['ballLost', 'lifeLost', 'brickHit']);
    expect(picture(after)).toEqual(['...G']);
  });

  it('does not count a sealed brick that it breaks towards the level', () => {
    const { state } = run(hit(['R#...G', '#*'], 1, 1).state, 9);
    expect(picture(state)).toEqual(['.#...G', '#']);
    expect(state).toMatchObject({ status: 'playing', bricksLeft: 1 });
  });

  it('spares what grew after the fuse was lit', () => {
    const { state } = run(hit(['!*'], 0, 1).state, 20);
    expect(picture(state)).toEqual(['.G', 'GG']);
  });

  it('takes nothing more from a brick that broke first', () => {
    const { state } = hit(['R*.G'], 0, 1);
    expect(run({ ...state, balls: [under(0, 0)] }, 12).state.score).toBe(60 + 90);
  });

  it('still comes when the clock has stopped at its largest value', () => {
    const { state } = hit(['R*'], 0, 1, { ticks: Number.MAX_SAFE_INTEGER });
    expect(step(state, { type: 'tick' }).status).toBe('won');
  });
});

it("scores a brick's own points, even none", () => {
  const scoreOf = (points) => {
    const levels = [{ name: '', bricks: [{ ...levelOf('R').bricks[0], points }] }];
    return run(scene({ levels, balls: [under(0, 0)] })).state.score;
  };
  expect([7, 0, undefined].map(scoreOf)).toEqual([7, 0, 90]);
});

import { describe, expect, it } from 'vitest';
import { builtInLevels, FIELD, initialize, levelToText, toText, view } from '.';
import { countReachable, toGrid } from './grid';
import { ballAt, levelOf, run, scene } from './scene.fixture';

describe('initialize', () => {
  it('plays two levels with one life by default, and twelve with three in the arcade', () => {
    expect(view(initialize({ seed: 1 }))).toMatchObject({
      rules: 'classic',
      levelName: 'Sunrise',
      levelCount: 2,
      builtIn: true,
      lives: 1,
      bricksLeft: 34,
    });
    expect(view(initialize({ seed: 1, rules: 'arcade' }))).toMatchObject({
      levelCount: 12,
      lives: 3,
    });
  });

  it('takes a number as its decimal string', () => {
    expect(initialize({ seed: 42 })).toEqual(initialize({ seed: '42' }));
    expect(initialize({ seed: 42 }).balls).not.toEqual(initialize({ seed: 43 }).balls);
  });

  it('passes over levels with nothing to break', () => {
    const levels = [levelOf('#'), levelOf('R'), levelOf(), levelOf('R#', '#.')];
    const { levels: kept } = initialize({ seed: 1, levels });
    expect(kept).toEqual([levelOf('R')]);
    expect(kept[0]).not.toBe(levels[1]);
  });

  it('starts at any level, and scores silver by its true number', () => {
    const third = view(initialize({ seed: 1, rules: 'arcade', level: 2 }));
    expect(third).toMatchObject({ level: 2, levelName: 'Kite', levelCount: 12, score: 0 });
    const state = initialize({ seed: 1, levels: [levelOf('R'), levelOf('1R')], level: 1 });
    expect(run({ ...state, balls: [ballAt(16, 23, 0, -5)] }).state.score).toBe(100);
  });

  it('counts the starting level among all those given, and goes on to one that can be played', () => {
    const levels = [levelOf('#'), levelOf('R'), levelOf(), levelOf('G')];
    const shown = (level) => levelToText(view(initialize({ seed: 1, levels, level })))[0];
    expect([0, 1, 2, 3].map(shown)).toEqual(['R', 'R', 'G', 'G']);
  });

  const brick = { row: 0, column: 0, color: 'red', hits: 1 };
  const withBricks = (...bricks) => ({ seed: 1, levels: [{ name: '', bricks }] });

  it.each([
    [{}, 'invalid-options', /seed/],
    [{ seed: 1, rule: 'arcade' }, 'invalid-options', /"rule"/],
    [{ seed: 1, rules: 'modern' }, 'invalid-options', /"modern"/],
    [{ seed: 1, levels: null }, 'invalid-options', /must be a list/],
    [{ seed: 1, levels: [levelOf('##')] }, 'invalid-options', /None of the levels/],
    [{ seed: 1, levels: Array(2) }, 'invalid-options', /^Level 1: It must be/],
    [{ seed: 1, levels: Array(5001) }, 'too-large', /limit is 5000/],
    [{ seed: 1, levels: [{ bricks: [] }] }, 'invalid-options', /name/],
    [{ seed: 1, levels: [{ name: 'x'.repeat(201) }] }, 'invalid-options', /200 characters/],
    [{ seed: 1, level: 2 }, 'invalid-options', /level must be .* 0 to 1, not 2/],
    [{ seed: 1, levels: [] }, 'invalid-options', /None of the levels/],
    [{ seed: 1, levels: [levelOf('R'), levelOf('#')], level: 1 }, 'invalid-options', /None of/],
    [withBricks({ ...brick, kind: 'sticky' }), 'invalid-options', /kind/],
    [withBricks({ ...brick, kind: 'explosive', hits: null }), 'invalid-options', /hits/],
    [withBricks({ ...brick, points: -1 }), 'invalid-options', /points/],
    [withBricks(brick, brick), 'invalid-options', /^Level 1: Brick 2: Another/],
    [withBricks({ ...brick, column: 14 }), 'out-of-bounds', /column/],
    [withBricks({ ...brick, hits: 0 }), 'invalid-options', /hits/],
    [withBricks({ ...brick, color: 'url(x)' }), 'invalid-options', /color/],
    [withBricks({ ...brick, capsule: 'bomb' }), 'invalid-options', /capsule/],
  ])('refuses mistake %#', (options, code, message) => {
    const error = expect.objectContaining({ code, message: expect.stringMatching(message) });
    expect(() => initialize(options)).toThrow(error);
  });
});

describe('the bricks that must be broken', () => {
  it.each([
    ['behind others', ['#R#', '#G#'], 2],
    ['by a way round', ['R....', '####.'], 1],
    ['by a way round to the left', ['.............R', '.#############'], 1],
    ['downwards', ['.....', '#R#..', '###..'], 1],
    ['not through a diagonal', ['R#', '#.'], 0],
    ['not round the right edge', ['#.', 'R#', '#.'], 0],
    ['not round the left edge', ['............#R', '.............#'], 0],
  ])('are those that a ball can reach: %s', (_, rows, count) => {
    expect(countReachable(toGrid(levelOf(...rows).bricks, FIELD), FIELD)).toBe(count);
  });
});

describe('the built-in levels', () => {
  it('have only bricks of one hit under the classic rules', () => {
    const hits = builtInLevels('classic').flatMap(({ bricks }) => bricks.map(({ hits }) => hits));
    expect(new Set(hits)).toEqual(new Set([1]));
  });

  it('all differ, and cannot be changed', () => {
    const levels = [...builtInLevels('classic'), ...builtInLevels('arcade')];
    expect(new Set(levels.map(levelToText)).size).toBe(14);
    expect(() => Object.assign(levels[0].bricks[0], { hits: 2 })).toThrow(TypeError);
    expect(() => builtInLevels('modern')).toThrow(/"modern"/);
  });
});

describe('the view', () => {
  it('hides the generator and the levels to come', () => {
    const keys = Object.keys(view(scene()));
    expect(keys.filter((key) => ['random', 'levels'].includes(key))).toEqual([]);
  });

  it('keeps its list of bricks until one is damaged', () => {
    const state = scene({ levels: [levelOf('2')], balls: [ballAt(16, 28, 0, -5)] });
    expect(view(run(state, 1).state).bricks).toBe(view(state).bricks);
    expect(view(run(state, 2).state).bricks).toEqual(levelOf('1').bricks);
  });

  it('is drawn in text', () => {
    const state = scene({
      levels: [levelOf('R3#')],
      balls: [ballAt(44, 20, 0, 5)],
      capsules: [{ x: 4, y: 20, kind: 'life' }],
      shots: [{ x: 20, y: 20 }],
      paddle: { x: 36 },
    });
    const lines = toText(state).split('\n');
    expect([...lines.slice(0, 4), lines.at(-1)]).toEqual([
      'Level 1  Score 0  Lives 3',
      '+--------------------------------------------------------+',
      '|[RR][33][##]                                            |',
      '|$ !  o                                                  |',
      '|=========                                               |',
    ]);
  });
});

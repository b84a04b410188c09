import { checkEngine } from '@recreo/core/testing';
import { describe, it } from 'vitest';
import { engine } from './index';

describe.each(['classic', 'guideline'])('the %s rules', (rules) => {
  it('keep the engine contract', () => {
    checkEngine(engine, { options: (seed) => ({ seed, rules }), games: 2, isolation: true });
  });

  it('keep it at top speed, with uniform pieces and lines to clear', () => {
    const board = Array(8).fill('###....###');
    const options = (seed) => ({
      seed,
      rules,
      randomizer: 'uniform',
      level: 20,
      board,
      queue: 'I',
    });
    checkEngine(engine, { options, games: 2, isolation: true });
  });
});

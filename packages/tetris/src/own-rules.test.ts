import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatFumenGame } from './fumen';
import { varied, withCode } from './game.fixture';
import { actions, engine, initialize, PRESETS, status, step, VARIANTS, view } from './index';
import { ownOptions } from './own-rules.fixture';
import { createPlayer, player, sample } from './solver';
import * as versus from './versus';

const forRandomRules = (numRuns, check) =>
  fc.assert(fc.property(ownOptions, check), { numRuns, seed: 1 });

/** Plays until the game is over or `isDone`, and expects no move to be refused. */
function playOut(bot, state, isDone = () => false) {
  const choose = bot({ seed: 1 });
  while (status(state) === 'playing' && !isDone(state)) {
    for (const action of [choose(view(state), actions(state))].flat()) {
      const before = state;
      state = step(state, action);
      if (state === before) expect.unreachable(`${action.type} was refused`);
    }
  }
  return state;
}

describe('random rules of your own', () => {
  it('keep the engine contract', () => {
    forRandomRules(16, (options) => {
      checkEngine(engine, { options: () => options, seed: options.seed, games: 1, moves: 40 });
    });
  });

  it('keep it in a match', () => {
    forRandomRules(4, ({ seed, variant, queue }) => {
      const options = () => ({ seed, variant, ...(variant.finiteQueue && { queue }) });
      checkEngine(versus.engine, { options, seed, games: 1, moves: 40 });
    });
  });

  it('give a sample with the same view, and the scoring bot only legal moves', () => {
    forRandomRules(40, (options) => {
      let turns = 0;
      playOut(player, initialize(options), (state) => {
        if (turns % 10 === 0) expect(view(sample(view(state), 1))).toEqual(view(state));
        return ++turns > 80;
      });
    });
  });
});

describe('the scoring bot', () => {
  it('clears lines with pentominoes, through delays', () => {
    const start = varied({ ...VARIANTS.pentominoes, entryDelay: 2, goal: { lines: 50 } });
    expect(status(playOut(player, start))).toBe('won');
  });

  it('solves a puzzle that needs its hold', () => {
    const variant = { finiteQueue: true, goal: { perfectClears: 1 } };
    const board = ['######....', '######....'];
    expect(status(playOut(player, varied(variant, { queue: 'SJJ', board })))).toBe('won');
  });
});

describe('what knows only the seven pieces', () => {
  const attacker = createPlayer({ style: 'attack', strength: 3 });
  const long = { T: { clockwise: Array(4).fill(Array(17).fill([0, 0])) } };

  it.each([
    [VARIANTS.pentominoes, /the seven pieces/],
    [{ kicks: long }, /kicks of up to 16 shifts/],
  ])('refuses others, as the attacking bot: %#', (variant, message) => {
    expect(() => playOut(attacker, varied(variant))).toThrow(withCode('unsupported'));
    expect(() => playOut(attacker, varied(variant))).toThrow(message);
  });

  it('plays them written out, with delays, longer tables and an O that turns', () => {
    const { pieces } = PRESETS.guideline;
    const attack = { plain: [0, 0, 1, 2, 4, 9, 9] };
    const variant = { pieces, attack, kicks: { O: {} }, entryDelay: 3, goal: { lines: 8 } };
    expect(status(playOut(attacker, varied(variant)))).toBe('won');
  });

  it('refuses others, as a fumen', () => {
    const game = { options: { seed: 1, variant: VARIANTS.pentominoes }, actions: [] };
    expect(() => formatFumenGame(game)).toThrow(withCode('unsupported'));
  });
});

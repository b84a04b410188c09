// What makes the games' packages one library: the same names and errors for the same jobs.
import { existsSync, readFileSync } from 'node:fs';
import { GameError, parseReplay, verifyReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { gameIds, root } from '../scripts/workspace.js';

const fails = (code) => expect.objectContaining({ name: 'GameError', code });

describe.each(gameIds())('%s', async (id) => {
  const game = await import(`../packages/${id}/src/index.ts`);
  const { engine } = game;
  const sample = (name) => readFileSync(`${root}packages/${id}/samples/${name}`);
  const { options } = parseReplay(sample('replay-1.json'));
  const state = engine.initialize(options);

  it("exports each of its engine's functions by name", () => {
    expect(engine.id).toBe(id);
    for (const [name, member] of Object.entries(engine)) {
      if (typeof member === 'function') expect(game[name], name).toBe(member);
    }
    expect(game.GameError).toBe(GameError);
  });

  it('throws the common codes', () => {
    expect(() => engine.initialize(null)).toThrow(fails('invalid-options'));
    expect(() => engine.initialize({ ...options, colour: 1 })).toThrow(fails('invalid-options'));
    expect(() => engine.initialize({ ...options, seed: NaN })).toThrow(fails('invalid-options'));
    expect(() => engine.step(state, { type: 'dance' })).toThrow(fails('invalid-action'));
    expect(() => engine.step(state, undefined)).toThrow(fails('invalid-action'));
    const save = engine.serialize(state);
    expect(() => engine.deserialize({ ...save, state: {} })).toThrow(fails('invalid-save'));
    expect(() => engine.deserialize({ ...save, game: 'chess' })).toThrow(fails('invalid-save'));
    expect(() => engine.deserialize({ ...save, version: 99 })).toThrow(fails('unsupported'));
  });

  it('writes its save of version 1 back as it was, and verifies its replay', () => {
    const save = JSON.parse(sample('save-1.json'));
    const rulesVersion = expect.any(Number);
    expect(engine.serialize(engine.deserialize(save))).toEqual({ ...save, rulesVersion });
    expect(verifyReplay(engine, parseReplay(sample('replay-1.json')))).toMatchObject({
      valid: true,
    });
  });

  // A game such as Life has no moves to choose.
  if (!existsSync(`${root}packages/${id}/src/solver`)) return;

  it('has a solver with a player and a sample that keeps the view', async () => {
    const solver = await import(`../packages/${id}/src/solver/index.ts`);
    const { player, createPlayer, sample: resample } = solver;
    const moves = [player({ seed: 1 })(engine.view(state), engine.actions(state))].flat();
    expect([createPlayer()({ seed: 1 })(engine.view(state), engine.actions(state))].flat()).toEqual(
      moves,
    );
    expect(() => createPlayer({ colour: 1 })).toThrow(fails('invalid-options'));
    const next = moves.reduce(engine.step, state);
    expect(next).not.toBe(state);
    expect(engine.view(resample(engine.view(next), 2))).toEqual(engine.view(next));
  });
});

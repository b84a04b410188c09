// A program with pieces and power-ups of its own, and no cast. It is compiled, and never run.
import * as arkanoid from '@recreo/arkanoid';
import * as autopilot from '@recreo/arkanoid/solver';
import { createSession, verifyReplay, type Player } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import * as tetris from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';
import * as versus from '@recreo/tetris/versus';

export function withPieces(replay: unknown, loaded: tetris.Variant) {
  const variant = { pieces: { X: ['.#.', '###', '.#.'], o: ['#'] } };
  const engine = tetris.engineFor<keyof typeof variant.pieces>();
  const { state } = createSession(engine, { seed: 1, variant, held: 'X' });
  verifyReplay(engine, replay, { options: { seed: 1, variant, held: 'X' } });
  checkEngine(engine, { options: (seed) => ({ seed, rules: 'guideline', variant, held: 'X' }) });
  // @ts-expect-error: the seven are replaced
  engine.initialize({ seed: 1, variant, held: 'T' });

  const match = versus.view(
    createSession(versus.engineFor<'X' | 'o'>(), { seed: 1, variant }).state,
  );
  versus.forSide<'X' | 'o'>(player, 0)({ seed: 1 })(match, []);
  return [
    state.held === 'o',
    versus.sideAdapter.view(match, 0).opponent.held === 'o',
    versus.initialize<string>({ seed: 1, variant: loaded }).players[0].game.held === 'o',
  ];
}

export function withPowerUps(text: string, loaded: arkanoid.Variant) {
  const variant = { powerUps: { shrink: { effects: { paddleWidth: 0.5 } } } };
  const brick = { row: 0, column: 0, color: 'red', hits: 1 } as const;
  const levels = [{ name: '', bricks: [{ ...brick, capsule: 'shrink' } as const] }];
  const inferred = arkanoid.initialize({ seed: 1, variant, levels });
  const states: (typeof inferred)[] = [
    createSession(arkanoid.engineFor<'shrink'>(), { seed: 1, variant, levels }).state,
    arkanoid.deserialize<'shrink'>(JSON.parse(text)),
    [autopilot.player({ seed: 1 })(arkanoid.view(inferred), [])]
      .flat()
      .reduce(arkanoid.step, inferred),
  ];
  // @ts-expect-error: the variant has no such power-up
  arkanoid.initialize({ seed: 1, levels });
  return [
    states[0]?.capsules[0]?.kind === 'shrink',
    arkanoid.initialize<string>({ seed: 1, variant: loaded }).capsules[0]?.kind === 'shrink',
    arkanoid.parseLevels<string>(text).levels[0]?.bricks[0]?.capsule === 'shrink',
  ];
}

// A program without any keeps the types that it has always had.
type Made = ReturnType<typeof arkanoid.initialize | typeof arkanoid.step | typeof autopilot.sample>;
export const keep = (state: Made): arkanoid.State => state;
export const start = (options: Parameters<typeof arkanoid.initialize>[0]) =>
  createSession(arkanoid.engine, options);
export const pilot = (mine: Player<arkanoid.View, arkanoid.Action>): typeof autopilot.player =>
  mine;
export function restart(state: arkanoid.State): arkanoid.State {
  const next = arkanoid.initialize({ seed: 1, variant: arkanoid.rulesOf(state) });
  return next;
}

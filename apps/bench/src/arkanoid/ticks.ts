import { engine, step, transition, view, type Action, type Brick } from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import { createSession, dispatch, playedActions } from '@recreo/core';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { measureRates } from '../harness/rates';
import { planckScene } from './planck';

const TICK: Action = { type: 'tick' };
const FIRE: Action = { type: 'fire' };
const TICKS = 7200;

/** Rows of bricks that take so many hits that all of them stand throughout. */
function wall(top: number, rows: number, columns: number): Brick[] {
  return Array.from({ length: rows * columns }, (_, i) => ({
    row: top + Math.floor(i / columns),
    column: i % columns,
    color: 'silver',
    hits: 99,
  }));
}

/** Two minutes of the autopilot's play, recorded so that its thinking is not timed. */
function record() {
  const levels = [{ name: '78 bricks', bricks: wall(4, 6, 13) }];
  let session = dispatch(createSession(engine, { seed: 1, levels }), FIRE);
  const served = session.state;
  while (session.state.ticks < TICKS && session.state.status === 'playing') {
    session = dispatch(dispatch(session, autopilot(view(session.state))), TICK);
  }
  const merged = playedActions(session).slice(1);
  const single = merged.flatMap((action) =>
    action.type === 'tick' ? new Array<Action>(action.count ?? 1).fill(TICK) : action,
  );
  return { served, merged, single, end: session.state };
}

export const ticks: Benchmark = {
  name: 'ticks',
  about: 'one ball among 78 bricks for two minutes of game time, beside planck',
  run() {
    const { served, merged, single, end } = record();
    const planck = planckScene(view(served));
    const play = (actions: Action[]) =>
      actions.reduce((now, action) => step(now, action), served).ticks;
    const rates = measureRates({
      planck: () => (planck(end.ticks), end.ticks),
      single: () => play(single),
      events: () => single.reduce((now, action) => transition(now, action).state, served).ticks,
      merged: () => play(merged),
    });
    const hits = view(end).bricks.reduce((sum, brick) => sum + 99 - brick.hits!, 0);
    figure('bricks standing at the end', view(end).bricks.length);
    figure('hits on bricks: ours, planck', `${hits}, ${planck(end.ticks)}`);
    figure('planck 1.4', rates.planck, 'ticks/s');
    figure('single ticks through transition', rates.events, 'ticks/s');
    figure('single ticks through step', rates.single, 'ticks/s');
    figure('merged ticks through step', rates.merged, 'ticks/s');
    target('single ticks against planck', rates.single / rates.planck, 'times', { atLeast: 5 });
    target('merged against single ticks', rates.merged / rates.single, 'times', { atLeast: 1 });
  },
};

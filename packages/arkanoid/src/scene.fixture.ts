import { initialize } from './initialize';
import { readPicture, standardLook } from './picture';
import { transition } from './transition';
import type { Ball, CapsuleKind, GameEvent, Level, Paddle, State } from './types';

/** A level drawn in the standard letters, from the top of the field. */
export function levelOf(...rows: string[]): Level {
  return {
    name: 'Test',
    bricks: readPicture(rows, (letter, row, column) => ({ row, column, ...standardLook(letter)! })),
  };
}

export function ballAt(x: number, y: number, vx: number, vy: number): Ball {
  return { x, y, vx, vy, held: false, idleBounces: 0 };
}

type Changes = Omit<Partial<State>, 'paddle' | 'levels'> & {
  readonly paddle?: Partial<Paddle>;
  readonly levels?: readonly Level[];
};

/** An arcade game in mid-flight. Unless changed, its ball and its one brick are out of the way. */
export function scene({
  paddle,
  variant,
  levels = [levelOf('R')],
  ...changes
}: Changes = {}): State {
  const start = initialize({
    seed: 1,
    rules: changes.rules ?? 'arcade',
    levels,
    ...(variant && { variant }),
  });
  const balls = [ballAt(400, 400, 0, -5)];
  return { ...start, balls, paddle: { ...start.paddle, ...paddle }, ...changes };
}

/** Lets time pass, and lists the types of the events too. */
export function run(from: State, count = 1) {
  const { state, events } = transition(from, { type: 'tick', count });
  return { state, events, types: events.map(({ type }): GameEvent['type'] => type) };
}

/** The game after the paddle has caught each of these capsules, a tick apart. */
export function catching(from: State, ...kinds: CapsuleKind[]): State {
  return kinds.reduce((state, kind) => {
    const capsules = [...state.capsules, { x: state.paddle.x, y: 487, kind }];
    return run({ ...state, capsules }).state;
  }, from);
}

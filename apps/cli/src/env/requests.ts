// What each request of `recreo env` is answered with. docs/learning.md lists them.
import { GameError } from '@recreo/core';
import { checkOptions, isRecord, parseJson } from '@recreo/core/authoring';
import type { Environment, Spec, Step } from '@recreo/simulate/env';
import { endsRun } from '@recreo/simulate/internal';
import type { Frame } from './frames';

export type Answer = Frame<NodeJS.ArrayBufferView[]>;

/** The most that the frames of one request may take. */
const MAX_PICTURE_BYTES = 2 ** 30;

export const jsonFrame = (kind: string, value: unknown): Answer => [
  kind,
  [Buffer.from(JSON.stringify(value))],
];

export function createAnswerer(
  env: Environment,
  protocol: number,
): (request: Frame<Buffer>) => Answer {
  const { count, agents, frame } = env.spec;
  const pack = createPacker(env.spec, protocol);
  const each = <T>(length: number, get: (index: number) => T) =>
    Array.from({ length }, (_, i) => get(i));

  // The environment checks whatever it is given.
  const requests: Readonly<Record<string, (given: never) => Answer>> = {
    R(given: unknown) {
      const asked = isRecord(given) ? given : { seeds: given };
      const { seeds, ...how } = checkOptions(asked, ['seeds', 'mask', 'options']);
      return pack(env.reset((seeds ?? undefined) as never, how as never));
    },
    D(seeds) {
      env.seed(seeds);
      return jsonFrame('J', null);
    },
    L: (states) => pack(env.setStates(states)),
    G: (how) =>
      jsonFrame(
        'J',
        each(count, (index) => env.getState(index, how)),
      ),
    P: (index) => jsonFrame('J', env.replay(index)),
    T: (index) => jsonFrame('J', env.toText(index)),
    F: () => ['B', each(count * agents, (row) => env.features(row))],
    I(given: Spec['frame'] | null) {
      const size = given ?? frame;
      if (count * agents * size.width * size.height * 3 > MAX_PICTURE_BYTES)
        throw new GameError(
          'too-large',
          `These frames would take over ${MAX_PICTURE_BYTES} bytes.`,
        );
      return ['B', each(count * agents, (row) => env.render(row, size))];
    },
  };

  function answer([kind, body]: Frame<Buffer>): Answer {
    if (kind === 'S') return pack(env.step(readActions(body)));
    if (Object.hasOwn(requests, kind)) return requests[kind]!(parseJson(body) as never);
    throw new GameError('invalid-argument', `No request is called ${JSON.stringify(kind)}.`);
  }

  const actions = new Int32Array(count * agents);
  const actionBytes = new Uint8Array(actions.buffer);
  function readActions(body: Buffer): Int32Array {
    if (body.length % 4 !== 0)
      throw new GameError('invalid-argument', 'An action takes four bytes.');
    // The environment refuses a list of another length.
    if (body.length !== actions.byteLength) return new Int32Array(0);
    actionBytes.set(body);
    return actions;
  }

  return (request) => {
    try {
      return answer(request);
    } catch (error) {
      if (!(error instanceof GameError) || endsRun(error)) throw error;
      return jsonFrame('E', { code: error.code, message: error.message });
    }
  };
}

/** The frame of a step. The steady end of an observation is sent only when it has changed. */
function createPacker(
  { count, agents, observation }: Spec,
  protocol: number,
): (step: Step) => Answer {
  const rows = count * agents;
  const length = observation.shape.reduce((a, b) => a * b);
  const head = length - observation.steady;
  let heads: Step['observations'] | undefined;
  /** The start of each agent's observation, which stays where it is from step to step. */
  let starts: Step['observations'][] | undefined;
  return (step) => {
    const { rewards, scores, observations, masks, terminated, truncated, steadyChanged } = step;
    const ends: NodeJS.ArrayBufferView[] = [];
    if (head < length) {
      const cut = (row: number, from: number, to: number) =>
        observations.subarray(row * length + from, row * length + to);
      heads ??= observations.slice(0, rows * head);
      starts ??= Array.from({ length: rows }, (_, row) => cut(row, 0, head));
      for (let row = 0; row < rows; row++) {
        heads.set(starts[row]!, row * head);
        if (steadyChanged[row]) ends.push(cut(row, head, length));
      }
    }
    const flags = [terminated, truncated, steadyChanged, ...(protocol > 1 ? [step.statuses] : [])];
    return ['O', [rewards, scores, heads ?? observations, masks, ...flags, ...ends]];
  };
}

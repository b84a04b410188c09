// A frame is a letter for its kind, the length of its body in four bytes, and that body. All numbers
// are little-endian. docs/bots.md lists the frames.
import { GameError } from '@recreo/core';
import { parseJson } from '@recreo/core/authoring';
import {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
  type Step,
} from '@recreo/simulate/env';
import { usageError, UserError } from '../common/errors';
import { printJson } from '../common/output';

export type EnvGame = EnvironmentOptions['game'];

export interface EnvFlags extends Omit<EnvironmentOptions, 'game'> {
  readonly spec?: boolean;
}

interface Frame {
  readonly kind: string;
  readonly body: Buffer;
}

const PROTOCOL = { format: 'recreo-env', version: 1 };
const HEADER_BYTES = 5;
const MAX_REQUEST_BYTES = 16 * 2 ** 20;

/** `recreo env`. It ends when its input does. */
export async function serve(game: EnvGame, { spec, ...flags }: EnvFlags): Promise<void> {
  const environment = createEnvironment({ game, ...flags });
  const hello = { ...PROTOCOL, ...environment.spec };
  if (spec) {
    printJson(hello);
    return;
  }
  if (process.stdin.isTTY || process.stdout.isTTY) {
    throw usageError('recreo env talks in binary to a program, such as recreo_gym. Try --spec.');
  }
  await send('J', [json(hello)]);
  for await (const request of readFrames(process.stdin)) {
    try {
      await send(...answer(environment, request));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      await send('E', [json({ code: error.code, message: error.message })]);
    }
  }
}

function answer(environment: Environment, { kind, body }: Frame): [string, ArrayBufferView[]] {
  switch (kind) {
    case 'R':
      return ['O', arraysOf(environment.reset((parseJson(body) ?? undefined) as never))];
    case 'S':
      return ['O', arraysOf(environment.step(readActions(body)))];
    case 'P':
      return ['J', [json(environment.replay(parseJson(body) as number))]];
    case 'T':
      return ['J', [json(environment.toText(parseJson(body) as number))]];
    default:
      throw new GameError('invalid-argument', `No request is called ${JSON.stringify(kind)}.`);
  }
}

/** The widest first, so that a reader can use each where it lies. */
function arraysOf({ rewards, scores, observations, masks, terminated, truncated }: Step) {
  return [rewards, scores, observations, masks, terminated, truncated];
}

/** A copy, since an `Int32Array` must be aligned. */
function readActions(body: Buffer): Int32Array {
  if (body.length % 4 === 0) return new Int32Array(new Uint8Array(body).buffer);
  throw new GameError('invalid-argument', 'An action takes four bytes.');
}

const json = (value: unknown) => Buffer.from(JSON.stringify(value));

/** Waits until the arrays are written, since the next step changes them. */
function send(kind: string, arrays: readonly ArrayBufferView[]): Promise<unknown> {
  const header = Buffer.alloc(HEADER_BYTES, kind);
  header.writeUInt32LE(
    arrays.reduce((sum, { byteLength }) => sum + byteLength, 0),
    1,
  );
  return new Promise((written) => {
    process.stdout.cork();
    process.stdout.write(header);
    arrays.forEach(({ buffer, byteOffset, byteLength }, i) => {
      process.stdout.write(
        Buffer.from(buffer, byteOffset, byteLength),
        i === arrays.length - 1 ? written : undefined,
      );
    });
    process.stdout.uncork();
  });
}

async function* readFrames(chunks: AsyncIterable<Buffer>): AsyncGenerator<Frame> {
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= HEADER_BYTES) {
      const length = unread.readUInt32LE(1);
      if (length > MAX_REQUEST_BYTES)
        throw new UserError('The input is not in the frames of recreo env.');
      const end = HEADER_BYTES + length;
      if (unread.length < end) break;
      yield { kind: unread.toString('latin1', 0, 1), body: unread.subarray(HEADER_BYTES, end) };
      unread = unread.subarray(end);
    }
  }
  if (unread.length > 0) throw new UserError('The input ends in the middle of a frame.');
}

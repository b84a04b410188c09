// A frame is a letter for its kind, the length of its body in four bytes, and that body. All numbers
// are little-endian. docs/bots.md lists the frames.
import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { GameError } from '@recreo/core';
import { parseJson } from '@recreo/core/authoring';
import { createEnvironment, type Environment, type EnvironmentOptions } from '@recreo/simulate/env';
import { usageError, UserError } from '../common/errors';
import { printJson } from '../common/output';
import { createPacker, type Packer } from './pack';

export type EnvGame = EnvironmentOptions['game'];

export interface EnvFlags extends Omit<EnvironmentOptions, 'game'> {
  readonly spec?: boolean;
}

interface Frame {
  readonly kind: string;
  readonly body: Buffer;
}

const PROTOCOL = { format: 'recreo-env', version: 1 };
const STDIN = 0;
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
  if (isatty(STDIN) || process.stdout.isTTY) {
    throw usageError('recreo env talks in binary to a program, such as recreo_gym. Try --spec.');
  }
  const pack = createPacker(environment.spec);
  await send('J', [json(hello)]);
  for (let request = readFrame(); request; request = readFrame()) {
    try {
      await send(...answer(environment, pack, request));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      await send('E', [json({ code: error.code, message: error.message })]);
    }
  }
}

function answer(
  environment: Environment,
  pack: Packer,
  { kind, body }: Frame,
): [string, ArrayBufferView[]] {
  switch (kind) {
    case 'R':
      return ['O', pack(environment.reset((parseJson(body) ?? undefined) as never))];
    case 'S':
      return ['O', pack(environment.step(readActions(body)))];
    case 'P':
      return ['J', [json(environment.replay(parseJson(body) as number))]];
    case 'T':
      return ['J', [json(environment.toText(parseJson(body) as number))]];
    default:
      throw new GameError('invalid-argument', `No request is called ${JSON.stringify(kind)}.`);
  }
}

function readActions(body: Buffer): Int32Array {
  if (body.length % 4 === 0) return new Int32Array(body.buffer);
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

/** Blocking reads, which take a fraction of a stream's time for each request. */
function readFrame(): Frame | undefined {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  if (readSync(STDIN, header, 0, 1, null) === 0) return undefined;
  const length = fill(header.subarray(1)).readUInt32LE();
  if (length > MAX_REQUEST_BYTES)
    throw new UserError('The input is not in the frames of recreo env.');
  return { kind: header.toString('latin1', 0, 1), body: fill(Buffer.allocUnsafeSlow(length)) };
}

function fill(buffer: Buffer): Buffer {
  for (let filled = 0; filled < buffer.length;) {
    const count = readSync(STDIN, buffer, filled, buffer.length - filled, null);
    if (count === 0) throw new UserError('The input ends in the middle of a frame.');
    filled += count;
  }
  return buffer;
}

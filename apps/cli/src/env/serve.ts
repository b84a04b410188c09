// A frame is a letter for its kind, the length of its body in four bytes, and that body. All numbers
// are little-endian. docs/bots.md lists the frames.
import { Console } from 'node:console';
import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { GameError } from '@recreo/core';
import { parseJson } from '@recreo/core/authoring';
import { createEnvironment } from '@recreo/simulate/env';
import type {
  Environment,
  EnvironmentOptions,
  GameDescription,
  Spec,
  Step,
} from '@recreo/simulate/env';
import { ENVIRONMENT_GAMES, loadGame } from '@recreo/simulate/games';
import { blame, endsRun, importGame } from '@recreo/simulate/internal';
import { nameGame } from '../common/engines';
import { explain, usageError, UserError } from '../common/errors';
import { printJson } from '../common/output';

export interface EnvFlags extends Omit<EnvironmentOptions<GameDescription>, 'game'> {
  readonly engine?: string;
  readonly spec?: boolean;
}

/** A frame's letter and its body. */
type Frame<Body> = readonly [kind: string, body: Body];

const PROTOCOL = { format: 'recreo-env', version: 1 };
const STDIN = 0;
const HEADER_BYTES = 5;
const MAX_REQUEST_BYTES = 16 * 2 ** 20;

/** `recreo env`. It ends when its input does. */
export async function serve(typed: string | undefined, given: EnvFlags): Promise<void> {
  const { engine, ...flags } = given;
  const name = nameGame(typed, engine, ENVIRONMENT_GAMES);
  if (engine === undefined) {
    if (name === undefined) throw usageError('Name a game, or give --engine.');
    return serveGame(await loadGame(name), flags);
  }
  // What a user's module logs must not land among the frames.
  globalThis.console = new Console(process.stderr);
  const game = await importGame(engine);
  const { id } = game.engine;
  if ((name ?? id) !== id) throw usageError(`${engine} is the engine of ${id}, not of ${name!}.`);
  await serveGame(game, flags).catch((error: unknown) => {
    throw explain(error) === undefined ? blame(`${engine} failed.`, error) : error;
  });
}

async function serveGame(game: GameDescription, { spec, ...flags }: EnvFlags): Promise<void> {
  const isChosen = (name: string) => name.toLowerCase() === flags.actions?.toLowerCase();
  const actions = Object.keys(game.encodings ?? {}).find(isChosen);
  const environment = createEnvironment({ game, ...flags, ...(actions && { actions }) });
  const hello = { ...PROTOCOL, ...environment.spec };
  if (spec) {
    printJson(hello);
    return;
  }
  if (isatty(STDIN) || process.stdout.isTTY) {
    throw usageError('recreo env talks in binary to a program, such as recreo_gym. Try --spec.');
  }
  const answer = createAnswerer(environment);
  await send(['J', [json(hello)]]);
  for (let request = readFrame(); request; request = readFrame()) {
    try {
      await send(answer(request));
    } catch (error) {
      if (!(error instanceof GameError) || endsRun(error)) throw error;
      await send(['E', [json({ code: error.code, message: error.message })]]);
    }
  }
}

function createAnswerer(environment: Environment) {
  const pack = createPacker(environment.spec);
  return ([kind, body]: Frame<Buffer>): Frame<ArrayBufferView[]> => {
    if (kind === 'S') return ['O', pack(environment.step(readActions(body)))];
    if (kind === 'R')
      return ['O', pack(environment.reset((parseJson(body) ?? undefined) as never))];
    if (kind === 'P') return ['J', [json(environment.replay(parseJson(body) as number))]];
    if (kind === 'T') return ['J', [json(environment.toText(parseJson(body) as number))]];
    throw new GameError('invalid-argument', `No request is called ${JSON.stringify(kind)}.`);
  };
}

/** The arrays of a step's frame. The steady end of an observation is sent only when it has changed. */
function createPacker({ count, observation }: Spec): (step: Step) => ArrayBufferView[] {
  const length = observation.shape.reduce((a, b) => a * b);
  const head = length - observation.steady;
  let heads: Step['observations'] | undefined;
  return ({ rewards, scores, observations, masks, terminated, truncated, steadyChanged }) => {
    const ends: ArrayBufferView[] = [];
    if (head < length) {
      const packed = (heads ??= observations.slice(0, count * head));
      for (let game = 0, to = 0; game < count; game++) {
        const start = game * length;
        for (let i = 0; i < head; i++) packed[to++] = observations[start + i]!;
        if (steadyChanged[game]) ends.push(observations.subarray(start + head, start + length));
      }
    }
    const flags = [terminated, truncated, steadyChanged];
    return [rewards, scores, heads ?? observations, masks, ...flags, ...ends];
  };
}

function readActions(body: Buffer): Int32Array {
  if (body.length % 4 === 0) return new Int32Array(body.buffer);
  throw new GameError('invalid-argument', 'An action takes four bytes.');
}

const json = (value: unknown) => Buffer.from(JSON.stringify(value));

/** Waits until the arrays are written, since the next step changes them. */
function send([kind, arrays]: Frame<ArrayBufferView[]>): Promise<unknown> {
  const pieces = arrays.map((it) => Buffer.from(it.buffer, it.byteOffset, it.byteLength));
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const header = Buffer.alloc(HEADER_BYTES, kind);
  header.writeUInt32LE(length, 1);
  return new Promise((written) => {
    process.stdout.cork();
    for (const piece of [header, ...pieces.slice(0, -1)]) process.stdout.write(piece);
    process.stdout.write(pieces.at(-1)!, written);
    process.stdout.uncork();
  });
}

/** Blocking reads, which take a fraction of a stream's time for each request. */
function readFrame(): Frame<Buffer> | undefined {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  if (readSync(STDIN, header, 0, 1, null) === 0) return undefined;
  const length = fill(header.subarray(1)).readUInt32LE();
  if (length > MAX_REQUEST_BYTES)
    throw new UserError('The input is not in the frames of recreo env.');
  return [header.toString('latin1', 0, 1), fill(Buffer.allocUnsafeSlow(length))];
}

function fill(buffer: Buffer): Buffer {
  for (let filled = 0; filled < buffer.length;) {
    const count = readSync(STDIN, buffer, filled, buffer.length - filled, null);
    if (count === 0) throw new UserError('The input ends in the middle of a frame.');
    filled += count;
  }
  return buffer;
}

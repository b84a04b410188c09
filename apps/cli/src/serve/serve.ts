import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { listen, type Limits } from '@recreo/net/server';
import { importGame } from '@recreo/simulate/internal';
import { loadDescription } from '../common/engines';
import { explain, oneLine, usageError, UserError } from '../common/errors';
import { interruptible } from '../common/interrupt';
import { note, print } from '../common/output';
import { serveSite } from './site';

const GAMES = ['samegame', 'tetris', 'tetris-versus', 'minesweeper', 'arkanoid'] as const;

interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly site?: string;
  readonly engine?: readonly string[];
  readonly origin?: readonly string[];
  readonly limits?: Partial<Limits>;
}

/** `recreo serve`. */
export async function serve(flags: ServeFlags): Promise<void> {
  const { data, site, engine, origin = [], limits = {} } = flags;
  const origins = origin.map(originOf);
  const described = await Promise.all(engine?.map(importGame) ?? GAMES.map(loadDescription));
  const games = described.map((game) => game.engine);
  // A folder that is not there is the user's mistake, and better told now than on each request.
  if (site !== undefined) await readdir(site);

  const server = createServer((request, response) => void serveSite(site, request, response));
  await bind(server, flags);
  try {
    const onError = (error: Error) => note(`recreo: ${oneLine(error.message)}`);
    const rooms = await listen({ games, server, data, origins, limits, lobby: true, onError });
    await interruptible(async (signal) => {
      if (site !== undefined) print(`Pages: ${new URL('/', rooms.url.replace('ws', 'http')).href}`);
      print(`Rooms: ${rooms.url}`);
      note(`Hosting ${games.map(({ id }) => id).join(', ')}. Press Ctrl-C to stop.`);
      await once(signal, 'abort');
      await rooms.close();
    });
  } finally {
    server.close().closeAllConnections();
  }
}

/** A browser sends no path, not even a slash. */
function originOf(typed: string): string {
  if (typed === '*' || typed === 'null') return typed;
  if (/^https?:/.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw usageError(`An origin is such as https://example.org, not ${typed}.`);
}

async function bind(server: Server, { host, port }: ServeFlags): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'It is in use: give another --port.' : (explain(error) ?? '');
    throw new UserError(`Cannot listen on port ${port} of ${host}. ${cause}`);
  }
}

// A game is written to a file of its own after every move, and the file goes once the game is over
// or its history saved. So no key, signal, crash or second terminal costs a player an unfinished game.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { formatReplay, fromReplay, parseReplay, toReplay } from '@recreo/core';
import { engine } from '@recreo/samegame';
import { writeOutput } from '../../common/files';
import type { Session } from '../game-file';

/** Where the XDG Base Directory Specification puts what a program needs to carry on. */
function folder(): string {
  const { XDG_STATE_HOME: home = '' } = process.env;
  return join(home === '' ? join(homedir(), '.local', 'state') : home, 'recreo', 'samegame');
}

export const newUnfinishedPath = (): string => join(folder(), `${randomUUID()}.json`);

export async function keepUnfinished(path: string, session: Session): Promise<void> {
  await mkdir(folder(), { recursive: true });
  await writeOutput(path, formatReplay(toReplay(session)));
}

/** The player's own game is trusted, so it has no budget. */
export const readUnfinished = (bytes: Uint8Array): Session =>
  fromReplay(engine, parseReplay(bytes), { budget: Infinity });

export const dropUnfinished = (path: string): Promise<void> => rm(path, { force: true });

/** The game that was left before that at `current`, or else the latest: so each comes in turn. */
export async function findUnfinished(current?: string): Promise<string | undefined> {
  const names = await readdir(folder()).catch(() => []);
  const paths = names.filter((name) => name.endsWith('.json')).map((name) => join(folder(), name));
  const dated = await Promise.all(
    paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })),
  );
  const latestFirst = dated.sort((a, b) => b.time - a.time).map(({ path }) => path);
  const next = latestFirst[(latestFirst.indexOf(current ?? '') + 1) % latestFirst.length];
  return next === current ? undefined : next;
}

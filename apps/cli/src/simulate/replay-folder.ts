import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { formatReplay } from '@recreo/core';
import type { FailedGame, Summary } from '@recreo/simulate';
import { aboutFile, checkNotInput, exists, writeOutput } from '../common/files';

/** Where the replays of failed games go. Each is written as it comes, so no way out loses it. */
export class ReplayFolder {
  readonly paths = new Map<FailedGame, string>();
  /** The first failure to write. It waits for the end, since the run is worth more than a replay. */
  error: Error | undefined;

  /** Without a `folder`, the first replay makes a temporary one. `inUse` are never overwritten. */
  constructor(
    private folder: string | undefined,
    private readonly inUse: readonly string[],
  ) {}

  /** Makes the folder and writes in it, since permissions do not show a full or read-only disk. */
  async prepare(): Promise<void> {
    const { folder } = this;
    if (folder === undefined) return;
    await aboutFile(folder, async () => {
      await makeFolder(folder);
      await rmdir(await mkdtemp(join(folder, '.recreo-')));
    });
  }

  /** Writes those of the summary's failures that are new. */
  async save({ players }: Summary): Promise<void> {
    for (const [index, { failures }] of players.entries()) {
      for (const failure of failures) {
        if (this.error || this.paths.has(failure)) continue;
        await this.write(failure, index + 1).catch((error: unknown) => {
          this.error = error as Error;
        });
      }
    }
  }

  private async write(failure: FailedGame, player: number): Promise<void> {
    this.folder ??= await aboutFile(tmpdir(), () => mkdtemp(join(tmpdir(), 'recreo-replays-')));
    const side = failure.side === undefined ? '' : `-side-${failure.side + 1}`;
    const path = join(this.folder, `player-${player}-game-${failure.number}${side}.json`);
    await checkNotInput(path, this.inUse);
    await writeOutput(path, formatReplay(failure.replay));
    this.paths.set(failure, path);
  }
}

/** Node's own recursive `mkdir` never returns where a file system allows no folders, as in /proc. */
async function makeFolder(path: string): Promise<void> {
  if (await exists(path)) return;
  if (dirname(path) !== path) await makeFolder(dirname(path));
  await mkdir(path).catch(async (error: unknown) => {
    // Another shard may have made it meanwhile.
    if (!(await exists(path))) throw error;
  });
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of an optional peer program. Debian keeps its games off the path of root. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

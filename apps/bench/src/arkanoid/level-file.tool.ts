// `write NAME PATH` makes one of the large files. `read NAME PATH` parses it, and prints how far
// the process grew. They are separate processes, so that making a file does not count.
import { readFileSync, writeFileSync } from 'node:fs';
import { GameError, parseLevels } from '@recreo/arkanoid';
import { LARGE_FILES } from './large-files';

const [job, name, path] = process.argv.slice(2) as [string, string, string];

if (job === 'write') {
  writeFileSync(path, LARGE_FILES[name]!());
} else {
  const idle = process.memoryUsage.rss();
  let outcome = 'read';
  try {
    parseLevels(readFileSync(path));
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    outcome = 'refused';
  }
  console.log(JSON.stringify([outcome, process.resourceUsage().maxRSS * 1024 - idle]));
}

// Runs one search in a fresh process, so that its time includes compiling the code.
import { perfectClearRate, perfectClears } from '@recreo/tetris/solver';

const [board, kind, pieces] = JSON.parse(process.argv[2]!) as [string[], string, string];
const start = performance.now();
const solved =
  kind === 'rate'
    ? perfectClearRate({ board, lines: 4, patterns: pieces }).solved
    : perfectClears({ board, lines: 4, queue: pieces, limit: 1 }).length;
console.log(JSON.stringify({ solved, milliseconds: performance.now() - start }));

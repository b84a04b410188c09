// Follows docs/tutorial.md as a reader would: each block of code goes into the file that its first
// line names, each shell block is run, and a text block is what the one before it must print.
// A console block goes on until it is stopped, and is left to whoever plays the game.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/workspace.js';

export const TUTORIAL = 'docs/tutorial.md';

/** The tutorial promises fewer than this. */
const MAX_LINES = 200;

/** `run(folder, script)` gives what a shell prints. This returns the folder of the finished game. */
export function followTutorial(parent, run) {
  symlinkSync(root, join(parent, 'recreo'));
  const game = join(parent, 'twenty48');
  const blocks = readFileSync(join(root, TUTORIAL), 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms);
  let output = '';
  let lines = 0;
  for (const [, language, text] of blocks) {
    if (language === 'sh') {
      output = run(existsSync(game) ? game : parent, text);
    } else if (language === 'text') {
      assert.ok(output.includes(text), `The tutorial shows:\n${text}\nIt printed:\n${output}`);
    } else if (language !== 'console') {
      const [heading, file] = /^\W+([\w.]+).*\n/.exec(text);
      const code = text.slice(heading.length);
      appendFileSync(join(game, file), code);
      lines += code.split('\n').length - 1;
    }
  }
  assert.ok(lines < MAX_LINES, `The tutorial's game has ${lines} lines.`);
  return game;
}

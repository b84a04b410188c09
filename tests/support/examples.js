// The code samples in the project's Markdown. Each is a whole program, and a line such as
// `console.log(x); // => text` says what it prints.
import { readFileSync } from 'node:fs';

export function examplesIn(file) {
  const blocks = readFileSync(file, 'utf8').matchAll(/^```(js|ts|tsx)\n(.*?)^```$/gms);
  return Array.from(blocks, ([, language, code]) => ({
    language,
    code,
    prints: Array.from(code.matchAll(/\/\/ => (.*)$/gm), ([, text]) => text),
  }));
}

/** Throws unless `output` has each line that the example says it prints, in order. */
export function checkOutput({ prints }, output) {
  const lines = output.split('\n');
  let from = 0;
  for (const line of prints) {
    from = lines.indexOf(line, from) + 1;
    if (from === 0) throw new Error(`The example should print ${line}, but printed:\n${output}`);
  }
}

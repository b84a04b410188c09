import { readFileSync } from 'node:fs';

/** The values on the lines of a sample. */
export function readSample(name) {
  const text = readFileSync(new URL(`../samples/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

// Runs FILE for GENERATIONS under MAX_MEMORY, and prints the time that took and the population.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { initialize, parsePattern, population, step } from '@recreo/life';

const [file, count, maxMemory] = process.argv.slice(2) as [string, string, string];
const bytes = readFileSync(file);
const pattern = parsePattern(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
const first = initialize({ pattern, maxMemory: Number(maxMemory) });

const start = performance.now();
const last = step(first, { type: 'tick', count });
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify({ seconds, population: String(population(last)) }));

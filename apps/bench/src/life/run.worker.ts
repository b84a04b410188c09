// Runs a job, given as JSON before a folder of rule files, and prints its time and the population.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { initialize, missingRule, parsePattern, population, step } from '@recreo/life/extended';
import type { Job } from './processes';

/** Tiles cannot reach so far, and HashLife hardly notices it. */
const FAR_BLOCK = [0, 1, 2, 3].map((i) => ({ x: 2 ** 35 + (i & 1), y: i >> 1 }));

const job = JSON.parse(process.argv[2]!) as Job;
const { file, generations, maxMemory, tick = generations } = job;
const bytes = readFileSync(file);
const pattern = parsePattern(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
const rule = missingRule(pattern);
const ruleFile = rule && readFileSync(`${process.argv[3]!}/${rule}.rule`, 'utf8');
let state = initialize({ pattern, maxMemory, ...(ruleFile && { ruleFile }) });
if (job.hashLifeOnly) state = step(state, { type: 'set', cells: FAR_BLOCK });

const start = performance.now();
for (let done = 0; done < generations; done += tick) {
  state = step(state, { type: 'tick', count: tick });
}
const seconds = (performance.now() - start) / 1000;
if (job.hashLifeOnly) state = step(state, { type: 'clear', cells: FAR_BLOCK });
console.log(JSON.stringify({ seconds, population: String(population(state)) }));

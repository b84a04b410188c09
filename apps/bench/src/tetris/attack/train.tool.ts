// Trains the attacking bot's network from nothing, by fitted value iteration: a position's value
// is moved towards what a search from it finds. It takes about seven minutes on one core:
//   node apps/bench/dist/tetris/attack/train.tool.js packages/tetris/src/solver/attack/network.ts
import { writeFileSync } from 'node:fs';
import { createRandom } from '@recreo/core';
import { PRESETS } from '@recreo/tetris';
import { HIDDEN, Kernel } from './internals';
import { Learner } from './learner';
import { playGame, type Example } from './self-play';

/** Shallow searches teach the first lessons cheaply. Deep ones teach what a deep one can afford. */
const STAGES = [
  { layers: 2, width: 4, examples: 100_000, rate: 3e-4 },
  { layers: 3, width: 5, examples: 250_000, rate: 2e-4 },
  { layers: 4, width: 6, examples: 300_000, rate: 1e-4 },
  { layers: 6, width: 8, examples: 250_000, rate: 5e-5 },
  { layers: 6, width: 8, examples: 150_000, rate: 2e-5 },
];

/** Each new example is followed by some recent ones, since those of one game are much alike. */
const REMEMBERED = 30_000;
const REPEATS = 2;
/** The search takes up the learner's weights after this many examples. */
const REFRESH = 200;

const output = process.argv[2];
if (output === undefined) throw new Error('Give the file to write.');

const random = createRandom('train');
const kernel = new Kernel();
kernel.setRules(PRESETS.guideline);
const learner = new Learner(kernel.exports.FEATURE_COUNT.value, HIDDEN, random);
const recent: Example[] = [];
let seen = 0;

for (const { examples, rate, ...effort } of STAGES) {
  const first = seen;
  let error = 0;
  while (seen - first < examples) {
    for (const example of playGame(kernel, effort, random)) {
      recent[seen % REMEMBERED] = example;
      error += Math.abs(learner.learn(example.features[0], example.value, rate));
      for (let i = 0; i < REPEATS; i++) {
        const { features, value } = random.pick(recent);
        learner.learn(random.pick(features), value, rate);
      }
      if (seen++ % REFRESH === 0) learner.round(kernel.weights);
    }
  }
  console.error(`${seen} examples: a mean error of ${(error / (seen - first)).toFixed(2)} rows`);
  writeNetwork(output);
}

function writeNetwork(path: string): void {
  const bytes = new Int8Array(learner.weights.length);
  learner.round(bytes);
  const lines = [
    '// Written by apps/bench/src/tetris/attack/train.tool.ts.',
    '',
    "/** The weights of the attacking bot's network, a signed byte each, in base64. */",
    'export const NETWORK: string =',
    `  '${Buffer.from(bytes.buffer).toString('base64')}';`,
  ];
  writeFileSync(path, `${lines.join('\n')}\n`);
}

// Trains the solver's network by self-play on boards that it deals itself, and writes the weights.
// With its defaults it writes `packages/samegame/src/solver/weights.json`, number for number, in about 35 minutes.
import { writeFileSync } from 'node:fs';
import { createRandom } from '@recreo/core';
import { program } from 'commander';
import { dealUniform, STANDARD_SHAPE, type Shape } from './boards';
import { countColors, SelfPlay } from './self-play';

const GAMES_A_STEP = 14;
const WARM_UP_STEPS = 50;
const STEPS_A_REPORT = 1000;

const { steps, rate, lambda, seed, output } = program
  .requiredOption('--output <file>', 'where to write the weights, as JSON, at each report')
  .option('--steps <count>', 'of gradient descent', Number, 72_000)
  .option('--rate <rate>', 'the learning rate at the start', Number, 0.005)
  .option('--lambda <share>', 'how far outcomes count against estimates', Number, 0.7)
  .option('--seed <seed>', 'for the boards and the first weights', 'train')
  .parse()
  .opts<{ steps: number; rate: number; lambda: number; seed: string; output: string }>();

const random = createRandom(seed);
const selfPlay = new SelfPlay(random);

/** Smaller boards and fewer colours are what people play, and are like the rest of a strong game. */
const drawShape = (): Shape => ({
  rows: 6 + random.int(11),
  columns: 8 + random.int(13),
  colors: random.pick([3, 4, 4, 4, 4, 5, 6]),
});

/** The search gives the colours other roles than by their counts, so some games do too. */
function play(shape: Shape): number {
  const board = dealUniform(random.int(2 ** 40), shape);
  const colors = [...countColors(board).keys()];
  const fixed = random.pick([0, 1, 1, 1, 1, colors.length]);
  const rest = colors.slice(fixed);
  random.shuffle(rest);
  return selfPlay.play(board, [...colors.slice(0, fixed), ...rest].join(''));
}

let recent: number[] = [];
for (let step = 1; step <= steps; step++) {
  for (let game = 0; game < GAMES_A_STEP; game++) {
    if (random.int(4) === 0) play(drawShape());
    else recent.push(play(STANDARD_SHAPE));
    selfPlay.learn(lambda);
  }
  selfPlay.descend(rate * Math.min(1, step / WARM_UP_STEPS) * (1 - step / steps));
  if (step === steps) selfPlay.finish();
  if (step % STEPS_A_REPORT !== 0 && step < steps) continue;
  const mean = recent.reduce((sum, worth) => sum + worth) / recent.length;
  console.log(`Step ${step}: a standard game is worth ${mean.toFixed(0)}`);
  writeFileSync(output, JSON.stringify(selfPlay.weights()));
  recent = [];
}

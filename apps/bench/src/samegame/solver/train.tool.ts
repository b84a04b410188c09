// Trains the solver's network by self-play on boards that it deals itself, and writes the weights.
// With its defaults it writes `packages/samegame/src/solver/weights.json`, number for number.
import { writeFileSync } from 'node:fs';
import { createRandom } from '@recreo/core';
import { program } from 'commander';
import { dealUniform } from './boards';
import { Learner } from './learner';
import { countColors, SelfPlay } from './self-play';
import { fitWhitening } from './whitening';

/** First greedy games, which are cheap; then a beam, whose boards are more like a real search's. */
const STAGES = [
  { width: 1, gamesAStep: 8, share: 0.5 },
  { width: 4, gamesAStep: 3, share: 0.5 },
];
const WHITENING_GAMES = 150;
const STEPS_A_REPORT = 500;

const { steps, rate, lambda, seed, output } = program
  .requiredOption('--output <file>', 'where to write the weights, as JSON, at each report')
  .option('--steps <count>', 'of gradient descent', Number, 4500)
  .option('--rate <rate>', 'the learning rate at the start', Number, 0.003)
  .option('--lambda <share>', 'how far outcomes count against estimates', Number, 0.5)
  .option('--seed <seed>', 'for the boards and the first weights', 'train')
  .parse()
  .opts<{ steps: number; rate: number; lambda: number; seed: string; output: string }>();

const random = createRandom(seed);
const selfPlay = new SelfPlay();

/** The search saves other colours than the commonest too, so one game in three does. */
function play(width: number) {
  const board = dealUniform(random.int(2 ** 40));
  const colors = [...countColors(board).keys()];
  if (random.int(3) === 0) random.shuffle(colors);
  return selfPlay.play(board, colors.join(''), width);
}

const samples = Array.from({ length: WHITENING_GAMES }, () => {
  play(1);
  return selfPlay.inputs();
});
const learner = new Learner(selfPlay, fitWhitening(samples.flat()), random);

let step = 0;
let recent = { games: 0, points: 0, tilesLeft: 0 };
for (const { width, gamesAStep, share } of STAGES) {
  for (const end = step + share * steps; step < end;) {
    for (let game = 0; game < gamesAStep; game++) {
      const { points, tilesLeft } = play(width);
      selfPlay.learn(lambda);
      recent.games++;
      recent.points += points;
      recent.tilesLeft += tilesLeft;
    }
    learner.descend(rate * (1 - step++ / steps));
    if (step % STEPS_A_REPORT === 0 || step === steps) report();
  }
}

function report(): void {
  const mean = (sum: number) => (sum / recent.games).toFixed(1);
  console.log(`Step ${step}: ${mean(recent.points)} points, ${mean(recent.tilesLeft)} tiles left`);
  writeFileSync(output, JSON.stringify([...learner.weights()]));
  recent = { games: 0, points: 0, tilesLeft: 0 };
}

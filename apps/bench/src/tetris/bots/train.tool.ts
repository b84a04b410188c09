// Trains `WEIGHTS.recreo`, starting from DT-10. It takes about five minutes on one core:
//   node apps/bench/dist/tetris/bots/train.tool.js
import { createRandom } from '@recreo/core';
import { playResearchGame, WEIGHTS, type Weights } from '@recreo/tetris/solver';
import { around, evolve } from './evolution';

/** Each row makes a game about three times as long, so most of the search is on low boards. */
const STAGES = [
  { height: 6, generations: 80 },
  { height: 7, generations: 50 },
  { height: 8, generations: 40 },
  { height: 9, generations: 16 },
];
const GAMES_A_CANDIDATE = 8;
const FIRST_DEVIATION = 0.7;

// prettier-ignore
const START: Weights = {
  ...WEIGHTS.dt10,
  rowsCleared: 0, columnsWithHoles: 0, highestHole: 0, coveringRows: 0, coveringGaps: 0,
  pileHeight: 0, edgeHeight: 0, crowding: 0, bumpiness: 0, cliffs: 0, flats: 0, steps: 0, pits: 0,
  shafts: 0, fitsO: 0, fitsSZ: 0,
};

function toWeights(vector: readonly number[]): Weights {
  return Object.fromEntries(Object.keys(START).map((name, i) => [name, vector[i]]));
}

const random = createRandom('train');
let distribution = around(Object.values(START), FIRST_DEVIATION);
let games = 0;

for (const { height, generations } of STAGES) {
  const means: (readonly number[])[] = [];
  for (let generation = 1; generation <= generations; generation++) {
    const results: number[] = [];
    const fitness = (candidate: readonly number[]) => {
      const weights = toWeights(candidate);
      let lines = 0;
      for (let i = 0; i < GAMES_A_CANDIDATE; i++) {
        lines += playResearchGame({ seed: `train ${games++}`, weights, height }).lines;
      }
      results.push(lines / GAMES_A_CANDIDATE);
      return lines;
    };
    distribution = evolve(distribution, fitness, random);
    means.push(distribution.mean);
    console.error(`${height} rows, generation ${generation}: ${mean(results).toFixed(0)} lines`);
  }
  // The mean wanders with the noise, and its average over the stage's second half much less.
  const settled = means.slice(generations / 2);
  const vector = distribution.mean.map((_, i) => mean(settled.map((values) => values[i]!)));
  console.log(JSON.stringify(toWeights(vector.map((value) => Number(value.toFixed(2))))));
}

function mean(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}

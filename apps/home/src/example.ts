import { initialize, step } from '@recreo/samegame';

let state = initialize({ difficulty: 'easy', seed: 42 });
while (!state.finished) {
  state = step(state, { type: 'removeLargest' });
}
console.log(state.score);

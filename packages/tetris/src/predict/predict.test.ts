import { createRandom } from '@recreo/core';
import { expect, it } from 'vitest';
import { engine, VARIANTS } from '../index';
import { engine as versus } from '../versus';
import { predict, predictMatch } from './index';

/** The true view, but for the pieces that a prediction cannot know. */
function asForeseen(actual, predicted) {
  expect(predicted.preview.length).toBeGreaterThanOrEqual(actual.preview.length - 1);
  return {
    ...actual,
    preview: actual.preview.slice(0, predicted.preview.length),
    bag: predicted.bag,
  };
}

it.each([
  { rules: 'classic' },
  { rules: 'guideline', level: 15 },
  { rules: 'guideline', variant: { ...VARIANTS.pentominoes, entryDelay: 3 } },
  { rules: 'guideline', variant: { finiteQueue: true }, queue: 'IOTSZJLIOT' },
])('foresees each action of a game of %j', (options) => {
  const random = createRandom(1);
  for (
    let state = engine.initialize({ ...options, seed: 1 });
    engine.status(state) === 'playing';
  ) {
    const action = random.pick([...engine.actions(state), { type: 'left' }]);
    const seen = engine.view(state);
    const predicted = predict(seen, action);
    const next = engine.transition(state, action);
    expect(predicted.state).toEqual(asForeseen(engine.view(next.state), predicted.state));
    expect(predicted.events).toEqual(next.events.filter(({ type }) => type !== 'gameOver'));
    expect(predicted.state === seen).toBe(next.state === state);
    state = next.state;
  }
});

it('foresees a seat’s side of a match, with garbage that has no hole yet', () => {
  const random = createRandom(1);
  const variant = { columns: 4, attack: { plain: [0, 2, 2, 3, 4] } };
  let risen = 0;
  for (let seed = 0; seed < 30; seed++) {
    for (
      let state = versus.initialize({ seed, variant, garbageDelay: 2 });
      versus.status(state) === 'playing';
    ) {
      const action = random.pick(versus.actions(state));
      const seat = action.player ?? 0;
      const predicted = predictMatch(versus.viewFor(state, seat), action, seat);
      const next = versus.transition(state, action);
      state = next.state;
      const own = predicted.state.players[seat];
      const actual = versus.viewFor(state, seat).players[seat];
      const rows = next.events.reduce(
        (sum, event) => sum + (event.type === 'garbageAdded' ? event.rows : 0),
        0,
      );
      risen += rows;
      expect(predicted.state.status).toBe(versus.status(state));
      if (rows === 0) expect(own).toEqual(asForeseen(actual, own));
      else
        expect(own.board).toEqual([...actual.board.slice(0, -rows), ...Array(rows).fill('####')]);
      expect(predicted.events.filter((event) => 'hole' in event || event.player !== seat)).toEqual(
        [],
      );
    }
  }
  expect(risen).toBeGreaterThan(10);
});

// A game of one's own: walk from the first of four cells to the last.
const STEPS = [-1, 1].map((by) => ({ type: 'walk', by }));
const step = ({ at }, { by }) => ({ at: at + by });

const engine = {
  id: 'walk',
  rulesVersion: 1,
  initialize: () => ({ at: 0 }),
  step,
  transition: (state, action) => ({ state: step(state, action), events: [] }),
  actions: ({ at }) => STEPS.filter(({ by }) => at < 3 && at + by >= 0),
  status: ({ at }) => (at < 3 ? 'playing' : 'won'),
  result: ({ at }) => ({ score: at }),
  view: (state) => state,
  toText: ({ at }) => `${'.'.repeat(at)}@`,
};

console.log('What a module logs stays out of the frames.');

export default {
  engine,
  encoding: {
    parts: [{ name: 'cells', shape: [4], low: 0, high: 1 }],
    actions: STEPS,
    observe: ({ at }) => [0, 1, 2, 3].map((cell) => cell === at),
  },
};

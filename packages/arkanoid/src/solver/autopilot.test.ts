import { describe, expect, it } from 'vitest';
import { actions, deserialize, initialize, serialize, step, VARIANTS, view } from '..';
import { ballAt, levelOf, run, scene } from '../scene.fixture';
import { autopilot, player, sample } from '.';
import { forecast, forecastStateOf } from './forecast';

function play(start, ticks) {
  let state = start;
  for (let i = 0; i < ticks && state.status === 'playing'; i++) {
    state = step(step(state, autopilot(view(state))), { type: 'tick' });
  }
  return state;
}

describe('the autopilot', () => {
  it.each([
    ['classic', 1],
    ['classic', 2],
    ['arcade', 1],
  ])('wins the %s game of seed %d', (rules, seed) => {
    expect(play(initialize({ seed, rules }), 216_000).status).toBe('won');
  });

  it.each([
    ...Object.values(VARIANTS),
    { columns: 8, rows: 8 },
    { columns: 30, rows: 40, paddleSpeed: 4 },
  ])('wins a game with every kind of brick under the variant %j', (variant) => {
    const levels = [levelOf('', '.+!RR!+.', '.R*##*R.', '..+22+..')];
    expect(play(initialize({ seed: 1, rules: 'arcade', variant, levels }), 72_000).status).toBe(
      'won',
    );
  });

  it('aims at the last brick, and hits it with the first return', () => {
    const state = scene({ levels: [levelOf('', '', '..RR')], balls: [ballAt(300, 300, 3, 4)] });
    expect(play(state, 200).score).toBeGreaterThan(0);
  });

  it('finds its way to a brick that no return hits directly', () => {
    const levels = [levelOf('R.............', '###########...', '', '...###########')];
    expect(play(initialize({ seed: 8, levels }), 36_000).status).toBe('won');
  });

  it('gives up a ball that it cannot reach for one that it can', () => {
    const balls = [ballAt(10, 480, 0, 5), ballAt(400, 400, 0, 5)];
    expect(play(scene({ balls }), 25).balls).toMatchObject([
      { vy: expect.toSatisfy((vy) => vy < 0) },
    ]);
  });

  it('still runs for a last ball that it cannot reach', () => {
    expect(autopilot(view(scene({ balls: [ballAt(10, 480, 0, 5)] })))).toEqual({
      type: 'aim',
      x: 36,
    });
  });

  it('fetches a useful capsule when there is time, and not when there is none', () => {
    const capsules = [{ x: 60, y: 440, kind: 'life' }];
    expect(play(scene({ capsules }), 30).lives).toBe(4);
    const busy = play(scene({ capsules, balls: [ballAt(400, 370, 0, 5)] }), 40);
    expect(busy).toMatchObject({ lives: 3, balls: [{ held: false }] });
  });

  it('shoots only at what can break', () => {
    const armed = (row) =>
      view(scene({ levels: [levelOf(row)], paddle: { power: 'laser', target: 224 } }));
    expect(autopilot(armed('......R')).type).toBe('fire');
    expect(autopilot(armed('R.....#')).type).toBe('aim');
  });

  it('takes an open exit', () => {
    expect(play(scene({ exitOpen: true }), 21).status).toBe('won');
  });

  it('is a player that lets time pass', () => {
    const state = initialize({ seed: 1 });
    expect(player({ seed: 0 })(view(state), actions(state))).toEqual([
      { type: 'fire' },
      { type: 'tick' },
    ]);
  });
});

describe('a forecast', () => {
  const lively = [
    levelOf('RRRRRRRRRRRRRR', '', '+!+!+!+!+!+!+!', '*!**R*.**!*R**', '.!..*..!..*..!'),
  ];

  it.each([undefined, lively])('agrees with the game played tick by tick', (levels) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = step(initialize({ seed, levels }), { type: 'fire' });
      const flight = forecast(state.balls[0], forecastStateOf(view(state)), 2000);
      const under = { ...state, paddle: { ...state.paddle, target: flight.x } };
      const { state: later, events } = run(under, Math.ceil(flight.ticks));
      expect(events.at(-1)).toEqual({
        type: 'paddleHit',
        x: expect.closeTo(flight.x, 4),
        y: expect.closeTo(490),
      });
      expect(later.grid).toEqual(flight.game.grid);
    }
  });
});

describe('sample', () => {
  const levels = [levelOf('RRRRRRRRRRRRRR'), levelOf('GG')];

  it.each([{}, { levels }, { levels: [levelOf('++++++++++++++')], variant: { rows: 10 } }])(
    'gives a sound state with the same view and other chance',
    (given) => {
      const seen = view(play(initialize({ seed: 1, rules: 'arcade', ...given }), 300));
      const one = sample(seen, 'a');
      const other = sample(seen, 'b');
      expect(view(one)).toEqual(seen);
      expect(deserialize(serialize(one))).toEqual(one);
      expect(sample(seen, 'a')).toEqual(one);
      expect(one.random).not.toEqual(other.random);
    },
  );
});

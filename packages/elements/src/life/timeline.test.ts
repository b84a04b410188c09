import { createSession, dispatch, toReplay, undo, verifyReplay } from '@recreo/core';
import * as life from '@recreo/life';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTimeline, deferTicks, knownViews, reportOn } from './timeline';

const { CLASSICS, initialize, population } = life;

/** A timeline on a machine so slow that each slice of time holds one piece of work. */
function slowTimeline(options) {
  let time = 0;
  return createTimeline(initialize(options), () => (time += 50));
}

describe('a timeline', () => {
  it('answers in the middle of a long leap, and goes on with it', () => {
    const { approach } = slowTimeline({ pattern: CLASSICS.gosperGun });
    const states = [approach(2n ** 30n)];
    while (states.at(-1).generation < 2n ** 30n) states.push(approach(2n ** 30n));
    expect(states.length).toBeGreaterThan(1);
    expect(population(states.at(-1))).toBe(178_957_021n);
  });

  it('goes back to the answer before without running again', () => {
    const { approach, start } = slowTimeline({ pattern: CLASSICS.glider, width: 8, height: 8 });
    const shown = approach(1n);
    approach(65n);
    expect(approach(1n)).toBe(shown);
    expect(approach(0n)).toBe(start);
  });

  it.each([{}, { width: 8, height: 8 }])('draws %o from as far off as the camera goes', (size) => {
    const scale = 2 ** 300;
    const corner = -2n * BigInt(scale);
    const sight = { x: corner, y: corner, width: 5, height: 5, scale };
    expect(
      reportOn(initialize({ pattern: CLASSICS.glider, ...size }), sight).picture.pixels,
    ).toContain(1);
  });
});

describe('the engine with deferred ticks', () => {
  const engine = deferTicks(life.engine);

  const options = { width: 12, height: 9, wrap: true, seed: 1 };

  it('plays, undoes and replays as the plain one does', () => {
    const cells = fc.array(fc.record({ x: fc.nat(5), y: fc.nat(4) }), { maxLength: 2 });
    const action = fc.oneof(
      fc.record({
        type: fc.constant('tick'),
        count: fc.constantFrom(undefined, 0, 1, 7, 2000, '3'),
      }),
      fc.record({ type: fc.constantFrom('set', 'clear'), cells }),
      fc.constant('undo'),
    );
    const check = (actions) => {
      const [ours, plain] = [engine, life.engine].map((each) =>
        actions.reduce(
          (now, next) => (next === 'undo' ? undo(now) : dispatch(now, next)),
          createSession(each, options),
        ),
      );
      expect(life.serialize(ours.state)).toEqual(life.serialize(plain.state));
      expect(ours.events).toEqual(plain.events);
      expect(verifyReplay(life.engine, toReplay(ours)).valid).toBe(true);
    };
    fc.assert(fc.property(fc.array(action), check), { numRuns: 30 });
  });

  it('does no work for a tick whose view is known', () => {
    const later = engine.step(initialize(options), { type: 'tick', count: 1e15 });
    knownViews.set(later, { population: '7' });
    expect([later.generation, engine.result(later).score]).toEqual([10n ** 15n, 7]);
  });

  it.each([null, { type: 'tick', count: -1 }, { type: 'tick', count: 0.5 }])(
    'refuses %j',
    (action) => {
      expect(() => engine.step(initialize(options), action)).toThrow(life.GameError);
    },
  );
});

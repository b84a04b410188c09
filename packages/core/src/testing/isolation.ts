// The law of ownership: what a caller gave to an engine, or got from it, is the caller's to change.
// It is checked on a game of its own, since the other laws freeze everything that they touch.
import { copyJson } from '../copy';
import type { Tagged } from '../engine';
import type { Random } from '../random';
import { ticks } from '../ticks';
import { expectEqual, observe, type Subject } from './laws';

const MAX_TICKS = 40;

/** Plays at random into `played`, changing at each move all that a caller could hold. */
export function checkIsolation<S, A extends Tagged>(
  engine: Subject<S, A>,
  options: unknown,
  random: Random,
  moves: number,
  played: A[],
): void {
  const givenOptions = copyJson(options);
  let state = engine.initialize(givenOptions as never);
  expectUnharmed(engine, state, { 'its options': givenOptions });
  while (played.length < moves && engine.actions(state).length > 0) {
    const waits = engine.ticksPerSecond !== undefined && random.int(3) === 0;
    const action = waits ? ticks<A>(1 + random.int(MAX_TICKS)) : random.pick(engine.actions(state));
    played.push(copyJson(action));
    const givenAction = copyJson(action);
    const next = engine.transition(state, givenAction);
    expectUnharmed(engine, state, { 'an event': next.events });
    state = next.state;
    expectUnharmed(engine, state, {
      'an action': givenAction,
      'an event': next.events,
      'a view': engine.view(state),
      'a save': engine.serialize(state),
      'a result': engine.result(state),
      'the list of actions': engine.actions(state),
    });
  }
  const save = copyJson(engine.serialize(state));
  expectUnharmed(engine, engine.deserialize(save), { 'a save that was loaded': save });
}

function expectUnharmed<S, A>(engine: Subject<S, A>, state: S, held: object): void {
  const expected = observe(engine, state);
  for (const [what, value] of Object.entries(held)) {
    const restore = damage(value);
    let seen: unknown;
    try {
      seen = observe(engine, state);
    } catch {
      // Damage that makes the engine throw has reached it too.
    }
    restore();
    expectEqual(seen, expected, `changing ${what} changes the game`);
  }
}

/** Overwrites every field in `value` that is not frozen, and gives the way to put them back. */
function damage(value: unknown): () => void {
  const changes: [owner: object, key: string, was: unknown][] = [];
  const reached = new Set([value]);
  for (const owner of reached) {
    if (typeof owner !== 'object' || owner === null) continue;
    for (const [key, was] of Object.entries(owner)) {
      reached.add(was);
      if (Reflect.set(owner, key, was === null ? 0 : null)) changes.push([owner, key, was]);
    }
  }
  return () => changes.forEach(([owner, key, was]) => Reflect.set(owner, key, was));
}

import { deepFreeze } from '../copy';
import type { Engine, Tagged } from '../engine';
import { isRecord } from '../json';
import { createRandom, type Random, type Seed } from '../random';
import { ticks } from '../ticks';
import { watchForGenerator } from './hidden-generator';
import { checkIsolation } from './isolation';
import {
  Breach,
  checkFinished,
  checkMembers,
  checkMergedTicks,
  checkMisuse,
  checkMove,
  checkSave,
  checkSeats,
  expectEqual,
  observe,
} from './laws';

/** What `checkEngine` plays. */
export interface CheckOptions<Options> {
  /** The options of a game with this seed. */
  readonly options: (seed: string) => Options;
  /** How many games to play: 5 by default. */
  readonly games?: number;
  /** The most moves to make in each: 200 by default. */
  readonly moves?: number;
  /** Chooses the games and the moves. */
  readonly seed?: Seed;
  /** Whether states must be plain data that survives JSON: true by default. */
  readonly plainState?: boolean;
  /**
   * Whether to check too that changing a view, a save, an event, or the options or action that the
   * engine was given, leaves the game as it was: false by default.
   */
  readonly isolation?: boolean;
}

const SAVE_EVERY = 7;
const MAX_TICKS = 40;

/**
 * Plays random games and throws an `Error` that names the first breach of the contract: chance
 * that is not seeded, a mutated input, a listed action that is refused, a save that loses
 * something, a view that holds the generator, a move that is no seat's, merged ticks that differ from single ones, or a
 * finished game that moves.
 */
export function checkEngine<O, S, A extends Tagged, E, V>(
  engine: Engine<O, S, A, E, V>,
  check: NoInfer<CheckOptions<O>>,
): void {
  if (!isRecord(check)) throw new TypeError('checkEngine needs { options: (seed) => … } too.');
  const { games = 5, moves = 200, seed = 0, plainState = true, isolation = false } = check;
  for (let game = 0; game < games; game++) {
    const gameSeed = `${seed}-${game}`;
    const options = deepFreeze(check.options(gameSeed));
    const played: A[] = [];
    const random = () => createRandom(`moves-${gameSeed}`);
    try {
      checkMembers(engine as never);
      // First, since the other laws would freeze a constant that the engine shares.
      if (isolation) checkIsolation(engine, options, random(), moves, played);
      played.length = 0;
      checkGame(engine, options, random(), { moves, plainState, seed: gameSeed }, played);
    } catch (cause) {
      const where =
        played.length > 0 ? `move ${played.length}, ${JSON.stringify(played.at(-1))}` : 'the start';
      const context = `At ${where}, with the options ${JSON.stringify(options)}.`;
      throw new Error(`${engine.id} breaks the contract: ${explain(cause)}. ${context}`, { cause });
    }
  }
}

function checkGame<O, S, A extends Tagged>(
  engine: Engine<O, S, A, unknown, unknown>,
  options: O,
  random: Random,
  { moves, plainState, seed }: { moves: number; plainState: boolean; seed: Seed },
  played: A[],
): void {
  let state = deepFreeze(engine.initialize(options));
  const start = { state, seen: observe(engine, state) };
  const twin = observe(engine, engine.initialize(options));
  expectEqual(twin, start.seen, 'it is not deterministic: the same options gave different games');
  checkMisuse(engine, state);
  const checkView = watchForGenerator(seed);
  const checkViews = () =>
    checkView({ view: engine.view(state), viewFor: checkSeats(engine, state) });
  checkViews();

  // A loaded copy plays alongside, since what a save lost may show only some moves later.
  let loaded = checkSave(engine, state, plainState);
  const play = (action: A) => {
    played.push(deepFreeze(action));
    state = checkMove(engine, state, action);
    checkViews();
    loaded = engine.step(loaded, action);
    expectEqual(
      observe(engine, loaded),
      observe(engine, state),
      'a saved and loaded game goes on differently',
    );
    if (played.length % SAVE_EVERY === 0) loaded = checkSave(engine, state, plainState);
  };

  while (played.length < moves && engine.status(state) === 'playing') {
    const listed = engine.actions(state);
    if (listed.length === 0) throw new Breach('a game in play lists no actions');
    const before = state;
    const action = random.pick(listed);
    play(action);
    // A tick may find nothing to do, as before a clock starts.
    if (state === before && action.type !== 'tick') throw new Breach('a listed action is refused');

    const hasTicks = action.type === 'tick' || engine.ticksPerSecond !== undefined;
    if (hasTicks && random.int(3) === 0) {
      const count = 2 + random.int(MAX_TICKS);
      checkMergedTicks(engine, state, count);
      play(ticks(count));
    }
  }

  checkSave(engine, state, plainState);
  if (engine.status(state) !== 'playing') checkFinished(engine, state, played);
  expectEqual(observe(engine, start.state), start.seen, 'it mutates an old state');
}

function explain(cause: unknown): string {
  if (cause instanceof Breach) return cause.message;
  // How V8, SpiderMonkey and JavaScriptCore word a write to a frozen object.
  const frozen = /read.?only|not extensible|cannot delete|non-configurable|non-writable/i;
  const mutated = cause instanceof TypeError && frozen.test(cause.message);
  return mutated ? `it mutates its input (${cause.message})` : `it throws ${String(cause)}`;
}

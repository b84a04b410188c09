import { copyJson } from './copy';
import type { AnyEngine, Engine, Result, Status, Tagged } from './engine';
import { GameError, show } from './errors';
import { findDifference } from './json';
import { checkReplay, type Replay } from './replay';
import { dispatch, sessionAt, type Session } from './session';

/** The work allowed by default: a day of ticks at 60 Hz, and some seconds of computing. */
export const DEFAULT_BUDGET = 6_000_000;

/** What a verifier demands of a replay beyond the rules. */
export interface VerifyOptions<Options = unknown> {
  /** The most work to spend, in the units of an engine's `cost`. `DEFAULT_BUDGET` if left out. */
  readonly budget?: number;
  /** The exact options that the replay must have, such as those that a server handed out. */
  readonly options?: Options;
  /** The most actions allowed between two ticks. No limit if left out. */
  readonly maxActionsPerTick?: number;
}

/** Why a replay fails. */
export interface ReplayFault {
  readonly code:
    | 'invalid-replay'
    | 'unsupported'
    | 'wrong-game'
    | 'wrong-rules'
    | 'wrong-options'
    | 'invalid-options'
    | 'invalid-action'
    | 'too-many-actions'
    | 'over-budget'
    | 'false-claim';
  readonly message: string;
  /** The index in `actions` of the one at fault. The message counts from 1. */
  readonly index?: number;
}

/** The true outcome of a replay, or its fault. A false claim comes with the true outcome too. */
export type Verdict<State> =
  | {
      readonly valid: true;
      readonly status: Status;
      readonly result: Result;
      readonly state: State;
    }
  | {
      readonly valid: false;
      readonly fault: ReplayFault;
      readonly status?: Status;
      readonly result?: Result;
    };

/**
 * Plays an untrusted replay again and says how it really went. A valid one proves legal play, not
 * human play. Whatever `data` is, the answer is a verdict and not an exception.
 */
export function verifyReplay<O, S, A extends Tagged, E, V>(
  engine: Engine<O, S, A, E, V>,
  data: unknown,
  demands: VerifyOptions<NoInfer<O>> = {},
): Verdict<S> {
  return run<O, S, A, S>(engine, data, demands, {
    start: (state) => state,
    step: (state, action) => engine.step(state, action),
    stateOf: (state) => state,
  });
}

/** The session that a replay records, at its last move. It throws if the replay does not verify. */
export function fromReplay<O, S, A extends Tagged, E, V>(
  engine: Engine<O, S, A, E, V>,
  data: unknown,
  demands: VerifyOptions<NoInfer<O>> = {},
): Session<O, S, A, E, V> {
  const verdict = run<O, S, A, Session<O, S, A, E, V>>(engine, data, demands, {
    start: (state, { options, rulesVersion, assisted }) => ({
      ...sessionAt(engine, options, state),
      ...(rulesVersion !== engine.rulesVersion && { rulesVersion }),
      ...(assisted && { assisted }),
    }),
    step: dispatch,
    stateOf: (session) => session.state,
  });
  if (verdict.valid) return { ...verdict.state, events: [] };
  const { code, message } = verdict.fault;
  if (code === 'wrong-rules' || code === 'unsupported') throw new GameError('unsupported', message);
  throw new GameError(code === 'over-budget' ? code : 'invalid-replay', message);
}

/** What a replay is played into: a bare state, or a session around one. */
interface Runner<Options, State, Action, Game> {
  start(state: State, replay: Replay<Options>): Game;
  step(game: Game, action: Action): Game;
  stateOf(game: Game): State;
}

function run<O, S, A extends Tagged, Game>(
  engine: Engine<O, S, A, unknown, unknown>,
  data: unknown,
  demands: VerifyOptions<O>,
  runner: Runner<O, S, A, Game>,
): Verdict<Game> {
  const { budget = DEFAULT_BUDGET, maxActionsPerTick = Infinity } = demands;
  if (!(budget >= 0 && maxActionsPerTick >= 0)) {
    throw new GameError('invalid-options', 'budget and maxActionsPerTick must be 0 or more.');
  }
  let stage: ReplayFault['code'] = 'invalid-replay';
  let index: number | undefined;
  const fail = (code: ReplayFault['code'], message: string): Verdict<Game> => ({
    valid: false,
    fault:
      index === undefined
        ? { code, message }
        : { code, message: `Action ${index + 1}: ${message}`, index },
  });
  const overBudget = () =>
    fail('over-budget', `The replay takes more than ${budget} units of work.`);

  try {
    const replay = checkReplay(data) as Replay<O, A>;
    const mismatch = findMismatch(engine, replay, demands.options);
    if (mismatch) return fail(...mismatch);

    stage = 'invalid-options';
    const options = optionsToPlay(engine, replay);
    let spent = engine.initialCost?.(options) ?? 0;
    if (!(spent <= budget)) return overBudget();
    let game = runner.start(engine.initialize(options), replay);

    stage = 'invalid-action';
    let sinceTick = 0;
    for (index = 0; index < replay.actions.length; index++) {
      const action = replay.actions[index]!;
      // An empty tick lets no time pass, so it must not open a new allowance.
      const isTick = action.type === 'tick' && (action as { count?: unknown }).count !== 0;
      sinceTick = isTick ? 0 : sinceTick + 1;
      if (sinceTick > maxActionsPerTick) {
        return fail('too-many-actions', `More than ${maxActionsPerTick} came between two ticks.`);
      }
      spent += Math.max(1, engine.cost?.(runner.stateOf(game), action) ?? defaultCost(action));
      if (!(spent <= budget)) return overBudget();
      game = runner.step(game, action);
    }
    return judge(
      replay,
      game,
      engine.status(runner.stateOf(game)),
      engine.result(runner.stateOf(game)),
    );
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const newer = stage === 'invalid-replay' && error.code === 'unsupported';
    return fail(newer ? 'unsupported' : stage, error.message);
  }
}

function optionsToPlay<O, S, A>(engine: Engine<O, S, A, unknown, unknown>, replay: Replay<O>): O {
  const options = copyJson(replay.options);
  const isEarlier = replay.rulesVersion < engine.rulesVersion;
  return isEarlier ? (engine.upgrade!(options, replay.rulesVersion) as O) : options;
}

/** A tick costs its count however that is written, so that no count slips past the budget. */
function defaultCost(action: Tagged): number {
  const { count } = action as { count?: unknown };
  const readable = typeof count === 'number' || typeof count === 'string';
  return action.type === 'tick' && readable ? Number(count) || 1 : 1;
}

function findMismatch(
  { id, rulesVersion, upgrade }: AnyEngine,
  replay: Replay,
  options: unknown,
): [ReplayFault['code'], string] | undefined {
  if (replay.game !== id) {
    return ['wrong-game', `This is a replay of ${show(replay.game)}, not of ${show(id)}.`];
  }
  const played = replay.rulesVersion;
  const isEarlier = Number.isInteger(played) && played >= 1 && played < rulesVersion;
  if (played !== rulesVersion && !(isEarlier && upgrade)) {
    const versions = `version ${played} of the rules, not version ${rulesVersion}`;
    return ['wrong-rules', `The replay was played under ${versions}.`];
  }
  const path = options === undefined ? undefined : findDifference(options, replay.options);
  if (path === undefined) return undefined;
  return [
    'wrong-options',
    `The replay's options are not those required${path && `: see ${show(path)}`}.`,
  ];
}

function judge<Game>(replay: Replay, state: Game, status: Status, result: Result): Verdict<Game> {
  if (replay.status === status && findDifference(replay.result, result) === undefined) {
    return { valid: true, status, result, state };
  }
  const claimed = describeOutcome(replay.status, replay.result);
  const message = `The replay claims ${claimed}, but its game is ${describeOutcome(status, result)}.`;
  return { valid: false, fault: { code: 'false-claim', message }, status, result };
}

function describeOutcome(status: Status, { score, ticks }: Result): string {
  return `${status} with a score of ${score}${ticks === undefined ? '' : ` in ${ticks} ticks`}`;
}

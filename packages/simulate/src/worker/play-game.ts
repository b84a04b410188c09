import { setImmediate } from 'node:timers/promises';
import { createSession, dispatch, toReplay } from '@recreo/core';
import type { Result, Status, Tagged } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { endsRun, PlayerError } from '../errors';
import { describeThrown } from '../thrown';
import type { Side } from '../match';
import { RESIGN, type Bot, type Choose } from '../players/bot';
import type { Failure, Fault, Outcome } from '../records';
import { isMatch, playerSeed } from '../settings';
import { Game, type Deal } from './game';
import type { Journal } from './journal';
import type { Stopwatch } from './watchdog';

const MAX_MESSAGE_LENGTH = 300;
const STATUSES: readonly unknown[] = ['playing', 'won', 'lost', 'ended'];

/**
 * Plays to the end of the game, the cap on its moves, or a player's first fault. Only users' code is
 * timed, so that built-in results never depend on a clock. An `await` may run some, so none is untimed.
 */
export async function playGame(
  deal: Deal,
  bots: readonly Bot[],
  journal: Journal,
  stopwatch: Stopwatch,
): Promise<Outcome> {
  const { settings, number } = deal;
  const usersEngine = settings.engine !== undefined;
  let side = 0;
  const startTiming = (timed: boolean, extraSeconds = 0) => {
    if (timed) journal.flush(side);
    stopwatch.start(timed ? settings.timeout + extraSeconds : Infinity);
  };

  startTiming(usersEngine);
  const game = new Game(deal, journal);
  let failure: Failure | undefined;
  let inBot = true;
  try {
    const choosers: Choose[] = [];
    for (const bot of bots) {
      side = choosers.length;
      startTiming(!bot.builtIn);
      const choose = bot.start(playerSeed(settings, number, side));
      choosers.push(choose instanceof Promise ? await choose : choose);
    }
    const questions = game.questions();
    for (let answer: unknown; ;) {
      inBot = false;
      startTiming(usersEngine);
      const next = questions.next((Array.isArray(answer) ? answer : [answer]) as Tagged[]);
      if (next.done) break;
      side = next.value.side;
      inBot = true;
      startTiming(!bots[side]!.builtIn, bots[side]!.thinkSeconds);
      answer = choosers[side]!(next.value.view, next.value.actions);
      if (answer instanceof Promise) answer = await answer;
      if (answer !== RESIGN) continue;
      game.resigned = side;
      break;
    }
  } catch (error) {
    if (endsRun(error) || !(inBot || error instanceof PlayerError)) throw error;
    startTiming(usersEngine);
    const fault: Fault =
      error instanceof PlayerError ? error : { kind: 'threw', message: describeThrown(error) };
    failure = failedGame(deal, journal.actions, fault, side).failure;
  }

  startTiming(usersEngine);
  const outcome = outcomeOf(game.status(), deal.description.engine.result(game.state), game.moves);
  const failedSide = failure && side;
  const [search] = bots.map((bot, i) => bot.end?.(game.ending(i as Side), i === failedSide));
  const suspect = bots[side]!.builtIn ? bots.findIndex(({ builtIn }) => !builtIn) : side;
  if (suspect >= 0) {
    // What a bot has left to run, such as the rest of an `async` function, counts in this game.
    side = suspect;
    startTiming(true);
    await setImmediate();
  }
  return { ...outcome, ...(failure && { failure }), ...(search && { search }) };
}

/** The outcome of a game in which the player of `side` failed after `actions`. */
export function failedGame(
  { description, settings, options }: Deal,
  actions: readonly Tagged[],
  { kind, message }: Fault,
  side: number,
): Outcome & Required<Pick<Outcome, 'failure'>> {
  const start = createSession(description.engine, options);
  const session = actions.reduce((now, action) => dispatch(now, action), start);
  const replay = toReplay(session);
  const blame = isMatch(settings) && { side };
  const failure = { kind, message: message.slice(0, MAX_MESSAGE_LENGTH), ...blame, replay };
  return { ...outcomeOf(replay.status, replay.result, session.move), failure };
}

/** A user's engine may give anything, and the output must be one that can be read again. */
function outcomeOf(status: Status, { score, ticks }: Result, moves: number): Outcome {
  if (!STATUSES.includes(status)) throw new TypeError(`${show(status)} is not a status.`);
  const odd = [score, ticks ?? 0].findIndex((value) => !Number.isFinite(value));
  if (odd >= 0)
    throw new TypeError(`A result must hold numbers, not ${show([score, ticks][odd])}.`);
  return ticks === undefined ? { status, score, moves } : { status, score, ticks, moves };
}

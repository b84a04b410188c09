import { decodeText, GameError, parseReplay, toReplay, verifyReplay } from '@recreo/core';
import type { Replay, Result, Status, VerifyOptions } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { isHistory, parseGame } from '../samegame/game-file';
import { GAME_IDS, loadEngine, type GameId } from '../common/engines';
import { EXIT, oneLine } from '../common/errors';
import { readInput } from '../common/files';
import { print, printJson } from '../common/output';

export interface VerifyFlags extends VerifyOptions {
  readonly game?: GameId;
  readonly json?: boolean;
}

/** What `--json` prints. A false claim has both a fault and the true outcome. */
interface Report {
  readonly valid: boolean;
  readonly game?: string;
  readonly status?: Status | undefined;
  readonly result?: Result | undefined;
  readonly fault?: {
    readonly code: string;
    readonly message: string;
    readonly line?: number | undefined;
  };
}

/** `recreo verify`. */
export async function verify(file: string, { json, ...demands }: VerifyFlags): Promise<void> {
  const report = await judge(await readInput(file, (bytes) => bytes), demands);
  if (json) printJson(report);
  else print(describe(report));
  if (!report.valid) process.exitCode = EXIT.failed;
}

async function judge(bytes: Uint8Array, { game, ...demands }: VerifyFlags): Promise<Report> {
  try {
    const replay = readReplay(bytes);
    const engine = await loadEngine(game ?? gameOf(replay));
    const verdict = verifyReplay(engine, replay, demands);
    const { valid, status, result } = verdict;
    return {
      valid,
      game: engine.id,
      status,
      result,
      ...(!verdict.valid && { fault: verdict.fault }),
    };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { valid: false, fault: { code: error.code, message: error.message, line: error.line } };
  }
}

/** A history becomes a replay, so that the same demands apply to both. */
function readReplay(bytes: Uint8Array): Replay {
  const text = decodeText(bytes);
  if (isHistory(text)) return toReplay(parseGame(bytes));
  if (text.trimStart().startsWith('{')) return parseReplay(text);
  throw new GameError('invalid-file', 'This is neither a replay nor a SameGame history.');
}

function gameOf({ game }: Replay): GameId {
  const known = GAME_IDS.find((id) => id === game);
  if (known) return known;
  throw new GameError(
    'unsupported',
    `The game ${show(game)} is not one of ${GAME_IDS.join(', ')}.`,
  );
}

function describe({ game, status, result, fault }: Report): string {
  if (fault) return `Not valid. ${oneLine(fault.message)}`;
  const { score, ticks } = result!;
  const time = ticks === undefined ? '' : ` in ${ticks} ticks`;
  const outcome = status === 'playing' ? 'still being played' : status!;
  return `Valid. The game of ${game!} is ${outcome}, with a score of ${score}${time}.`;
}

import { decodeText, GameError, parseReplay, toReplay, verifyReplay } from '@recreo/core';
import type { Replay, Result, Status, VerifyOptions } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import { isVideo, parseVideo, type Video } from '@recreo/minesweeper/video';
import { isHistory } from '@recreo/samegame';
import { parseGame } from '../samegame/game-file';
import { GAME_IDS, loadDescription, nameGame, type GameId } from '../common/engines';
import { EXIT, oneLine, usageError } from '../common/errors';
import { readInput } from '../common/files';
import { formatNumber, print, printJson } from '../common/output';

export interface VerifyFlags extends VerifyOptions {
  readonly game?: string;
  readonly engine?: string;
  readonly json?: boolean;
}

/** What `--json` prints. A false claim has both a fault and the true outcome. */
interface Report {
  readonly valid: boolean;
  readonly game?: string;
  readonly match?: true;
  readonly status?: Status | undefined;
  readonly result?: Result | undefined;
  /** What a Minesweeper recording adds. */
  readonly recording?: Pick<Video, 'format' | 'program' | 'player' | 'milliseconds'> &
    Pick<Replay, 'assisted'>;
  readonly fault?: {
    readonly code: string;
    readonly message: string;
    readonly line?: number | undefined;
  };
}

/** `recreo verify`. */
export async function verify(file: string, { json, ...flags }: VerifyFlags): Promise<void> {
  const game = nameGame(flags.game, flags.engine, GAME_IDS);
  const report = await judge(await readInput(file, (bytes) => bytes), game, flags);
  if (json) printJson(report);
  else print(describe(report));
  if (!report.valid) process.exitCode = EXIT.failed;
}

async function judge(
  bytes: Uint8Array,
  game: string | undefined,
  flags: VerifyFlags,
): Promise<Report> {
  let replay: Replay;
  try {
    const video = isVideo(bytes) ? parseVideo(bytes) : undefined;
    replay = video?.replay ?? readReplay(bytes);
    if (flags.engine === undefined) {
      const report = await judgeBuiltIn(gameOf(game ?? replay.game), replay, flags);
      return video ? { ...report, recording: recordingOf(video) } : report;
    }
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { valid: false, fault: { code: error.code, message: error.message, line: error.line } };
  }
  // An engine that does not load is the user's mistake, and no verdict on the replay.
  const verdict = await (
    await import('@recreo/simulate')
  ).verifyWithEngine(flags.engine, replay, flags);
  if (game === undefined || game === verdict.game) return verdict;
  throw usageError(`${flags.engine} is the engine of ${verdict.game}, not of ${game}.`);
}

async function judgeBuiltIn(game: GameId, replay: Replay, demands: VerifyOptions): Promise<Report> {
  const { engine, match } = await loadDescription(game);
  const verdict = verifyReplay(engine, replay, demands);
  const { valid, status, result } = verdict;
  return {
    valid,
    game,
    ...(match && { match: true }),
    status,
    result,
    ...(!verdict.valid && { fault: verdict.fault }),
  };
}

/** A history becomes a replay, so that the same demands apply to both. */
function readReplay(bytes: Uint8Array): Replay {
  const text = decodeText(bytes);
  if (isHistory(text)) return toReplay(parseGame(bytes));
  // JSON with something above it is still meant as a replay, and its reader says what is wrong.
  if (/^[ \t]*\{|"recreo-replay"/m.test(text)) return parseReplay(text);
  throw new GameError(
    'invalid-file',
    'This is neither a replay nor a SameGame history, nor a whole Minesweeper recording.',
  );
}

function recordingOf({ format, program, player, milliseconds, replay: { assisted } }: Video) {
  return { format, program, player, milliseconds, ...(assisted && { assisted }) };
}

function gameOf(game: string): GameId {
  const known = GAME_IDS.find((id) => id === game);
  if (known) return known;
  throw new GameError(
    'unsupported',
    `The game ${show(game)} is not one of ${GAME_IDS.join(', ')}. Give its --engine.`,
  );
}

function describe({ game, match, status, result, recording, fault }: Report): string {
  if (fault) return `Not valid. ${oneLine(fault.message)}`;
  const { score, ticks } = result!;
  const time = ticks === undefined ? '' : ` in ${ticks} ticks`;
  const outcome = status === 'playing' ? 'still being played' : status!;
  if (match) {
    const ending = {
      won: 'won by player 1',
      lost: 'won by player 2',
      ended: 'a draw',
      playing: outcome,
    };
    return `Valid. The match is ${ending[status!]}. Player 1 scored ${score}${time}.`;
  }
  const verdict = oneLine(
    `Valid. The game of ${game!} is ${outcome}, with a score of ${score}${time}.`,
  );
  return recording ? `${verdict}\n${oneLine(describeRecording(recording))}` : verdict;
}

function describeRecording(recording: NonNullable<Report['recording']>): string {
  const { format, program, player, milliseconds, assisted } = recording;
  const played = [
    player && `by ${player}`,
    `in ${formatNumber(milliseconds / 1000, 3)} s`,
    program && `on ${program}`,
    assisted && 'with help',
  ];
  return `Played ${played.filter(Boolean).join(' ')}. No checksum of the ${format} file was checked.`;
}

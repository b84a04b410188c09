// `analyze` for a whole game: its figures, and a review of its guesses.
import type { Replay } from '@recreo/core';
import { TICKS_PER_SECOND } from '@recreo/minesweeper';
import { figuresOf, review } from '@recreo/minesweeper/video';
import type { Figures, Review, ReviewedMove, Video } from '@recreo/minesweeper/video';
import { oneLine } from '../common/errors';
import { countOf, describeCell, formatNumber } from '../common/output';
import { startProgress } from '../common/progress';

/** What `--json` prints. */
interface Study
  extends
    Partial<Pick<Video, 'format' | 'program' | 'player'>>,
    Pick<Replay, 'status' | 'assisted'> {
  readonly figures: Figures;
  readonly review: Review;
}

export function studyGame(game: Replay | Video, budget: number): Study {
  const { status, assisted } = 'replay' in game ? game.replay : game;
  const progress = startProgress('Reviewing', 1);
  try {
    return {
      ...('replay' in game && { format: game.format, program: game.program, player: game.player }),
      status,
      ...(assisted && { assisted }),
      figures: figuresOf(game),
      review: review(game, { budget, onProgress: progress.update }),
    };
  } finally {
    progress.stop();
  }
}

export function describeStudy(study: Study): string {
  const { counts, survival, moves } = study.review;
  const reveals = [
    `${formatNumber(counts.certain)} certain`,
    `${formatNumber(counts.forced)} forced`,
    `${formatNumber(counts.needless)} needless`,
    ...(counts.unknown > 0 ? [`${formatNumber(counts.unknown)} past the --budget`] : []),
  ];
  const facts = {
    Player: study.player,
    Program: study.program,
    ...describeFigures(study),
    Reveals: reveals.join(', '),
    Survival: survival !== null && `${formatPercent(survival)} for all the guesses together`,
  };
  const lines = Object.entries(facts).flatMap(([name, value]) =>
    value ? `${name.padEnd(12)}${oneLine(value)}` : [],
  );
  const doubtful = moves.filter(({ verdict }) => verdict !== 'first' && verdict !== 'certain');
  return [...lines, ...(doubtful.length > 0 ? [''] : []), ...doubtful.map(describeMove)].join('\n');
}

function describeFigures({ status, assisted, figures }: Study) {
  const { milliseconds, threeBV, solved, threeBVPerSecond, clicks, efficiency } = figures;
  const kinds = `${clicks.left} left, ${clicks.right} right, ${countOf(clicks.chord, 'chord')}`;
  return {
    Outcome: `${status === 'playing' ? 'unfinished' : status}${assisted ? ', with help' : ''}`,
    Time: milliseconds !== null && `${formatNumber(milliseconds / 1000, 3)} s`,
    '3BV': `${formatNumber(solved)} of ${formatNumber(threeBV)}`,
    '3BV/s': threeBVPerSecond !== null && formatNumber(threeBVPerSecond, 3),
    Clicks: `${formatNumber(clicks.total)}: ${kinds}; ${clicks.wasted} wasted`,
    Efficiency: efficiency !== null && `${formatNumber(100 * efficiency)}%`,
  };
}

function describeMove(move: ReviewedMove): string {
  const { ticks, index, type, verdict, risk, safest, exploded } = move;
  const when =
    ticks === undefined ? `move ${index + 1}` : `${formatNumber(ticks / TICKS_PER_SECOND, 2)} s`;
  const sentences = [
    `${type === 'chord' ? 'Chord' : 'Reveal'} at ${describeCell(move)}:`,
    risk === null
      ? 'not counted.'
      : `${risk === 1 ? 'certain mine' : `${verdict} guess`}, ${formatPercent(risk)} risk.`,
    exploded && 'It lost.',
    safest && describeSafest(safest),
  ];
  return `${when.padStart(10)}  ${sentences.filter(Boolean).join(' ')}`;
}

const describeSafest = (cell: NonNullable<ReviewedMove['safest']>) =>
  cell.risk === 0
    ? `Safe: ${describeCell(cell)}.`
    : `Safest: ${describeCell(cell)}, ${formatPercent(cell.risk)}.`;

export const formatPercent = (chance: number): string => `${(100 * chance).toPrecision(3)}%`;

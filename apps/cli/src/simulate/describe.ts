// A summary for people.
import type { Bin, Estimate, FailedGame, Figures, PlayerSummary } from '@recreo/simulate';
import type { Search, Summary } from '@recreo/simulate';
import { BOLD, foreground, type Paint } from '../common/color';
import { oneLine } from '../common/errors';
import { countOf, formatNumber } from '../common/output';

const LABEL_WIDTH = 14;
const BAR_WIDTH = 32;
const BAR_COLOR = 38;
const MAX_OPTIONS_LENGTH = 80;

/** The files to which the replays of failed games were written. */
export type ReplayPaths = ReadonlyMap<FailedGame, string>;

export const isMatch = ({ players }: Summary): boolean => players[0]!.drawn !== undefined;

export function describeSummary(summary: Summary, paths: ReplayPaths, paint: Paint): string {
  const { players, difference, played } = summary;
  const sections = [[describeRun(summary)]];
  for (const player of played > 0 ? players : []) {
    sections.push([
      paint(oneLine(player.name), BOLD),
      ...describeFigures(player),
      ...describeCounts(player, summary),
      ...player.failures.flatMap((failure) => describeFailure(failure, paths.get(failure))),
      '',
      ...drawHistogram(player.histogram, paint),
    ]);
  }
  if (difference && played > 0) {
    const title = `${players.map(({ name }) => oneLine(name)).join(' minus ')}, game by game`;
    sections.push([paint(title, BOLD), ...describeFigures(difference)]);
  }
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}

function describeRun(summary: Summary): string {
  const { settings, first, last, played, complete } = summary;
  const { pace } = settings;
  const json = JSON.stringify(settings.options);
  const options = json.length > MAX_OPTIONS_LENGTH ? `${json.slice(0, MAX_OPTIONS_LENGTH)}…` : json;
  const game = json === '{}' ? settings.game : `${settings.game} ${options}`;
  const whole = last - first + 1 === settings.games;
  const shard = whole || played === 0 ? '' : ` (${first} to ${last} of ${settings.games})`;
  const count = `${complete ? '' : 'interrupted after '}${countOf(played, isMatch(summary) ? 'deal' : 'game')}`;
  const speed = pace ? ` at ${pace} ${pace === 1 ? 'turn' : 'turns'} a second` : '';
  const match = isMatch(summary) ? `, both ways round${speed}` : '';
  return oneLine(`${game}: ${count}${shard} from seed ${settings.seed}${match}`);
}

function describeFigures(figures: Figures & Partial<PlayerSummary>): string[] {
  const percent = (rate: number) => `${formatNumber(100 * rate, 2)}%`;
  const decimal = (value: number) => formatNumber(value, 1);
  return rows({
    'Win rate': figures.winRate && describeEstimate(figures.winRate, percent),
    'Mean score': figures.score && describeEstimate(figures.score, decimal),
    'Ticks to win': figures.ticksToWin && describeEstimate(figures.ticksToWin, decimal),
  });
}

function describeEstimate({ value, interval }: Estimate, format: (n: number) => string): string {
  return format(value) + (interval ? `  (95% interval: ${interval.map(format).join(' to ')})` : '');
}

function describeCounts(player: PlayerSummary, { played, settings }: Summary): string[] {
  const { won, drawn, search, capped, failed, failures } = player;
  const more = failed > failures.length ? `; these are the first ${failures.length}` : '';
  return rows({
    Matches: drawn !== undefined && describeMatches(won, 2 * played - won - drawn, drawn),
    Search: search && `${describeSearch(search)} for each move, by its own count`,
    Stopped: capped > 0 && `${countOf(capped, 'game')}, at --max-moves ${settings.maxMoves}`,
    Failed: failed > 0 && countOf(failed, 'game') + more,
  });
}

const describeMatches = (won: number, lost: number, drawn: number) =>
  `${formatNumber(won)} won, ${formatNumber(lost)} lost, ${formatNumber(drawn)} drawn (half a win each)`;

function describeSearch({ nodes, depth }: Search): string {
  const size = nodes === undefined ? [] : [`${formatNumber(nodes)} nodes`];
  return [...size, ...(depth === undefined ? [] : [`depth ${formatNumber(depth, 1)}`])].join(', ');
}

function describeFailure({ seed, kind, message }: FailedGame, path?: string): string[] {
  const line = `    ${oneLine(`Seed ${seed}, ${kind}: ${message}`)}`;
  return path === undefined ? [line] : [line, `      Replay: ${oneLine(path)}`];
}

function drawHistogram(bins: readonly Bin[], paint: Paint): string[] {
  const labels = bins.map(({ from, to }) =>
    from === to ? formatNumber(from) : `${formatNumber(from)} to ${formatNumber(to)}`,
  );
  const width = Math.max(...labels.map(({ length }) => length));
  const most = Math.max(...bins.map(({ count }) => count));
  return bins.map(({ count }, i) => {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * count) / most));
    return `  ${labels[i]!.padStart(width)} │${paint(bar, foreground(BAR_COLOR))} ${formatNumber(count)}`;
  });
}

/** A line for each label that has a text. */
const rows = (texts: Record<string, string | false | null | undefined>) =>
  Object.entries(texts).flatMap(([label, text]) =>
    text ? [`  ${label.padEnd(LABEL_WIDTH)}${text}`] : [],
  );

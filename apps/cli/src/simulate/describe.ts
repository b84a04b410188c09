// A summary for people.
import type { Bin, Estimate, FailedGame, Figures, PlayerSummary, Summary } from '@recreo/simulate';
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
      ...describeMatches(player, played),
      ...describeSearch(player),
      ...describeEndings(player, summary, paths),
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

function describeFigures({
  winRate,
  score,
  ticksToWin,
}: Figures & Partial<PlayerSummary>): string[] {
  const percent = (rate: number) => `${formatNumber(100 * rate, 2)}%`;
  const decimal = (value: number) => formatNumber(value, 1);
  return [
    ...describeEstimate('Win rate', winRate, percent),
    ...describeEstimate('Mean score', score, decimal),
    ...describeEstimate('Ticks to win', ticksToWin ?? null, decimal),
  ];
}

function describeMatches({ won, drawn }: PlayerSummary, played: number): string[] {
  if (drawn === undefined) return [];
  const decided = `${formatNumber(won)} won, ${formatNumber(2 * played - won - drawn)} lost`;
  return [row('Matches', `${decided}, ${formatNumber(drawn)} drawn (half a win each)`)];
}

function describeSearch({ search }: PlayerSummary): string[] {
  const nodes = search?.nodes === undefined ? [] : [`${formatNumber(search.nodes)} nodes`];
  const depth = search?.depth === undefined ? [] : [`depth ${formatNumber(search.depth, 1)}`];
  return search
    ? [row('Search', `${[...nodes, ...depth].join(', ')} for each move, by its own count`)]
    : [];
}

function describeEstimate(
  label: string,
  estimate: Estimate | null,
  format: (value: number) => string,
): string[] {
  if (!estimate) return [];
  const { value, interval } = estimate;
  const range = interval ? `  (95% interval: ${interval.map(format).join(' to ')})` : '';
  return [row(label, format(value) + range)];
}

function describeEndings(
  player: PlayerSummary,
  { settings }: Summary,
  paths: ReplayPaths,
): string[] {
  const { capped, failed, failures } = player;
  const lines: string[] = [];
  if (capped > 0) {
    lines.push(row('Stopped', `${countOf(capped, 'game')}, at --max-moves ${settings.maxMoves}`));
  }
  if (failed > 0) {
    const more = failed > failures.length ? `; these are the first ${failures.length}` : '';
    lines.push(row('Failed', countOf(failed, 'game') + more));
  }
  for (const failure of failures) {
    lines.push(`    ${oneLine(`Seed ${failure.seed}, ${failure.kind}: ${failure.message}`)}`);
    if (paths.has(failure)) lines.push(`      Replay: ${oneLine(paths.get(failure)!)}`);
  }
  return lines;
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

const row = (label: string, text: string) => `  ${label.padEnd(LABEL_WIDTH)}${text}`;

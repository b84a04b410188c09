// The figures of the game under review, and its guesses, each of which leads to its moment.
import { TICKS_PER_SECOND } from '@recreo/minesweeper';
import type { Figures, Review, ReviewedMove } from '@recreo/minesweeper/video';
import {
  announce,
  button,
  common,
  fill,
  formatNumber,
  formatTime,
  h,
  language,
  memo,
  panel,
  showGame,
  stats,
} from '@recreo/ui';
import { game } from './game';
import {
  guessesOf,
  progress,
  showGuess,
  shownGuess,
  shownVideo,
  startReview,
  stopReview,
  studied,
  study,
} from './study';
import { t } from './review-words';

export function reviewPanel(): HTMLElement {
  const isWorking = () => progress.value !== undefined;
  const made = panel(
    () => t().review,
    h(
      'p',
      { class: 'author', hidden: () => !(shownVideo()?.player || shownVideo()?.program) },
      h('b', {}, () => shownVideo()?.player ?? ''),
      h('small', { class: 'note' }, () => shownVideo()?.program ?? ''),
    ),
    h(
      'div',
      { class: 'working', hidden: () => !isWorking() },
      h('progress', { value: () => progress.value ?? 0, 'aria-label': () => t().review }),
      button({ label: () => common().cancel, look: 'quiet', onClick: stopReview }),
    ),
    button({
      label: () => t().reviewAgain,
      onClick: startReview,
      hidden: () => isWorking() || study.value !== undefined,
    }),
    fill(
      h('div', { class: 'stack', hidden: () => !study.value }),
      () => study.value,
      (found) =>
        found ? [figures(found.figures), summary(found.review), guessList(guessesOf(found))] : [],
    ),
  );
  return h('div', { class: 'review', hidden: () => !studied.value }, made);
}

const NONE = '–';

const percent = (share: number) =>
  share.toLocaleString(language(), { style: 'percent', maximumFractionDigits: 0 });

/** Rounding never makes a chance look like a certainty. */
function chance(share: number): string {
  if (share > 0 && share < 0.01) return `<${percent(0.01)}`;
  return share < 1 && share > 0.99 ? `>${percent(0.99)}` : percent(share);
}

function figures({
  milliseconds,
  threeBV,
  solved,
  threeBVPerSecond,
  clicks,
  efficiency,
}: Figures): HTMLElement {
  // The verdict above has these.
  const isWon = () => game.phase === 'over' && game.session.state.status === 'won';
  const decimals = () => (shownVideo() ? 3 : 2);
  return h(
    'div',
    { class: 'figures' },
    stats({
      duration: [
        () => common().time,
        () => (milliseconds === null ? NONE : formatTime(milliseconds / 1000, decimals())),
        isWon,
      ],
      solved: [
        '3BV',
        () => (solved < threeBV ? `${formatNumber(solved)}/` : '') + formatNumber(threeBV),
        isWon,
      ],
      speed: [
        '3BV/s',
        () => (threeBVPerSecond === null ? NONE : formatNumber(threeBVPerSecond, 2)),
        isWon,
      ],
      total: [() => t().clicks, () => formatNumber(clicks.total)],
      efficiency: [() => t().efficiency, () => (efficiency === null ? NONE : percent(efficiency))],
    }),
    h('p', { class: 'note' }, () => t().byKind(clicks.left, clicks.right, clicks.chord)),
  );
}

function summary({ counts, survival }: Review): HTMLElement {
  const guesses = counts.forced + counts.needless;
  const count = (verdict: keyof Review['counts']) => () => formatNumber(counts[verdict]);
  return h(
    'div',
    { class: 'figures' },
    stats({
      certain: [() => t().certainMoves, count('certain')],
      forced: [() => t().forcedMoves, count('forced')],
      needless: [() => t().needlessMoves, count('needless')],
    }),
    survival !== null &&
      h('p', { class: 'note' }, () =>
        guesses > 0 ? t().survival(chance(survival)) : t().noGuesses,
      ),
  );
}

function guessList(guesses: readonly ReviewedMove[]): HTMLElement {
  const current = memo(shownGuess);
  const items = guesses.map((move) =>
    h(
      'li',
      {},
      guessButton(move, () => current() === move),
    ),
  );
  const label = () => t().guesses;
  return h('ol', { class: 'guesses', hidden: items.length === 0, 'aria-label': label }, ...items);
}

function guessButton(move: ReviewedMove, isCurrent: () => boolean): HTMLElement {
  const { type, row, column, ticks, index, verdict, risk, exploded } = move;
  const when = () =>
    ticks === undefined ? `#${formatNumber(index + 1)}` : formatTime(ticks / TICKS_PER_SECOND, 1);
  const details = () => [
    common().cell(row, column),
    type === 'chord' && t().chord,
    exploded && t().exploded,
  ];
  const click = () => {
    showGuess(move);
    showGame();
    announce(describeGuess(move));
  };
  return h(
    'button',
    { class: `button quiet ${verdict}`, 'aria-current': isCurrent, on: { click } },
    h('span', { class: 'note' }, when),
    h('span', {}, () => nameOf(move)),
    h('b', {}, () => (risk === null ? NONE : chance(risk))),
    h('small', { class: 'note' }, () => details().filter(Boolean).join(' · ')),
  );
}

function nameOf({ verdict, risk }: ReviewedMove): string {
  if (risk === 1) return t().certainLoss;
  return t()[verdict === 'forced' || verdict === 'needless' ? verdict : 'unknown'];
}

function describeGuess(move: ReviewedMove): string {
  const { risk, safest } = move;
  if (risk === null) return `${nameOf(move)}.`;
  const guessed = t().guessed(nameOf(move), chance(risk));
  if (!safest) return `${guessed} ${t().noneSafer}`;
  const cell = common().cell(safest.row, safest.column);
  const safer = safest.risk === 0 ? t().wasSafe(cell) : t().wasSafer(cell, chance(safest.risk));
  return `${guessed} ${safer}`;
}

/** What the rings on the board mean, for below it. */
export function guessCaption(): HTMLElement {
  return fill(
    h('p', { class: 'guess-caption', hidden: () => !shownGuess() }),
    shownGuess,
    (move) => (move ? [h('span', {}, () => describeGuess(move))] : []),
  );
}

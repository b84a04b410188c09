// How the game ended. It stands beside the board, so that the mines stay in sight.
import { layout, threeBV } from '@recreo/minesweeper';
import {
  button,
  common,
  formatNumber,
  formatTime,
  h,
  stats,
  watch,
  type Child,
} from '@recreo/ui/legacy';
import lostPicture from './lost.svg';
import type { Table } from './table';
import wonPicture from './won.svg';
import { t } from './words';

export function verdict(table: Table): HTMLElement {
  const ending = () => (table.replay.session ? 'playing' : table.round().session.state.status);
  const element = h('section', { class: 'panel verdict', hidden: () => ending() === 'playing' });
  const again = () => {
    table.start();
    table.board.focus();
  };
  watch(element, ending, (status) => {
    element.replaceChildren();
    if (status === 'playing') return;
    const [src, details] =
      status === 'won' ? [wonPicture, victory(table)] : [lostPicture, defeat(table)];
    element.append(
      h('img', { src, alt: () => t()[`${status}Picture`] }),
      h(
        'div',
        { class: 'stack' },
        h('h2', {}, () => t()[status]),
        ...details,
      ),
      button({ label: () => common().playAgain, look: 'primary', onClick: again }),
    );
    element.scrollIntoView({ block: 'nearest' });
  });
  return element;
}

function victory(table: Table): Child[] {
  const { session, stopwatch, assisted, newBest } = table.round();
  const clicks = threeBV(layout(session.state)!);
  const seconds = stopwatch.seconds();
  return [
    stats({
      final: [() => common().time, () => formatTime(seconds, 2)],
      clicks: ['3BV', () => formatNumber(clicks)],
      // A board that one click clears takes no time.
      pace: ['3BV/s', () => (seconds < 0.01 ? '–' : formatNumber(clicks / seconds, 2))],
    }),
    newBest && h('p', { class: 'badge' }, () => common().newBest),
    assisted && h('p', { class: 'note' }, () => common().assisted),
  ];
}

function defeat(table: Table): Child[] {
  const remark = () => table.round().remark?.() ?? (table.thinking() ? t().thinking : '');
  return [h('p', { class: 'note' }, remark)];
}

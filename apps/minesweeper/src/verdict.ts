// How the game ended. It stands beside the board, so that the mines stay in sight.
import { threeBV, TICKS_PER_SECOND } from '@recreo/minesweeper';
import { button, common, fill, formatNumber, formatTime, h, stats, type Child } from '@recreo/ui';
import { game, records, start } from './game';
import lostPicture from './lost.svg';
import wonPicture from './won.svg';
import { t } from './words';

export function verdict(): HTMLElement {
  const ended = () => game.phase === 'over' && game.session;
  const panel = h('section', { class: 'panel verdict', hidden: () => !ended() });
  game.subscribe(({ cause }) => {
    if (cause === 'move' && ended())
      queueMicrotask(() => panel.scrollIntoView({ block: 'nearest' }));
  });
  return fill(panel, ended, (session) => {
    if (!session) return [];
    const status = session.state.status === 'won' ? 'won' : 'lost';
    const [src, details] = status === 'won' ? [wonPicture, victory()] : [lostPicture, []];
    return [
      h('img', { src, alt: () => t()[`${status}Picture`] }),
      h(
        'div',
        { class: 'stack' },
        h('h2', {}, () => t()[status]),
        ...details,
      ),
      button({ label: () => common().playAgain, look: 'primary', onClick: () => void start() }),
    ];
  });
}

function victory(): Child[] {
  const { layout, variant, ticks = 0 } = game.session.state;
  const clicks = threeBV(layout!, variant);
  const seconds = ticks / TICKS_PER_SECOND;
  return [
    stats({
      final: [() => common().time, () => formatTime(seconds, 2)],
      clicks: ['3BV', () => formatNumber(clicks)],
      // A board that one click clears takes no time.
      pace: ['3BV/s', () => (ticks === 0 ? '–' : formatNumber(clicks / seconds, 2))],
    }),
    records.verdict(),
  ];
}

// The keyboard and the touch pad, which hold and release the same controls.
import type { Move, RepeatingKey } from '@recreo/tetris';
import { bindKeys, button, common, h, onHold, refresh, type IconName } from '@recreo/ui/legacy';
import type { Table } from './table';
import { t } from './words';

interface Control {
  readonly press: () => void;
  readonly release?: () => void;
}

const PAD_ICONS: Readonly<Record<Move['type'], IconName>> = {
  left: 'back',
  right: 'forward',
  rotateCcw: 'restart',
  rotateCw: 'turn',
  softDrop: 'down',
  hold: 'swap',
  hardDrop: 'drop',
};

function controlsOf(table: Table): Record<Move['type'], Control> {
  const once = (type: Move['type']) => ({ press: () => table.move(type) });
  const repeating = (key: RepeatingKey) => ({
    press: () => table.press(key),
    release: () => table.release(key),
  });
  return {
    left: repeating('left'),
    right: repeating('right'),
    softDrop: repeating('softDrop'),
    rotateCw: once('rotateCw'),
    rotateCcw: once('rotateCcw'),
    hold: once('hold'),
    // Whoever starts a game with Space does not mean to drop its first piece unseen.
    hardDrop: {
      press: () => (table.phase() === 'ready' ? table.resume() : table.move('hardDrop')),
    },
  };
}

export function bindControls(table: Table): void {
  const controls = controlsOf(table);
  const proceed = { press: () => (table.phase() === 'over' ? table.playAgain() : table.resume()) };
  bindKeys({
    ArrowLeft: controls.left,
    ArrowRight: controls.right,
    ArrowDown: controls.softDrop,
    ArrowUp: controls.rotateCw,
    x: controls.rotateCw,
    z: controls.rotateCcw,
    Space: controls.hardDrop,
    c: controls.hold,
    p: { press: table.togglePause },
    Escape: { press: table.togglePause },
  });
  // These would spoil a game, so a slip of the finger in mid-play must not reach them.
  bindKeys(
    {
      r: { press: table.playAgain },
      n: { press: () => table.deal() },
      b: { press: table.toggleBot },
    },
    { active: () => table.phase() !== 'playing' || table.isBotPlaying() },
  );
  // Enter is left to a focused button or link.
  bindKeys({ Enter: proceed }, { active: () => !document.activeElement?.closest('button, a') });

  // The game stops whenever its keys go elsewhere: to another window, or to a list.
  const pause = () => {
    if (!table.isBotPlaying()) table.pause();
    refresh();
  };
  addEventListener('blur', pause);
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLSelectElement) pause();
  });
}

/** The buttons for thumbs. The stylesheet shows them on touch screens and narrow ones. */
export function touchPad(table: Table): HTMLElement {
  const controls = controlsOf(table);
  const buttons = (Object.keys(PAD_ICONS) as Move['type'][]).map((type) => {
    const element = button({
      label: () => t().moves[type],
      icon: PAD_ICONS[type],
      look: 'icon',
      hidden: () => type === 'hold' && table.session().state.hold === 'off',
    });
    const press = () => {
      controls[type].press();
      refresh();
    };
    element.style.gridArea = type;
    onHold(element, press, controls[type].release);
    return element;
  });
  const pause = button({
    label: () => common().pause,
    icon: 'pause',
    look: 'icon',
    disabled: () => table.phase() !== 'playing',
    onClick: table.pause,
  });
  const hidden = () => table.phase() === 'replay';
  return h(
    'div',
    { class: 'pad', role: 'group', 'aria-label': () => t().controls, hidden },
    ...buttons,
    pause,
  );
}

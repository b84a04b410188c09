// The keyboard and the touch pad, which hold and release the same controls.
import {
  createKeyRepeat,
  repeatKeys,
  rulesOf,
  type AnyMove,
  type KeyInput,
  type RepeatingKey,
} from '@recreo/tetris';
import { button, h, onCleanup, watch, type Icon } from '../authoring';
import { onHold, playOrRestart } from '../shared';
import * as icons from '../shared/icons';
import type { Seat } from './seat';

type MoveType = AnyMove['type'];

type Controls = Record<MoveType, { readonly press: () => void; readonly release?: () => void }>;

const PAD_ICONS: Readonly<Record<MoveType, Icon>> = {
  left: icons.back,
  right: icons.forward,
  rotateCcw: icons.restart,
  rotateCw: icons.turn,
  softDrop: icons.down,
  hold: icons.swap,
  rotate180: icons.halfTurn,
  hardDrop: icons.drop,
};

/** Binds the keys, and returns the controls for a touch pad to share. */
export function bindControls(seat: Seat): Controls {
  const { controller, bindCommands } = seat;
  const controls = createControls(seat);
  const start = { press: () => playOrRestart(seat) };
  bindCommands({ ...controls, start });
  bindCommands({ again: start }, { active: () => controller.phase === 'over' });
  return controls;
}

function allows({ view }: Seat, type: MoveType): boolean {
  const { hold, halfTurns } = rulesOf(view());
  return (type !== 'hold' || hold) && (type !== 'rotate180' || halfTurns);
}

function createControls(seat: Seat): Controls {
  const { controller, takeControl, play } = seat;
  let keys = createKeyRepeat();

  function repeat(input: KeyInput): readonly AnyMove[] {
    const next = repeatKeys(keys, input);
    keys = next.keys;
    return next.moves;
  }

  watch(
    () => seat.config().keyRepeat,
    (options) => {
      // A pause before a held soft drop gets going feels like a stutter.
      const softDropDelay = options?.softDropInterval ?? options?.interval ?? 2;
      keys = { ...createKeyRepeat({ softDropDelay, ...options }), down: keys.down };
    },
  );
  onCleanup(controller.beforeTick(() => repeat({ type: 'tick' }).forEach(play)));

  const once = (type: MoveType) => ({
    press() {
      if (allows(seat, type) && takeControl()) play({ type });
    },
  });
  // A key that goes down in a pause is held all the same.
  const repeating = (key: RepeatingKey) => ({
    press() {
      const moves = repeat({ type: 'press', key });
      if (takeControl()) moves.forEach(play);
    },
    release: () => void repeat({ type: 'release', key }),
  });
  return {
    left: repeating('left'),
    right: repeating('right'),
    softDrop: repeating('softDrop'),
    rotateCw: once('rotateCw'),
    rotateCcw: once('rotateCcw'),
    rotate180: once('rotate180'),
    hold: once('hold'),
    // Whoever starts a game with Space does not mean to drop its first piece unseen.
    hardDrop: {
      press: () => (controller.phase === 'ready' ? controller.play() : once('hardDrop').press()),
    },
  };
}

/** The buttons for thumbs, which touch screens and narrow ones show. */
export function touchPad(seat: Seat, controls: Controls): HTMLElement {
  const { controller, labels } = seat;
  const buttons = (Object.keys(PAD_ICONS) as MoveType[]).map((type) => {
    const element = button({
      part: type,
      label: () => labels().moves[type],
      icon: PAD_ICONS[type],
      look: 'icon',
      hidden: () => !allows(seat, type),
    });
    element.style.gridArea = type;
    onHold(element, controls[type].press, controls[type].release);
    return element;
  });
  const pause = button({
    part: 'pause',
    label: () => labels().pause,
    icon: icons.pause,
    look: 'icon',
    disabled: () => controller.phase !== 'playing',
    onClick: controller.pause,
  });
  const props = {
    class: 'pad',
    part: 'controls',
    role: 'group',
    'aria-label': () => labels().controls,
    'data-half-turns': () => allows(seat, 'rotate180'),
    hidden: () => !seat.interactive() || seat.hides('controls'),
    on: { pointerdown: seat.focus },
  };
  return h('div', props, ...buttons, pause);
}

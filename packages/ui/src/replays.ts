import {
  decodeText,
  formatReplay,
  fromReplay,
  parseReplay,
  toReplay,
  type AnyEngine,
} from '@recreo/core';
import type { Controller, GameSession } from '@recreo/elements';
import { button, h, watch, type ButtonOptions, type Live } from '@recreo/elements/authoring';
import { icons, read } from '@recreo/elements/shared';
import { saveFile } from './files';
import { formatNumber, formatTime, language } from './language';
import { showGame } from './page-game';
import { common } from './words';

const SPEEDS = [1, 2, 4, 8];

/** Saves the game so far as a file that `recreo verify` checks. */
export function saveReplay(session: GameSession<AnyEngine>): void {
  saveFile(`${session.engine.id}-replay.json`, formatReplay(toReplay(session)));
}

/** The menu items that save the game on the screen, and watch the player's own. */
export function replayItems(game: Live<Controller>): ButtonOptions[] {
  return [
    {
      label: () => common().saveReplay,
      icon: icons.save,
      onClick: () => saveReplay(read(game).shown),
    },
    {
      label: () => common().watchReplay,
      icon: icons.eye,
      onClick: () => read(game).watch(read(game).session),
      disabled: () => read(game).session.length === 0,
    },
  ];
}

/** Whether a file means to be a replay, rather than another of a game's formats. */
export function isReplayFile(bytes: Uint8Array): boolean {
  try {
    return decodeText(bytes).includes('"recreo-replay"');
  } catch {
    return false;
  }
}

/** Checks a replay file and plays it. The player's game waits behind it. */
export function watchReplayFile(game: Controller, bytes: Uint8Array): void {
  game.watch(fromReplay(game.session.engine, parseReplay(bytes)));
}

/** Play, pause, speed and a slider over the replay being watched. It is hidden without one. */
export function replayBar(controller: Live<Controller>, speeds = SPEEDS): HTMLElement {
  const game = () => read(controller);
  const where = () => describeMoment(game());
  const slider: HTMLInputElement = h('input', {
    type: 'range',
    'aria-label': () => common().position,
    'aria-valuetext': where,
    on: { input: () => game().seek(slider.valueAsNumber) },
  });
  watch(
    () => game().replay,
    (now) => {
      slider.max = String(now?.length ?? 0);
      slider.valueAsNumber = now?.move ?? 0;
    },
  );
  // Each recording has options of its own.
  watch(
    () => game().replay?.options,
    (options) => {
      if (options) showGame();
    },
  );

  return h(
    'div',
    {
      class: 'replay-bar',
      role: 'group',
      'aria-label': () => common().replay,
      hidden: () => !game().replay,
    },
    button({
      label: () => common()[game().paused ? 'resume' : 'pause'],
      icon: () => (game().paused ? icons.play : icons.pause),
      look: 'icon',
      onClick: () => (game().paused ? game().play() : game().pause()),
    }),
    slider,
    h('span', { class: 'replay-moment' }, where),
    button({
      label: () => `×${game().speed.toLocaleString(language())}`,
      look: 'quiet',
      onClick: () => game().setSpeed(speeds[speeds.indexOf(game().speed) + 1] ?? 1),
    }),
    button({
      label: () => common().closeReplay,
      icon: icons.close,
      look: 'icon',
      onClick: () => game().closeReplay(),
    }),
  );
}

function describeMoment({ replay, replaySeconds }: Controller): string {
  if (!replay) return '';
  if (replaySeconds !== undefined) return formatTime(replaySeconds);
  return `${formatNumber(replay.move)} / ${formatNumber(replay.length)}`;
}

/**
 * Tetris in a page. Importing it registers `<recreo-tetris>`.
 *
 * @module @recreo/elements/tetris
 */
import { engine, rulesOf, type View } from '@recreo/tetris';
import {
  defineElement,
  type Colors,
  type GameDefinition,
  type GameElement,
  type OwnSettings,
} from '../authoring';
import { drawOn } from '../shared';
import type { Bot } from '../types';
import { paintView } from './drawing';
import { LABELS } from './labels';
import { counts, hasPuzzleGoal, renderSeat, secondsOf } from './render';
import { KEYS, PARTS, SETTINGS, type Seat, type TetrisConfig } from './seat';
import styles from './tetris.css?inline';

export { LABELS, type TetrisLabels } from './labels';
export type { TetrisCommand, TetrisConfig } from './seat';

/** `<recreo-tetris>`. Its slots `ready`, `verdict` and `over` add to its cards. */
export type TetrisElement = GameElement<typeof engine, TetrisConfig> & OwnSettings<TetrisConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-tetris': TetrisElement;
  }
}

const definition: GameDefinition<typeof engine, TetrisConfig> = {
  engine,
  styles,
  accent: 'cyan',
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).tetris,
  parts: [...PARTS, 'score', 'level'],
  settings: SETTINGS,
  keys: KEYS,
  loadBot,
  loadPredictor: async () => (await import('@recreo/tetris/predict')).predict,
  paint: (frame, { view }) => paintView(frame, view),
  render(host) {
    const { controller, labels, formatNumber, formatTime } = host;
    const seat: Seat = {
      ...host,
      view: () => controller.view,
      play: controller.dispatch,
      verdict() {
        const { status, score, ticks } = controller.view;
        const figure =
          status === 'won'
            ? formatTime(secondsOf(ticks), 2)
            : labels().finalScore(formatNumber(score));
        return [status === 'playing' ? '' : labels().endings[status], figure];
      },
    };
    const figures = counts(seat, {
      score: [() => labels().score, () => formatNumber(controller.view.score)],
      level: [
        () => labels().level,
        () => formatNumber(controller.view.level),
        // The level is of no interest in a puzzle, or where it leaves the speed as it is.
        () => hasPuzzleGoal(controller.view) || rulesOf(controller.view).gravity?.length === 1,
      ],
    });
    return renderSeat(seat, figures);
  },
};

/** Draws the field of a view, as large as fits the canvas. */
export function draw(
  context: CanvasRenderingContext2D,
  seen: View<string>,
  colors: Colors = {},
): void {
  drawOn(context, colors, (frame) => paintView(frame, seen));
}

/** Puts a game at the end of `parent`. */
export const mount = defineElement('recreo-tetris', definition);

/** Imports the bot that `autoplay` uses, for `controller.setBot`. */
export async function loadBot(): Promise<Bot<typeof engine>> {
  return (await import('./bot')).bot;
}

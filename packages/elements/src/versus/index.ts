/**
 * A match of Tetris between people here, bots or players in a room. Importing it registers `<recreo-tetris-versus>`.
 *
 * @module @recreo/elements/versus
 */
import { engine, type MatchView } from '@recreo/tetris/versus';
import {
  defineElement,
  type Colors,
  type Frame,
  type GameDefinition,
  type GameElement,
  type OwnSettings,
} from '../authoring';
import { drawOn } from '../shared';
import { paintView } from '../tetris/drawing';
import { PARTS } from '../tetris/seat';
import tetrisStyles from '../tetris/tetris.css?inline';
import type { Bot } from '../types';
import { KEYS, LABELS, SETTINGS, type VersusConfig } from './config';
import { renderMatch } from './render';
import styles from './versus.css?inline';

export type { VersusCommand, VersusConfig, VersusLabels } from './config';

/** `<recreo-tetris-versus>`. It has the slots of `<recreo-tetris>`. */
export type VersusElement = GameElement<typeof engine, VersusConfig> & OwnSettings<VersusConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-tetris-versus': VersusElement;
  }
}

const definition: GameDefinition<typeof engine, VersusConfig> = {
  engine,
  styles: tetrisStyles + styles,
  accent: 'cyan',
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).versus,
  parts: [...PARTS, 'opponent', 'strength', 'sent', 'name'],
  settings: SETTINGS,
  keys: KEYS,
  loadBot,
  loadPredictor: async () => (await import('@recreo/tetris/predict')).predictMatch,
  paint: (frame, { view }) => paintMatch(frame, view),
  render: renderMatch,
};

function paintMatch(frame: Frame, { players }: MatchView<string>): void {
  players.forEach((seen, side) => {
    frame.context.save();
    frame.context.translate(frame.width * side * 0.52, 0);
    paintView({ ...frame, width: frame.width * 0.48 }, seen);
    frame.context.restore();
  });
}

/** Draws both fields of a match, as large as fits the canvas. */
export function draw(
  context: CanvasRenderingContext2D,
  seen: MatchView<string>,
  colors: Colors = {},
): void {
  drawOn(context, colors, (frame) => paintMatch(frame, seen));
}

/** Puts a match at the end of `parent`. */
export const mount = defineElement('recreo-tetris-versus', definition);

/** Imports the bot that `autoplay` uses, which plays both sides, for `controller.setBot`. */
export async function loadBot(): Promise<Bot<typeof engine>> {
  return (await import('./opponent')).bothSides;
}

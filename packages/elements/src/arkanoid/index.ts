/**
 * Arkanoid in a page, and a canvas to paint its levels on. Importing it registers `<recreo-arkanoid>`.
 *
 * @module @recreo/elements/arkanoid
 */
import { engine, type RuleChoice, type View } from '@recreo/arkanoid';
import { checkString } from '@recreo/core/authoring';
import {
  defineElement,
  type Colors,
  type GameDefinition,
  type GameElement,
  type OwnSettings,
} from '../authoring';
import { drawOn } from '../shared';
import type { Bot } from '../types';
import styles from './arkanoid.css?inline';
import { KEYS, type ArkanoidConfig } from './config';
import { paintPiece, paintView } from './drawing';
import { LABELS } from './labels';
import type { BrickLook } from './looks';
import { render } from './render';

export type { ArkanoidCommand, ArkanoidConfig } from './config';
export { mountEditor, type Editor, type EditorConfig } from './editor-canvas';
export { LABELS, powerUpName, type ArkanoidLabels, type EditorLabels } from './labels';
export type { BrickLook } from './looks';
export type { Brush } from './strokes';

/** `<recreo-arkanoid>`. */
export type ArkanoidElement = GameElement<typeof engine, ArkanoidConfig> &
  OwnSettings<ArkanoidConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-arkanoid': ArkanoidElement;
  }
}

const definition: GameDefinition<typeof engine, ArkanoidConfig> = {
  engine,
  styles,
  accent: 'pink',
  labels: LABELS,
  loadTranslations: async () => (await import('./translations')).arkanoid,
  parts: ['level', 'levelName', 'lives', 'score', 'demo'],
  settings: { verdict: checkString },
  keys: KEYS,
  loadBot,
  loadPredictor: async () => (await import('@recreo/arkanoid/predict')).predict,
  paint: (frame, { view }) => paintView(frame, view),
  render,
};

/** Draws the field of a view, as large as fits the canvas. */
export function draw(
  context: CanvasRenderingContext2D,
  seen: View<string>,
  colors: Colors = {},
): void {
  drawOn(context, colors, (frame) => paintView(frame, seen as View));
}

/** Draws a brick, or the capsule of one of `game`'s power-ups, as large as fits the canvas. */
export function drawPiece(
  context: CanvasRenderingContext2D,
  piece: BrickLook | string,
  colors: Colors = {},
  game: RuleChoice = { rules: 'arcade' },
): void {
  drawOn(context, colors, (frame) => paintPiece(frame, piece, game));
}

/** Puts a game at the end of `parent`. */
export const mount = defineElement('recreo-arkanoid', definition);

/** Imports the bot that `autoplay` uses, for `controller.setBot`. */
export async function loadBot(): Promise<Bot<typeof engine>> {
  return (await import('./bot')).player;
}

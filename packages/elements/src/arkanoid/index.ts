/**
 * Arkanoid in a page, and a canvas to paint its levels on. Importing it registers `<recreo-arkanoid>`.
 *
 * @module @recreo/elements/arkanoid
 */
import { engine, view, type CapsuleKind, type View } from '@recreo/arkanoid';
import { defineElement, type Colors, type GameDefinition, type GameElement } from '../authoring';
import { drawOn } from '../shared';
import type { Bot } from '../types';
import styles from './arkanoid.css?inline';
import { KEYS, type ArkanoidConfig } from './config';
import { paintPiece, paintView } from './drawing';
import { LABELS } from './labels';
import type { BrickLook } from './looks';
import { render } from './render';

export type { ArkanoidCommand, ArkanoidConfig } from './config';
export { mountEditor, type Editor, type EditorConfig, type EditorLabels } from './editor-canvas';
export { LABELS, type ArkanoidLabels } from './labels';
export type { BrickLook } from './looks';

/** `<recreo-arkanoid>`. Its pause button is the part `pause`, for a page that has its own. */
export type ArkanoidElement = GameElement<typeof engine, ArkanoidConfig>;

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
  keys: KEYS,
  loadBot,
  paint: (frame, { state }) => paintView(frame, view(state)),
  render,
};

/** Draws the field of a view, as large as fits the canvas. */
export function draw(context: CanvasRenderingContext2D, seen: View, colors: Colors = {}): void {
  drawOn(context, colors, (frame) => paintView(frame, seen));
}

/** Draws one brick or capsule as large as fits the canvas, for a legend or a palette. */
export function drawPiece(
  context: CanvasRenderingContext2D,
  piece: BrickLook | CapsuleKind,
  colors: Colors = {},
): void {
  drawOn(context, colors, (frame) => paintPiece(frame, piece));
}

/** Puts a game at the end of `parent`. */
export const mount = defineElement('recreo-arkanoid', definition);

/** Imports the bot that `autoplay` uses, for `controller.setBot`. */
export async function loadBot(): Promise<Bot<typeof engine>> {
  return (await import('./bot')).player;
}

/**
 * A match of Tetris against the bot. Importing it registers `<recreo-tetris-versus>`.
 *
 * @module @recreo/elements/versus
 */
import { integerIn } from '@recreo/core/authoring';
import { engine, view, type MatchView } from '@recreo/tetris/versus';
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
import { LABELS } from '../tetris/labels';
import { KEYS, PARTS, SETTINGS } from '../tetris/seat';
import styles from '../tetris/tetris.css?inline';
import type { Bot } from '../types';
import { renderMatch, type VersusConfig } from './render';

export type { SeatConfig, TetrisCommand } from '../tetris/seat';
export type { VersusConfig, VersusLabels } from './render';

/** `<recreo-tetris-versus>`. The person is player 0. It has the slots of `<recreo-tetris>`. */
export type VersusElement = GameElement<typeof engine, VersusConfig> & OwnSettings<VersusConfig>;

declare global {
  interface HTMLElementTagNameMap {
    'recreo-tetris-versus': VersusElement;
  }
}

const definition: GameDefinition<typeof engine, VersusConfig> = {
  engine,
  styles,
  accent: 'cyan',
  labels: {
    ...LABELS,
    opponent: 'Bot',
    strength: 'Strength',
    playerWins: 'The player wins',
    sent: 'Sent',
    rowsSent: (rows) => `${rows} ${rows === 1 ? 'row' : 'rows'} sent`,
    outcomes: { won: 'You win!', lost: 'The bot wins', ended: 'A draw' },
  },
  loadTranslations: async () => (await import('./translations')).versus,
  parts: [...PARTS, 'opponent', 'strength', 'sent'],
  settings: { ...SETTINGS, strength: integerIn(1, 10) },
  keys: KEYS,
  loadBot,
  paint: (frame, { state }) => paintMatch(frame, view(state)),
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

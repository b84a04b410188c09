// How the ranked programs turn presses and releases into clicks, after the game of Windows. A flag
// comes at the press, and a reveal or a chord at the release, on the cell that the mouse is over then.
import { GameError, type Position } from '@recreo/core';
import { FLAG, isNumber } from '../board';
import { initialize } from '../initialize';
import { step } from '../transition';
import type { Move, Options, State } from '../types';
import type { MouseEvent, Recording } from './recording';
import type { Clicks } from './types';

/** With no more than these, a replay on any board verifies within core's default budget. */
const MAX_CLICKS = 200_000;

// The bits of `buttons`.
const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

/** Until version 0.44, Arbiter took the left release that ends a chord for a click too. */
const CLICKS_AFTER_CHORD = /Arbiter 0\.(3\d|4[0-4])/;

/** A move of the game, with the time of its event. */
export interface TimedMove {
  readonly time: number;
  readonly move: Move;
}

/** A game in progress, and the mouse that plays it. */
export class Mouse {
  readonly options: Options;
  state: State;
  moves: TimedMove[] = [];
  clicks = { left: 0, right: 0, chord: 0 };
  buttons = 0;

  private clicksRead = 0;

  /** What letting go of the left button does, if the right one is up by then. */
  private leftRelease: 'reveal' | 'chord' | 'nothing' = 'nothing';
  /** A right press that changed no cell is a click only if no chord comes of it. */
  private idlePress: MouseEvent | undefined;
  private questionMarks: boolean;
  private readonly clicksAfterChord: boolean;

  constructor(private readonly recording: Recording) {
    const { layout, events, questionMarks, program } = recording;
    const hasMarks = questionMarks || events.some(({ type }) => type === 'switchMarks');
    this.options = { layout, variant: { clock: true, ...(hasMarks && { questionMarks: true }) } };
    this.state = initialize(this.options);
    this.questionMarks = questionMarks;
    this.clicksAfterChord = CLICKS_AFTER_CHORD.test(program);
  }

  handle(event: MouseEvent): void {
    switch (event.type) {
      case 'move':
        break;
      case 'leftDown':
      case 'shiftDown':
        this.buttons |= LEFT;
        this.leftRelease = event.type === 'leftDown' ? 'reveal' : 'chord';
        break;
      case 'leftUp':
        this.releaseLeft(event);
        break;
      case 'rightDown':
        this.pressRight(event);
        break;
      case 'rightUp':
        this.releaseRight(event);
        break;
      case 'bothDown':
        this.buttons |= LEFT | RIGHT;
        break;
      case 'middleDown':
        this.buttons |= MIDDLE;
        break;
      case 'middleUp':
        this.buttons &= ~MIDDLE;
        this.chord(event);
        break;
      case 'earlyFlag':
        this.flag(event);
        break;
      case 'switchMarks':
        this.questionMarks = !this.questionMarks;
    }
  }

  private releaseLeft(event: MouseEvent): void {
    if (!(this.buttons & LEFT)) return;
    this.buttons &= ~LEFT;
    if (this.buttons & RIGHT || this.leftRelease === 'chord') this.chord(event);
    else if (this.leftRelease === 'reveal') this.reveal(event);
  }

  private pressRight(event: MouseEvent): void {
    this.buttons |= RIGHT;
    if (this.buttons & LEFT) return;
    const mark = this.markUnder(event);
    this.idlePress = mark === undefined || isNumber(mark) ? event : undefined;
    if (!this.idlePress) this.flag(event);
  }

  private releaseRight(event: MouseEvent): void {
    if (!(this.buttons & RIGHT)) return;
    this.buttons &= ~RIGHT;
    if (this.buttons & LEFT) {
      this.chord(event);
      this.leftRelease = this.clicksAfterChord ? 'reveal' : 'nothing';
    } else if (this.idlePress) {
      this.flag({ ...this.idlePress, time: event.time });
    }
  }

  private reveal(event: MouseEvent): void {
    this.click('left', event, { type: 'reveal', ...this.cellUnder(event) });
  }

  private chord(event: MouseEvent): void {
    this.idlePress = undefined;
    // Moving off the board is how a player takes a chord back.
    if (this.markUnder(event) === undefined) return;
    this.click('chord', event, { type: 'chord', ...this.cellUnder(event) });
  }

  private flag(event: MouseEvent): void {
    // The replay has question marks throughout, if the player ever turned them on.
    const skipsMark =
      this.state.variant!.questionMarks && !this.questionMarks && this.markUnder(event) === FLAG;
    const move = { type: 'flag', ...this.cellUnder(event) } as const;
    this.click('right', event, skipsMark ? { ...move, on: false } : move);
  }

  private click(kind: keyof Clicks, event: MouseEvent, move: Move): void {
    if (++this.clicksRead > MAX_CLICKS) {
      throw new GameError('too-large', `The recording has more than ${MAX_CLICKS} clicks.`);
    }
    this.clicks[kind]++;
    if (this.markUnder(event) !== undefined) {
      this.moves.push({ time: event.time, move });
      this.state = step(this.state, move);
    }
    // Clicks that leave the board as it was dealt are no part of the game.
    if (this.isBlank()) {
      this.moves = [];
      this.clicks = { left: 0, right: 0, chord: 0 };
    }
  }

  private isBlank(): boolean {
    const { revealed, flags, status, variant } = this.state;
    return revealed + flags === 0 && status === 'playing' && !variant!.questionMarks;
  }

  private cellUnder({ x, y }: MouseEvent): Position {
    const { cellPixels } = this.recording;
    return { row: Math.floor(y / cellPixels), column: Math.floor(x / cellPixels) };
  }

  /** Nothing, beside the board. */
  private markUnder(event: MouseEvent): string | undefined {
    const { row, column } = this.cellUnder(event);
    return this.state.board[row]?.[column];
  }
}

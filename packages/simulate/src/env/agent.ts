import type { Status, Tagged } from '@recreo/core';
import { checkChoice } from '@recreo/core/authoring';
import { RunError } from '../errors';
import type { Side } from '../match';
import { lengthOf, type AnyEncoding, type Encoder, type EncoderOutput } from './encoding';
import type { Step } from './types';

const STATUS_CODES: Readonly<Record<Status, number>> = { playing: 0, won: 1, lost: 2, ended: 3 };

/** One who acts in a game. It has a row in each of a step's arrays, and writes it. */
export class Agent {
  readonly mask: Uint8Array;
  encoder: Encoder<unknown, Tagged, unknown>;
  readonly values: EncoderOutput['values'];

  constructor(
    private readonly step: Step,
    readonly row: number,
    readonly side: Side,
    private encoding: AnyEncoding,
    /** Gives its actions in the position of the moment. */
    readonly listed: () => readonly Tagged[],
  ) {
    const { parts, actionCount } = encoding;
    const length = lengthOf(parts);
    this.values = step.observations.subarray(row * length, (row + 1) * length);
    this.mask = step.masks.subarray(row * actionCount, (row + 1) * actionCount);
    this.encoder = this.createEncoder();
  }

  /** Changes to the encoding of another episode's options, which has the same sizes. */
  use(encoding: AnyEncoding): void {
    if (encoding === this.encoding) return;
    this.encoding = encoding;
    this.values.fill(0);
    this.mask.fill(0);
    this.encoder = this.createEncoder();
  }

  observe(view: unknown): void {
    if (!this.encoder.observe)
      throw new RunError('An encoder needs an observe, or in a game of one player a playout.');
    this.encoder.observe(view, this.listed);
  }

  /** Writes all but what its encoder does. */
  report(score: number, reward: number, status: Status, isTruncated: boolean): void {
    const { step, row } = this;
    const isPlaying = status === 'playing';
    step.scores[row] = score;
    step.rewards[row] = reward;
    step.statuses[row] = isPlaying ? 0 : STATUS_CODES[status];
    step.terminated[row] = +!isPlaying;
    step.truncated[row] = +isTruncated;
  }

  get score(): number {
    return this.step.scores[this.row]!;
  }

  private createEncoder() {
    const { parts, createEncoder } = this.encoding;
    const names = parts.map(({ name }) => name);
    return createEncoder({
      values: this.values,
      mask: this.mask,
      startOf: (name) =>
        lengthOf(parts.slice(0, names.indexOf(checkChoice('A part', name, names)))),
      markSteadyChanged: () => void (this.step.steadyChanged[this.row] = 1),
    });
  }
}

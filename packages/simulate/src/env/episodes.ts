import { createSession, dispatch, toReplay, type Replay, type Tagged } from '@recreo/core';
import { checkChoice } from '@recreo/core/authoring';
import { RunError } from '../errors';
import { lengthOf, type Encoder, type EncoderOutput } from './encoding';
import type { Setup } from './options';

/** One game of an environment, dealt again whenever it is over. */
export class Episodes {
  state: unknown;
  score = 0;
  terminated = false;
  truncated = false;
  /** Whether the last reset or step wrote the steady numbers. */
  steadyChanged = false;

  private readonly encoder: Encoder<unknown, Tagged, unknown>;
  private seed = '';
  /** Of the episode in play, from 0 at the last seed. */
  private number = 0;
  /** What each of its steps stood for. */
  private steps: (readonly Tagged[])[] = [];
  private readonly listed = () => this.setup.engine.actions(this.state);

  /** It writes to its own stretch of the environment's observations and masks. */
  constructor(
    private readonly setup: Setup,
    values: EncoderOutput['values'],
    private readonly mask: Uint8Array,
  ) {
    const { parts, createEncoder } = setup.encoding;
    const names = parts.map(({ name }) => name);
    this.encoder = createEncoder({
      values,
      mask,
      startOf: (name) =>
        lengthOf(parts.slice(0, names.indexOf(checkChoice('A part', name, names)))),
      markSteadyChanged: () => (this.steadyChanged = true),
    });
  }

  /** Starts the first episode of `seed`, or without one the next of the last seed. */
  reset(seed?: string): void {
    this.number = seed === undefined ? this.number + 1 : 0;
    this.seed = seed ?? this.seed;
    this.state = this.setup.engine.initialize(this.options());
    this.steps = [];
    this.terminated = this.truncated = false;
    this.observe();
  }

  /** Plays an action and gives its reward. After the end of an episode it starts the next instead. */
  step(action: number): number {
    if (this.terminated || this.truncated) {
      this.reset();
      return 0;
    }
    const { engine, maxSteps } = this.setup;
    const { score, state } = this;
    const meaning = this.encoder.decode(action);
    for (const move of meaning) this.state = engine.step(this.state, move);
    this.steps.push(meaning);
    this.terminated = engine.status(this.state) !== 'playing';
    this.truncated = !this.terminated && this.steps.length >= maxSteps;
    this.observe(state);
    if (this.terminated) this.mask.fill(0);
    return this.score - score;
  }

  replay(): Replay {
    const start = createSession(this.setup.engine, this.options());
    const actions = this.steps.flat();
    return toReplay(actions.reduce((session, action) => dispatch(session, action), start));
  }

  private options() {
    return this.setup.optionsFor(this.number === 0 ? this.seed : `${this.seed}-${this.number}`);
  }

  private observe(before?: unknown): void {
    const { engine } = this.setup;
    this.score = engine.result(this.state).score;
    if (!Number.isFinite(this.score))
      throw new RunError(`The result of ${engine.id} has no score.`);
    this.steadyChanged = false;
    if (before && this.encoder.update?.(this.state, before, this.listed)) return;
    this.encoder.observe(engine.view(this.state), this.listed);
  }
}

import type { Status, Tagged } from '@recreo/core';
import { RunError } from '../errors';
import { Agent } from './agent';
import { startEpisode, type Episode } from './episode';
import type { Setup } from './options';
import type { Step } from './types';

/** One game of an environment, dealt again whenever it is over. */
export interface Game {
  readonly agents: readonly Agent[];
  /** Absent until the first `enter`. */
  readonly episode: Episode | undefined;
  /** Goes on from a new or a stored episode. */
  enter(episode: Episode): void;
  /** Plays the actions in its agents' rows. After the end of an episode it starts the next instead. */
  step(actions: ArrayLike<number>): void;
  /** What an agent may know. */
  view(agent: Agent): unknown;
}

/** A game of one player, who is rewarded with its score. */
export class SoloGame implements Game {
  readonly agents: readonly [Agent];
  episode: Episode | undefined;
  private isOver = false;

  constructor(
    private readonly setup: Setup,
    step: Step,
    index: number,
  ) {
    const listed = () => setup.engine.actions(this.episode!.state);
    this.agents = [new Agent(step, index, 0, setup.encoding, listed)];
  }

  enter(episode: Episode): void {
    this.episode = episode;
    this.agents[0].use(episode.encoding);
    this.observe(episode, undefined);
  }

  step(actions: ArrayLike<number>): void {
    const episode = this.episode!;
    if (this.isOver) {
      this.enter(startEpisode(this.setup, episode.series));
      return;
    }
    const { engine } = this.setup;
    const agent = this.agents[0];
    const before = episode.state;
    const meaning: readonly Tagged[] = agent.encoder.decode(actions[agent.row]!);
    let state = before;
    for (let i = 0; i < meaning.length; i++) state = engine.step(state, meaning[i]!);
    episode.state = state;
    episode.steps++;
    episode.history?.push(meaning);
    this.observe(episode, before);
  }

  view(): unknown {
    return this.setup.engine.view(this.episode!.state);
  }

  private observe({ state, steps }: Episode, before: unknown): void {
    const { engine, maxSteps } = this.setup;
    const agent = this.agents[0];
    const score = checkScore(engine.id, engine.result(state).score);
    const status: Status = engine.status(state);
    const isTruncated = status === 'playing' && steps >= maxSteps;
    const isStep = before !== undefined;
    this.isOver = isTruncated || status !== 'playing';
    agent.report(score, isStep ? score - agent.score : 0, status, isTruncated);
    const { encoder, listed } = agent;
    if (!isStep || !encoder.update?.(state, before, listed)) encoder.observe(this.view(), listed);
    if (status !== 'playing') agent.mask.fill(0);
  }
}

export function checkScore(game: string, score: number): number {
  if (Number.isFinite(score)) return score;
  throw new RunError(`The result of ${game} has no score.`);
}

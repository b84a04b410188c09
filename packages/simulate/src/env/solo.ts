import type { Status, Tagged } from '@recreo/core';
import { RunError } from '../errors';
import { Agent } from './agent';
import { startEpisode, stateOf, type Episode } from './episode';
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
  private status: Status = 'playing';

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
    const agent = this.agents[0];
    agent.use(episode.encoding);
    const { engine } = this.setup;
    this.report(episode, engine.result(episode.state).score, engine.status(episode.state), false);
    if (agent.encoder.playout) agent.encoder.playout.load(episode.state);
    else agent.observe(this.view());
    this.emptyMaskIfOver();
  }

  step(actions: ArrayLike<number>): void {
    const episode = this.episode!;
    if (this.status !== 'playing' || episode.steps >= this.setup.maxSteps) {
      this.enter(startEpisode(this.setup, episode.series));
      return;
    }
    const { encoder, row } = this.agents[0];
    const { playout } = encoder;
    const meaning = encoder.decode(actions[row]!);
    episode.steps++;
    episode.history.push(meaning);
    if (playout) {
      episode.unplayed++;
      playout.play(actions[row]!);
      this.report(episode, playout.score, playout.status, true);
    } else {
      this.playOnEngine(episode, meaning);
    }
    this.emptyMaskIfOver();
  }

  view(): unknown {
    const { engine } = this.setup;
    return engine.view(stateOf(engine, this.episode!));
  }

  private playOnEngine(episode: Episode, meaning: readonly Tagged[]): void {
    const { engine } = this.setup;
    const agent = this.agents[0];
    const before = episode.state;
    let state = before;
    for (let i = 0; i < meaning.length; i++) state = engine.step(state, meaning[i]!);
    episode.state = state;
    this.report(episode, engine.result(state).score, engine.status(state), true);
    if (!agent.encoder.update?.(state, before, agent.listed)) agent.observe(engine.view(state));
  }

  private report({ steps }: Episode, score: number, status: Status, isStep: boolean): void {
    const { engine, maxSteps } = this.setup;
    const agent = this.agents[0];
    checkScore(engine.id, score);
    this.status = status;
    agent.report(
      score,
      isStep ? score - agent.score : 0,
      status,
      status === 'playing' && steps >= maxSteps,
    );
  }

  private emptyMaskIfOver(): void {
    if (this.status !== 'playing') this.agents[0].mask.fill(0);
  }
}

export function checkScore(game: string, score: number): number {
  if (Number.isFinite(score)) return score;
  throw new RunError(`The result of ${game} has no score.`);
}

import { createRandom, type Tagged, type Tick } from '@recreo/core';
import { RunError } from '../errors';
import { isNotTick, MAX_IDLE, SIDES, statusFor, type Side } from '../match';
import { Agent } from './agent';
import { startEpisode, type Episode } from './episode';
import type { Setup } from './options';
import { checkScore, type Game } from './solo';
import type { Step } from './types';

const REWARDS = { playing: 0, won: 1, lost: -1, ended: 0 };

/** The side of the bot, where there is one. */
const OPPONENT = 1;

/** A match between two agents, or an agent and a bot. With a clock, both sides move in each step. */
export class VersusGame implements Game {
  readonly agents: readonly Agent[];
  episode: Episode | undefined;
  private isOver = false;

  constructor(
    private readonly setup: Setup,
    step: Step,
    index: number,
  ) {
    this.agents = SIDES.slice(0, setup.agents).map((side) => {
      const listed = () => setup.sides.actions(this.episode!.state, side);
      return new Agent(step, index * setup.agents + side, side, setup.encoding, listed);
    });
  }

  enter(episode: Episode): void {
    this.episode = episode;
    for (const agent of this.agents) agent.use(episode.encoding);
    this.answer(episode, 0);
    this.observe(episode, false);
  }

  step(actions: ArrayLike<number>): void {
    const episode = this.episode!;
    if (this.isOver) {
      this.enter(startEpisode(this.setup, episode.series));
      return;
    }
    let ticks = 0;
    for (const { encoder, row, side } of this.agents.filter(({ side }) => this.isToMove(side))) {
      const meaning = encoder.decode(actions[row]!);
      this.move(episode, side, meaning);
      ticks = Math.max(ticks, countTicks(meaning));
    }
    episode.steps++;
    this.answer(episode, ticks);
    if (ticks > 0) this.play(episode, { type: 'tick', count: ticks } as Tick);
    episode.ticks += ticks;
    this.observe(episode, true);
  }

  view({ side }: Pick<Agent, 'side'>): unknown {
    return this.setup.sides.view(this.episode!.state, side);
  }

  private isToMove(side: Side): boolean {
    const { engine, sides } = this.setup;
    const { state, turn } = this.episode!;
    if (engine.status(state) !== 'playing') return false;
    if (sides.toMove) return sides.toMove(state) === side;
    return engine.ticksPerSecond !== undefined || turn === side;
  }

  /** Lets the bot move: until the agent is to, or with a clock as often as its pace allows in `ticks`. */
  private answer(episode: Episode, ticks: number): void {
    const { opponent, pace, engine } = this.setup;
    if (!opponent) return;
    const turnsBy = (time: number) => Math.floor((time * pace) / engine.ticksPerSecond!);
    const turns = engine.ticksPerSecond
      ? turnsBy(episode.ticks + ticks) - turnsBy(episode.ticks)
      : Infinity;
    for (let turn = 0; turn < turns && this.isToMove(OPPONENT); turn++) {
      // A bot that lasts for one turn has no memory, which a state would have to hold.
      const seed = createRandom(`opponent ${episode.seed} ${episode.steps} ${turn}`).state().join();
      this.takeTurn(episode, opponent({ seed }));
    }
  }

  private takeTurn(episode: Episode, choose: ReturnType<Setup['opponent'] & object>): void {
    const { engine, sides } = this.setup;
    for (let tries = 0; tries < MAX_IDLE; tries++) {
      const listed = sides.actions(episode.state, OPPONENT).filter(isNotTick);
      // A side that can only wait, as between two pieces, passes its turn.
      if (engine.ticksPerSecond && listed.length === 0) return;
      const moves = [choose(this.view({ side: OPPONENT }), listed)].flat();
      if (this.move(episode, OPPONENT, moves)) return;
    }
    throw new RunError(`${MAX_IDLE} answers in a row did not end the opponent's turn.`);
  }

  /** Plays a side's moves, without their ticks, until one ends its turn. Says whether one did. */
  private move(episode: Episode, side: Side, moves: readonly Tagged[]): boolean {
    const { action, endsTurn } = this.setup.sides;
    for (const move of moves.filter(isNotTick)) {
      const events = this.play(episode, action(move, side));
      if (!events || (endsTurn && !events.some(endsTurn) && this.isToMove(side))) continue;
      episode.turn = side === 0 ? 1 : 0;
      return true;
    }
    return false;
  }

  /** Gives the events of an action, or nothing if it was refused. */
  private play(episode: Episode, action: Tagged): readonly unknown[] | undefined {
    const { state, events } = this.setup.engine.transition(episode.state, action);
    if (state === episode.state) return undefined;
    episode.state = state;
    episode.history.push([action]);
    return events;
  }

  private observe({ state, steps }: Episode, isStep: boolean): void {
    const { engine, sides, maxSteps } = this.setup;
    const outcome = engine.status(state);
    const isTruncated = outcome === 'playing' && steps >= maxSteps;
    this.isOver = isTruncated || outcome !== 'playing';
    for (const agent of this.agents) {
      const status = statusFor(agent.side, outcome);
      const score = checkScore(engine.id, sides.result(state, agent.side).score);
      agent.report(score, isStep ? REWARDS[status] : 0, status, isTruncated);
      agent.observe(this.view(agent));
      if (!this.isToMove(agent.side)) agent.mask.fill(0);
    }
  }
}

function countTicks(actions: readonly Tagged[]): number {
  const waits = actions.filter((action): action is Tick => action.type === 'tick');
  return waits.reduce((sum, { count = 1 }) => sum + count, 0);
}

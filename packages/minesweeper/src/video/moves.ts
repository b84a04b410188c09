// A replay played again, a move at a time, for the figures and the review.
import { fromReplay, type Replay } from '@recreo/core';
import { isRecord } from '@recreo/core/authoring';
import { engine } from '../engine';
import { initialize } from '../initialize';
import { step } from '../transition';
import type { Action, Move, Options, State } from '../types';
import type { Video } from './types';

export interface PlayedMove {
  readonly action: Move;
  /** Its place in the replay's actions. */
  readonly index: number;
  /** The moves of a session before it, which count each tick and nothing that was refused. */
  readonly move: number;
  readonly before: State;
  readonly after: State;
}

/** The replay of a game once it is verified, and the state that it ends in. */
export function replayOf(game: Replay | Video): { replay: Replay<Options, Action>; end: State } {
  const replay = isRecord(game) && 'replay' in game ? game.replay : game;
  return { end: fromReplay(engine, replay).state, replay: replay as Replay<Options, Action> };
}

/** The moves up to the end of the game, refused ones included. */
export function* movesOf({ options, actions }: Replay<Options, Action>): Generator<PlayedMove> {
  let before = initialize(options);
  let move = 0;
  for (const [index, action] of actions.entries()) {
    if (before.status !== 'playing') return;
    const after = step(before, action);
    if (action.type !== 'tick') yield { action, index, move, before, after };
    if (after !== before) move += action.type === 'tick' ? (action.count ?? 1) : 1;
    before = after;
  }
}

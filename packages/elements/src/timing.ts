// Real time, which comes in frames of any length, as the whole ticks and moves of a game.
import { playTo, type Session, type Tagged } from '@recreo/core';

export type AnySession = Session<unknown, unknown, Tagged, unknown, unknown>;

/** Moves between two ticks take no time, but a frame must end however many a replay holds. */
const MAX_JUMPS = 8;

/** Counts whole beats, and carries what is left of one into the next call. */
export function createCounter() {
  // Starting mid-beat keeps a display at the game's own rate from jittering between 0 and 2 ticks.
  let carried = 0.5;
  return {
    fraction: () => carried,
    count(milliseconds: number, perSecond: number): number {
      carried += (milliseconds * perSecond) / 1000;
      const beats = Math.floor(carried);
      carried -= beats;
      return beats;
    },
  };
}

/** A recording `beats` later: that many ticks if it is timed, and else that many moves. */
export function playOn(recording: AnySession, beats: number, timed: boolean): AnySession {
  const { engine, length } = recording;
  const timeOf = ({ state, move }: AnySession) =>
    (timed ? engine.result(state).ticks : move) ?? move;
  const until = timeOf(recording) + beats;
  let now = recording;
  for (let i = 0; i < MAX_JUMPS && now.move < length && timeOf(now) < until; i++) {
    now = playTo(now, Math.min(length, now.move + until - timeOf(now)));
  }
  return now;
}

// From a recording to a replay of ours: its clicks are played, and then set to our clock.
import { ticks } from '@recreo/core/authoring';
import { TICKS_PER_SECOND } from '../rules';
import { id, rulesVersion } from '../save';
import type { Action, State } from '../types';
import { Mouse, type TimedMove } from './mouse';
import { CLOCK_TOLERANCE, invalid, type Recording } from './recording';
import type { Video, VideoFormat } from './types';

export function playRecording(format: VideoFormat, recording: Recording): Video {
  const { program, player, events, cellPixels, assisted } = recording;
  const mouse = new Mouse(recording);
  const path = [];
  /** The moves up to the first reveal, which take no time. */
  let untimed = 0;
  let end = events[0]?.time ?? 0;
  for (const event of events) {
    if (mouse.state.status !== 'playing') break;
    const isWaiting = mouse.state.revealed === 0;
    end = Math.max(end, event.time);
    mouse.handle({ ...event, time: end });
    if (isWaiting) untimed = mouse.moves.length;
    const { buttons } = mouse;
    path.push({ milliseconds: end, x: event.x / cellPixels, y: event.y / cellPixels, buttons });
  }
  const { state, moves, options, clicks } = mouse;
  checkEnding(format, recording, state);

  const clicked = state.revealed > 0 ? end - moves[untimed - 1]!.time : 0;
  const { milliseconds: stated = clicked } = recording;
  const milliseconds =
    clicked > 0 && Math.abs(stated - clicked) <= CLOCK_TOLERANCE ? stated : clicked;
  const origin = end - milliseconds;
  for (const point of path) point.milliseconds -= origin;
  const replay = {
    format: 'recreo-replay',
    version: 1,
    game: id,
    rulesVersion,
    options,
    actions: [
      ...moves.slice(0, untimed).map(({ move }) => move),
      ...withTicks(moves.slice(untimed), origin, end),
    ],
    status: state.status,
    result: { score: state.revealed, ticks: toTicks(milliseconds) },
    ...(assisted && { assisted }),
  } as const;
  return { format, program, player, milliseconds, replay, clicks, path };
}

function checkEnding(format: VideoFormat, { endings }: Recording, { status }: State): void {
  if (!endings || endings.includes(status)) return;
  const fault =
    status === 'playing'
      ? 'ends before its game does: it is cut short or damaged'
      : `states another outcome than its clicks give, by which the game is ${status}`;
  throw invalid(format, fault);
}

const toTicks = (milliseconds: number) => Math.round((milliseconds * TICKS_PER_SECOND) / 1000);

/** The moves, with the ticks between them of a clock that runs from `origin` to `end`. */
function withTicks(moves: readonly TimedMove[], origin: number, end: number): Action[] {
  const actions: Action[] = [];
  let clock = 0;
  const waitUntil = (time: number) => {
    const count = toTicks(time - origin) - clock;
    if (count <= 0) return;
    actions.push(ticks(count));
    clock += count;
  };
  for (const { time, move } of moves) {
    waitUntil(time);
    actions.push(move);
  }
  waitUntil(end);
  return actions;
}

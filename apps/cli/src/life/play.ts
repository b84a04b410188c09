import { basename } from 'node:path';
import { evolve, generation, population, render, stateCount, step, type State } from '@recreo/life';
import { BOLD, DIM, wantsColor } from '../common/color';
import { oneLine } from '../common/errors';
import { formatNumber } from '../common/output';
import { withScreen, type Screen } from '../common/screen';
import { fit, pan, viewportOf, zoom, type Camera, type Size } from './camera';
import { drawPicture } from './half-blocks';
import { readPattern, start, type UniverseFlags } from './input';

export interface PlayFlags extends UniverseFlags {
  readonly paused?: boolean;
}

/** What is on show. */
interface Show {
  readonly state: State;
  readonly camera: Camera;
  readonly paused: boolean;
  /** Each frame takes 2^speed generations; below 0, frames are that much further apart. */
  readonly speed: number;
  /** The rest of a frame that takes more than one piece of work. */
  readonly pieces?: Iterator<State, void> | undefined;
}

const FRAME_MILLISECONDS = 62.5;
const SLOWEST = -4;
const FASTEST = 60;
const PAN_PIXELS = 8;

const TEXT_ROWS = 2;
const KEYS = 'space pause  n step  + - speed  arrows pan  i o zoom  f fit  r restart  q quit';

/** `recreo life play`. */
export async function play(file: string, flags: PlayFlags): Promise<void> {
  const pattern = await readPattern(file);
  const first = await start(file, pattern, flags);
  const title = oneLine(pattern.name ?? basename(file));

  await withScreen(async (screen) => {
    const camera = fit(first, sizeOf(screen));
    let show: Show = { state: first, camera, paused: flags.paused ?? false, speed: 0 };
    let due = performance.now() + FRAME_MILLISECONDS;
    for (;;) {
      screen.draw(drawShow(show, title, screen));
      const input = await screen.next(
        show.paused ? undefined : Math.max(0, due - performance.now()),
      );
      if (input.type === 'key') {
        if (input.key === 'q' || input.key === 'escape') return;
        show = press(show, input.key, first, sizeOf(screen));
      } else if (input.type === 'timeout') {
        const begun = performance.now();
        show = advance(show);
        due = show.pieces ? begun : begun + FRAME_MILLISECONDS * 2 ** Math.max(0, -show.speed);
      }
    }
  });
}

/** Works on the frame until it is done or its time is up, so that keys are never kept waiting. */
function advance(show: Show): Show {
  const pieces = show.pieces ?? evolve(show.state, 1n << BigInt(Math.max(0, show.speed)));
  const deadline = performance.now() + FRAME_MILLISECONDS;
  let { state } = show;
  for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
    state = piece.value;
    if (performance.now() > deadline) return { ...show, state, pieces };
  }
  return { ...show, state, pieces: undefined };
}

function press(show: Show, key: string, first: State, size: Size): Show {
  const { state, camera, speed } = show;
  const idle = { ...show, pieces: undefined };
  switch (key) {
    case ' ':
      return { ...idle, paused: !show.paused };
    case 'n':
      return { ...idle, paused: true, state: step(state, { type: 'tick' }) };
    case 'r':
      return { ...idle, state: first, camera: fit(first, size) };
    case '+':
    case '=':
      return { ...idle, speed: Math.min(speed + 1, FASTEST) };
    case '-':
      return { ...idle, speed: Math.max(speed - 1, SLOWEST) };
    default:
      return { ...show, camera: key === 'f' ? fit(state, size) : aim(camera, key) };
  }
}

function aim(camera: Camera, key: string): Camera {
  if (key === 'i' || key === 'o') return zoom(camera, key === 'i' ? 0.5 : 2);
  const along = (back: string, forth: string) => Number(key === forth) - Number(key === back);
  return pan(camera, along('left', 'right') * PAN_PIXELS, along('up', 'down') * PAN_PIXELS);
}

function sizeOf({ rows, columns }: Screen): Size {
  return { width: Math.max(2, columns), height: 2 * Math.max(1, rows - TEXT_ROWS) };
}

function drawShow({ state, camera, paused, speed }: Show, title: string, screen: Screen): string[] {
  const picture = render(state, viewportOf(camera, sizeOf(screen)));
  const paint = wantsColor(process.stdout) ? screen.paint : undefined;
  const figures = [
    `generation ${formatNumber(generation(state))}`,
    `population ${formatNumber(population(state))}`,
    `1:${formatNumber(camera.scale)}`,
    paused ? 'paused' : `${formatNumber((1000 / FRAME_MILLISECONDS) * 2 ** speed)}/s`,
  ];
  return [
    `${figures.join('  ')}  ${screen.paint(title, BOLD)}`,
    ...drawPicture(picture, stateCount(state), paint),
    screen.paint(KEYS, DIM),
  ];
}

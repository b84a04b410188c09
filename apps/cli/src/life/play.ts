import { basename } from 'node:path';
import { evolve, generation, population, render, step, type State } from '@recreo/life/extended';
import { BOLD, DIM, wantsColor } from '../common/color';
import { oneLine } from '../common/errors';
import { formatNumber } from '../common/output';
import { withScreen, type Screen } from '../common/screen';
import { fit, pan, viewportOf, zoom, type Camera, type Size } from './camera';
import { drawPicture, paletteOf } from './drawing';
import { readPattern, start, type UniverseFlags } from './input';

export interface PlayFlags extends UniverseFlags {
  readonly paused?: boolean;
}

/** The game on the screen, and how it is watched. */
interface Playback {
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
  const pattern = await readPattern(file, flags);
  const first = await start(file, pattern, flags);
  const title = oneLine(pattern.name ?? basename(file));

  await withScreen(async (screen) => {
    const camera = fit(first, sizeOf(screen));
    let playback: Playback = { state: first, camera, paused: flags.paused ?? false, speed: 0 };
    let due = performance.now() + FRAME_MILLISECONDS;
    for (;;) {
      screen.draw(drawScreen(playback, title, screen));
      const input = await screen.next(
        playback.paused ? undefined : Math.max(0, due - performance.now()),
      );
      if (input.type === 'key') {
        if (input.key === 'q' || input.key === 'escape') return;
        playback = press(playback, input.key, first, sizeOf(screen));
      } else if (input.type === 'timeout') {
        const begun = performance.now();
        playback = advance(playback);
        due = playback.pieces
          ? begun
          : begun + FRAME_MILLISECONDS * 2 ** Math.max(0, -playback.speed);
      }
    }
  });
}

/** Works on the frame until it is done or its time is up, so that keys are never kept waiting. */
function advance(playback: Playback): Playback {
  const pieces =
    playback.pieces ?? evolve(playback.state, 1n << BigInt(Math.max(0, playback.speed)));
  const deadline = performance.now() + FRAME_MILLISECONDS;
  let { state } = playback;
  for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
    state = piece.value;
    if (performance.now() > deadline) return { ...playback, state, pieces };
  }
  return { ...playback, state, pieces: undefined };
}

function press(playback: Playback, key: string, first: State, size: Size): Playback {
  const { state, camera, speed } = playback;
  const idle = { ...playback, pieces: undefined };
  switch (key) {
    case ' ':
      return { ...idle, paused: !playback.paused };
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
      return { ...playback, camera: key === 'f' ? fit(state, size) : moveCamera(camera, key) };
  }
}

function moveCamera(camera: Camera, key: string): Camera {
  if (key === 'i' || key === 'o') return zoom(camera, key === 'i' ? 0.5 : 2);
  const along = (back: string, forth: string) => Number(key === forth) - Number(key === back);
  return pan(camera, along('left', 'right') * PAN_PIXELS, along('up', 'down') * PAN_PIXELS);
}

function sizeOf({ rows, columns }: Screen): Size {
  return { width: Math.max(2, columns), height: 2 * Math.max(1, rows - TEXT_ROWS) };
}

function drawScreen(
  { state, camera, paused, speed }: Playback,
  title: string,
  screen: Screen,
): string[] {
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
    ...drawPicture(picture, paletteOf(state), paint),
    screen.paint(KEYS, DIM),
  ];
}

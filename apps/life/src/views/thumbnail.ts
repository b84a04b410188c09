import type { Picture } from '@recreo/life';
import { h, refresh } from '@recreo/ui/legacy';
import { startRemote, type Remote } from '../run/remote';
import type { Portrait } from '../run/service';

const SVG = 'http://www.w3.org/2000/svg';

/** A glider is not blown up to fill its frame. In cells. */
const LEAST_SIDE = 7;

/** Above this many cells across, the joints between them would only blur. */
const MOST_JOINTED = 40;

let painter: Remote | undefined;

/** A small picture of a pattern, made in a worker since the pattern may be huge. */
export function thumbnail(pattern: string, onReady?: (portrait: Portrait) => void): HTMLElement {
  const frame = h('span', { class: 'thumbnail', 'aria-hidden': true });
  painter ??= startRemote();
  painter.call('portray', pattern).then(
    (portrait) => {
      frame.append(draw(portrait.picture));
      onReady?.(portrait);
      refresh(frame.parentElement ?? frame);
    },
    // Playing or editing the seed says what is wrong with it.
    () => frame.append('?'),
  );
  return frame;
}

function draw({ width, height, pixels }: Picture): SVGElement {
  const side = Math.max(width, height) > MOST_JOINTED ? 1 : 0.86;
  const squares = Array.from(pixels, (alive, i) =>
    alive ? `M${i % width} ${Math.floor(i / width)}h${side}v${side}h-${side}z` : '',
  );
  const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)];
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`);
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', squares.join(''));
  return svg;
}

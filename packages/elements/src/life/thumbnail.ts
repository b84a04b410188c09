import type { Picture } from '@recreo/life';

const SVG = 'http://www.w3.org/2000/svg';

/** A glider is not blown up to fill its frame. In cells. */
const LEAST_SIDE = 7;

/** Above this many cells across, the joints between them would only blur. */
const MOST_JOINTED = 40;

/** A small picture, such as `render` gives, as an SVG that takes its `fill` from the page, or `colors` from its rule. */
export function drawThumbnail(
  { width, height, pixels }: Picture,
  colors?: readonly string[],
): SVGElement {
  const side = Math.max(width, height) > MOST_JOINTED ? 1 : 0.86;
  const across = Math.max(width, LEAST_SIDE);
  const down = Math.max(height, LEAST_SIDE);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`);

  function addPath(isDrawn: (state: number) => boolean): SVGElement {
    const squares = Array.from(pixels, (state, i) =>
      isDrawn(state) ? `M${i % width} ${Math.floor(i / width)}h${side}v${side}h-${side}z` : '',
    );
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', squares.join(''));
    return path;
  }
  if (colors) {
    svg.style.background = colors[0]!;
    for (const shown of new Set(pixels)) {
      if (shown > 0) addPath((state) => state === shown).setAttribute('fill', colors[shown]!);
    }
    return svg;
  }
  const isDying = (state: number) => state > 1;
  addPath((state) => state === 1);
  if (pixels.some(isDying)) addPath(isDying).setAttribute('opacity', '0.4');
  return svg;
}

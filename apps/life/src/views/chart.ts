import type { Frame } from '@recreo/elements/authoring';
import { createCanvas, signal, watch } from '@recreo/ui';
import type { Player } from '../player';
import { formatCount, t } from '../words';

/** The population at one generation. */
export interface Count {
  readonly generation: number;
  readonly population: number;
}

/** About as many points as the chart has pixels. */
const POINTS = 300;

/**
 * Adds a count to a history that stays short, by thinning it evenly over the generations.
 * Counts from that generation on are dropped first, as after scrubbing back.
 */
export function addCount(history: readonly Count[], count: Count): readonly Count[] {
  const earlier = history.filter(({ generation }) => generation < count.generation);
  if (earlier.length < 2 * POINTS) return [...earlier, count];
  const start = earlier[0]!.generation;
  const slot = ({ generation }: Count) =>
    Math.floor(((generation - start) / (count.generation - start)) * POINTS);
  return [...earlier.filter((each, i) => i === 0 || slot(each) > slot(earlier[i - 1]!)), count];
}

/** The room above and below the curve, for the highest population and for the generations. */
const LABEL_HEIGHT = 18;
const DOT_RADIUS = 3.5;

/** The population against the generations. */
export function populationChart({ controller, game, view }: Player): HTMLElement {
  const histories = { own: signal<readonly Count[]>([]), replay: signal<readonly Count[]>([]) };
  const history = () => histories[controller.replay ? 'replay' : 'own'];
  watch(game, () => (histories.own.value = []));
  watch(
    () => controller.replay?.options,
    () => (histories.replay.value = []),
  );
  watch(view, (now) => {
    const count = now && { generation: Number(now.generation), population: Number(now.population) };
    if (count) history().value = addCount(history().value, count);
  });

  const label = () => t().chart(formatCount(peakOf(history().value)));
  const props = { class: 'chart', role: 'img', 'aria-label': label };
  return createCanvas((frame) => paint(frame, history().value), props).element;
}

const peakOf = (counts: readonly Count[]) =>
  Math.max(0, ...counts.map(({ population }) => population));

function paint({ context, width, height, color, font }: Frame, counts: readonly Count[]): void {
  const first = counts[0];
  const last = counts.at(-1);
  if (!first || !last) return;
  const peak = peakOf(counts);
  const top = LABEL_HEIGHT;
  const bottom = height - LABEL_HEIGHT;
  const span = Math.max(1, last.generation - first.generation);
  const locate = ({ generation, population }: Count): [number, number] => [
    DOT_RADIUS + ((generation - first.generation) / span) * (width - 2 * DOT_RADIUS),
    bottom - (population / Math.max(1, peak)) * (bottom - top),
  ];

  context.fillStyle = color('line');
  for (const y of [top, bottom]) context.fillRect(0, y, width, 1);
  context.font = font(12, 550);
  context.fillStyle = color('ink-soft');
  context.fillText(t().peak(formatCount(peak)), 0, top - 6);
  context.fillText(formatCount(first.generation), 0, height - 2);
  context.textAlign = 'right';
  if (last !== first) context.fillText(formatCount(last.generation), width, height - 2);

  const curve = new Path2D();
  for (const count of counts) curve.lineTo(...locate(count));
  context.strokeStyle = context.fillStyle = color('settled');
  context.lineWidth = 1.75;
  context.lineJoin = 'round';
  context.stroke(curve);
  context.beginPath();
  context.arc(...locate(last), DOT_RADIUS, 0, 2 * Math.PI);
  context.fill();

  curve.lineTo(locate(last)[0], bottom);
  curve.lineTo(locate(first)[0], bottom);
  context.globalAlpha = 0.16;
  context.fill(curve);
}

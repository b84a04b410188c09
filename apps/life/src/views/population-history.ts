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

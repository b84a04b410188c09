import type { Spec, Step } from '@recreo/simulate/env';

/** Gives the arrays that make the body of a step's frame. */
export type Packer = (step: Step) => ArrayBufferView[];

/** The steady end of an observation, which is most of it, is sent only when it has changed. */
export function createPacker({ count, observation }: Spec): Packer {
  const length = observation.shape.reduce((a, b) => a * b);
  const head = length - observation.steady;
  let heads: Step['observations'] | undefined;
  return ({ rewards, scores, observations, masks, terminated, truncated, steadyChanged }) => {
    const ends: ArrayBufferView[] = [];
    if (head < length) {
      const packed = (heads ??= observations.slice(0, count * head));
      for (let game = 0, to = 0; game < count; game++) {
        const start = game * length;
        for (let i = 0; i < head; i++) packed[to++] = observations[start + i]!;
        if (steadyChanged[game]) ends.push(observations.subarray(start + head, start + length));
      }
    }
    return [
      rewards,
      scores,
      heads ?? observations,
      masks,
      terminated,
      truncated,
      steadyChanged,
      ...ends,
    ];
  };
}

export const allowed = (mask) => [...mask.keys()].filter((action) => mask[action]);

/** The named parts of an agent's observation. */
export function split({ spec }, { observations }, row = 0) {
  let end = (row * observations.length) / (spec.count * spec.agents);
  const take = (shape) => [...observations.subarray(end, (end += shape.reduce((a, b) => a * b)))];
  return Object.fromEntries(spec.observation.parts.map(({ name, shape }) => [name, take(shape)]));
}

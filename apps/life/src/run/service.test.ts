import { CLASSICS } from '@recreo/life';
import { expect, it } from 'vitest';
import { createService } from './service';

/** A service on a machine so slow that each slice of time holds one piece of work. */
function open(options) {
  let time = 0;
  const service = createService(() => (time += 25));
  service.open({ options });
  return (shown, stride, sight?) => service.update({ shown, stride, sight, move: 0 });
}

it('answers in the middle of a long stride, and goes on with it', () => {
  const update = open({ pattern: CLASSICS.gosperGun });
  const reports = [update('0', 2 ** 30)];
  while (reports.at(-1).unfinished) reports.push(update(reports.at(-1).view.generation, 2 ** 30));
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.at(-1).view).toMatchObject({ generation: '1073741824', population: '178957021' });
});

it('goes back to the generation on the page when a pause has turned an answer down', () => {
  const update = open({ pattern: CLASSICS.glider, width: 8, height: 8 });
  expect(update('0', 1).view.generation).toBe('1');
  expect(update('1', 64).view.generation).toBe('65');
  expect(update('1', 1).view.generation).toBe('2');
});

it.each([{}, { width: 8, height: 8 }])('draws %o from as far off as the camera goes', (size) => {
  const scale = 2 ** 300;
  const corner = -2n * BigInt(scale);
  const sight = { x: corner, y: corner, width: 5, height: 5, scale };
  expect(open({ pattern: CLASSICS.glider, ...size })('0', 0, sight).picture.pixels).toContain(1);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findFinestGroups } from './partition';

const MEMBERS = [0, 1, 2, 3, 4, 5];

/** Every way to give the members a group each, by numbers that appear in order. */
const ALL_GROUPINGS = MEMBERS.reduce(
  (ways) =>
    ways.flatMap((way) => [...new Set([...way, new Set(way).size])].map((n) => [...way, n])),
  [[]],
);

const staysDead = (groups, { table, around }) =>
  groups.every(
    (group) =>
      !table[around.reduce((sum, it) => (groups[it.member] === group ? sum | it.bit : sum), 0)],
  );

const crowd = fc.record({
  // Nothing is born of no cells, or of all four.
  table: fc
    .array(fc.constantFrom(0, 0, 0, 1), { minLength: 14, maxLength: 14 })
    .map((middle) => [0, ...middle, 0]),
  around: fc
    .array(fc.constantFrom(...MEMBERS), { minLength: 4, maxLength: 4 })
    .map((members) => members.map((member, i) => ({ member, bit: 1 << i }))),
});

it('finds as many groups as trying every grouping does', () => {
  const check = (crowds) => {
    const isValid = (groups) => crowds.every((it) => staysDead(groups, it));
    const most = Math.max(...ALL_GROUPINGS.filter(isValid).map((way) => new Set(way).size));
    const partition = findFinestGroups(crowds);
    const groups = MEMBERS.map((member) => partition.find(member));
    expect([isValid(groups), new Set(groups).size]).toEqual([true, most]);
  };
  fc.assert(fc.property(fc.array(crowd, { maxLength: 4 }), check), { numRuns: 300 });
});

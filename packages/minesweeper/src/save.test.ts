import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { deserialize, initialize, serialize, step } from '.';
import { failure, flag, play, reveal } from './play.fixture';

const ROWS = ['*..', '...', '..*'];
const unlaid = step(
  initialize({ rows: 2, columns: 2, mines: 1, seed: 1, firstClick: 'safe' }),
  flag(0, 0),
);
const playing = play(ROWS, reveal(0, 2), flag(2, 0));
const lost = step(playing, reveal(0, 0));
const won = play(ROWS, reveal(0, 2), reveal(2, 0));

it.each(Object.entries({ unlaid, playing, lost, won }))(
  'restores a game that is %s',
  (_, state) => {
    expect(deserialize(JSON.parse(JSON.stringify(serialize(state))))).toEqual(state);
  },
);

it('restores an eight', () => {
  const state = play(['***.', '*.*.', '***.'], reveal(1, 1));
  expect(deserialize(serialize(state))).toEqual(state);
});

it('opens the sample of version 1', () => {
  const save = JSON.parse(readFileSync(new URL('../samples/save-1.json', import.meta.url), 'utf8'));
  expect(deserialize(save)).toMatchObject({ mines: 10, flags: 1, status: 'playing' });
  expect(serialize(deserialize(save))).toEqual(save);
});

it.each([
  [unlaid, { mines: 4 }, /room for 3/],
  [unlaid, { firstClick: 'opening' }, /room for 0/],
  [unlaid, { random: null }, /either a layout or a generator/],
  [unlaid, { firstClick: null }, /need a first-click rule/],
  [unlaid, { board: ['1#', '##'] }, /before the mines are laid/],
  [playing, { random: [1, 2, 3, 4] }, /either a layout or a generator/],
  [playing, { mines: 1 }, /does not have 1 mines/],
  [playing, { layout: ['*..', '..*'] }, /differ in size/],
  [playing, { layout: ['*.', '..', '.*'] }, /differ in size/],
  [playing, { board: ['#2#', '###', '###'] }, /Row 1, column 2 cannot show "2"/],
  [playing, { board: ['0##', '###', '###'] }, /Row 1, column 1 cannot show "0"/],
  [playing, { board: ['*##', '###', '###'] }, /cannot show "\*"/],
  [playing, { board: ['#?#', '###', '###'] }, /is "\?"/],
  [lost, { board: ['X##', '###', '###'] }, /Row 3, column 3 cannot show "#"/],
  [lost, { board: ['*X#', '###', '##*'] }, /cannot show "X"/],
  [won, { board: ['#10', '121', '01F'] }, /every mine flagged/],
  [won, { board: ['X10', '121', '01F'] }, /every mine flagged/],
])('refuses a save that contradicts itself (%#)', (state, change, error) => {
  const save = serialize(state);
  const message = failure(() => deserialize({ ...save, state: { ...save.state, ...change } }));
  expect(message).toMatch(/^invalid-save/);
  expect(message).toMatch(error);
});

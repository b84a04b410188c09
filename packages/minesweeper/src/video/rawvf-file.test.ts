import { expect, it } from 'vitest';
import { parseVideo } from '.';
import { failure } from '../play.fixture';
import { game, rawvf, WIN } from './files.fixture';

const TEXT = String(rawvf(WIN));

it.each([
  ['Windows line ends and a byte-order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['a title, a fence and indentation', `My best\n\`\`\`\n${TEXT.replace(/^/gm, '  ')}\n\`\`\``],
  ['blank lines and comments', TEXT.replaceAll('\n', '\n\n# so\n')],
  ['capitals', TEXT.replace(/^\w+:| \w\w \(/gm, (word) => word.toUpperCase())],
  ['decimal commas', TEXT.replace(/(?<=^\d)\./gm, ',')],
  ['cells before the pixels, and buttons after', TEXT.replace(/\(.*\)/g, '9 9 $& (l)')],
  ['no line "Events:"', TEXT.replace('Events:', '0.000 start')],
  ['what the board did', TEXT.replaceAll(')\n', ')\nnumber3 4 2\npressed 1 1\n') + '2.500 won'],
])('reads the same with %s', (_, file) => {
  expect(parseVideo(file)).toEqual(parseVideo(TEXT));
});

it('measures in cells of the size that it gives', () => {
  const doubled = TEXT.replace(/\((\d+) (\d+)\)/g, (_, x, y) => `(${2 * x} ${2 * y})`);
  expect(parseVideo(`SquareSize: 32\n${doubled}`)).toEqual(parseVideo(TEXT));
});

it('lets a clock slip back by some milliseconds', () => {
  const { path } = parseVideo(TEXT.replace('0.700 mv', '0.597 mv'));
  expect(path[4].milliseconds).toBe(600);
});

it('opens an unfinished game only if the file says that it ended so', () => {
  const text = String(rawvf(game(['.*.'], '0 lc; 0 lr')));
  expect(parseVideo(`${text}3.000 nonstandard`).replay.status).toBe('playing');
  expect(failure(() => parseVideo(text))).toMatch(/cut short/);
});

it.each([
  ['Width: 8', 'Width: eight', /^invalid-file: Line 5: .*"eight" for Width/],
  ['Width: 8', 'Width: 1001', /^too-large/],
  ['Height: 8\n', '', /no line "Height:"/],
  ['Mines: 10', 'Mines: 11', /Line 7: .*claims 11 mines, but its board has 10/],
  ['Marks: Off', 'Marks: perhaps', /Line 8: .*"perhaps" for On or Off/],
  ['Marks: Off', 'Level: Marathon', /^unsupported: Line 8: .*marathon/],
  ['Marks: Off', 'SuperClick: On', /^unsupported: Line 8: .*superclick/],
  ['Marks: Off', 'Status: Lost', /another outcome/],
  ['0*000000', '0*00000', /Line 10: .*"0\*00000" for a row of 8 cells/],
  ['0.300 mv', '0.300 ll', /Line 21: .*has "0.300 ll \(40 40\)" for an event/],
  ['2.000 mv', '1.000 mv', /Line 29: .*goes back in time/],
])('names the fault when %j is %j', (right, wrong, message) => {
  expect(failure(() => parseVideo(TEXT.replace(right, wrong)))).toMatch(message);
});

it.each([
  'Lives',
  'Autoflag',
  'Lawnmower',
  'ElmarTechnique',
  'NonoMouse',
  'SuperClick',
  'SuperFlag',
])('refuses the cheat %s only if it is on', (cheat) => {
  expect(failure(() => parseVideo(`${cheat}: On\n${TEXT}`))).toMatch(
    /^unsupported: Line 1: .*cheat/,
  );
  expect(parseVideo(`${cheat}: Off\n${TEXT}`)).toEqual(parseVideo(TEXT));
});

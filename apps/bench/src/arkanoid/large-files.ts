const LIMIT = 16_777_216;

/** `item` as often as fits in the limit, between `start` and `end`. */
function fill(start: string, item: string, end: string): string {
  return start + item.repeat(Math.floor((LIMIT - start.length - end.length) / item.length)) + end;
}

const file = (level: (index: number) => object) =>
  JSON.stringify({ levels: Array.from({ length: 5000 }, (_, index) => level(index)) });
const ownLook = (index: number) => ({ color: `#${String(index).padStart(6, '0')}` });
const rows = (row: string, count: number) => Array<string>(count).fill(row);
const grid = (letter: string) => `${letter.repeat(14)}\n`.repeat(18);
const SPARE_LETTERS = Array.from({ length: 100 }, (_, i) => String.fromCharCode(0x100 + i));

/** The level files that take most memory, each at one of the limits. */
export const LARGE_FILES: Readonly<Record<string, () => string>> = {
  '5,000 full levels': () => file(() => ({ bricks: rows('R'.repeat(14), 24) })),
  '5,000 full LBreakout levels': () =>
    `Level:\n\n\nBricks:\n${grid('d')}Bonus:\n${grid('+')}`.repeat(5000),
  '5,000 full levels, each of its own colour': () =>
    file((i) => ({ legend: { a: ownLook(i) }, bricks: rows('a'.repeat(14), 24) })),
  '5,000 full levels, a large legend each': () =>
    file((i) => ({
      legend: Object.fromEntries(SPARE_LETTERS.map((letter) => [letter, ownLook(i)])),
      bricks: rows(SPARE_LETTERS.slice(0, 14).join(''), 24),
    })),
  'blank lines': () => fill('', '\r\n', 'Level:'),
  'one row': () => fill('{"levels":[{"bricks":["', 'R', '"]}]}'),
  'short rows': () => fill('{"levels":[{"bricks":[', '"R",', '""]}]}'),
  'empty levels': () => fill('{"levels":[', '{"bricks":[]},          ', '{}]}'),
};

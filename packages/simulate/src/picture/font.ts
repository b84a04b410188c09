// A font of strokes, which stays smooth at any size. A glyph is lines through the points of a grid
// from 0 to 4 across and 0 to 8 down, each point as the digits of its x and y.
// prettier-ignore
const STROKES: Readonly<Record<string, string>> = {
  0: '103041473818070110', 1: '022028 0848', 2: '0110304143070848', 3: '01103041433414 344547381807',
  4: '38300646', 5: '400004334447381807', 6: '4130100107183847443313 1304', 7: '004018',
  8: '14030110304143341405071838474534', 9: '07183847413010010415 153544',
  A: '082048 1535', B: '08003041433404 3445473808', C: '4130100107183847', D: '00304147380800',
  E: '40000848 0434', F: '400008 0434', G: '41301001071838474424', H: '0008 4048 0444',
  I: '1030 2028 1838', J: '4047381807', K: '0008 401448 0414', L: '000848', M: '0800254048',
  N: '08004840', O: '103041473818070110', P: '08003041443505', Q: '103041473818070110 2649',
  R: '08003041433404 2448', S: '413010010314344547381807', T: '0040 2028', U: '000718384740',
  V: '002840', W: '0018233840', X: '0048 4008', Y: '002440 2428', Z: '00400848',
  '+': '0444 2226', '-': '0444', '=': '0343 0545', '.': '2828', ',': '2719', ':': '2222 2626',
  '!': '2025 2828', '?': '01103041432425 2828', '/': '4008', '*': '2226 0345 0543',
  '<': '410447', '>': '014407', '(': '30121638', ')': '10323618', _: '0848',
};

/** In units of a text's size: the grid's steps, from one glyph to the next, and a stroke's width. */
const STEP = { x: 0.125, y: 0.105 };
const ADVANCE = 0.86;
export const STROKE_WIDTH = 0.16;

const GLYPH_WIDTH = 4 * STEP.x + STROKE_WIDTH;

/** The lines of each glyph, from the middle of its left edge. */
const GLYPHS = new Map(
  Object.entries(STROKES).map(([character, strokes]) => [
    character,
    strokes.split(' ').map(toLine),
  ]),
);

function toLine(digits: string): number[] {
  return Array.from(digits, (digit, i) =>
    i % 2 === 0 ? Number(digit) * STEP.x + STROKE_WIDTH / 2 : (Number(digit) - 4) * STEP.y,
  );
}

/** The width of a text of size 1. */
export const widthOf = (text: string): number => (text.length - 1) * ADVANCE + GLYPH_WIDTH;

/** Calls `draw` with each line of a text of size 1, and how far to the right its glyph starts. */
export function forEachStroke(text: string, draw: (line: number[], left: number) => void): void {
  Array.from(text.toUpperCase()).forEach((character, i) => {
    const lines = character === ' ' ? [] : (GLYPHS.get(character) ?? GLYPHS.get('?')!);
    for (const line of lines) draw(line, i * ADVANCE);
  });
}

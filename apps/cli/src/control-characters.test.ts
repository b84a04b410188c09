// Whatever a file or an argument holds, no command hands it to the terminal as a command.
import { expect, it } from 'vitest';
import { rawvf, WIN } from '../../../packages/minesweeper/src/video/files.fixture';
import { recreo } from './common/command.fixture';

// An escape sequence, a bell, a backspace, DEL, and the one-character form of `ESC [`.
const CODES = 'a\x1b[31m\x07\x08\x7f\x9b2Jz';

const levels = JSON.stringify({
  [CODES]: 1,
  levels: [{ name: CODES, author: CODES, bricks: ['R'] }],
});
const replay = (changes) =>
  JSON.stringify({
    format: 'recreo-replay',
    version: 1,
    game: 'samegame',
    rulesVersion: 1,
    options: { board: ['AA'] },
    actions: [],
    status: 'playing',
    result: { score: 0 },
    ...changes,
  });

const recording = rawvf({ ...WIN, player: CODES, header: [`Program: ${CODES}`] });

it.each([
  ['arkanoid show -', levels],
  ['arkanoid show - --json', levels],
  ['arkanoid convert - -o -', levels],
  ['life convert - -', `#N ${CODES}\n#C ${CODES}\nx = 3, y = 1\n3o!`],
  ['life run - -g 1 -o -', `#O ${CODES}\nx = 3, y = 1\n3o!`],
  ['life identify -', `x = 3, y = 1, rule = ${CODES}\n3o!`],
  ['verify -', replay({ game: CODES })],
  ['verify - --json', replay({ actions: [{ type: CODES }] })],
  ['verify - --json', '{"a":\x9b}'],
  ['samegame solve -', 'AA\x9b'],
  ['samegame grade CODES.mjs', ''],
  ['samegame grade CODES.mjs --json', ''],
  ['minesweeper analyze -', '1x1x0\n\x9b'],
  ['minesweeper analyze -', recording],
  ['minesweeper analyze - --json', recording],
  ['verify -', recording],
  ['verify - --json', recording],
  ['minesweeper generate --seed CODES', ''],
  ['minesweeper generate --seed CODES --json', ''],
  ['simulate samegame -n 1 -p random --seed CODES', ''],
  ['simulate samegame -n 1 -p random --seed CODES -o -', ''],
  ['tetris bot', `${CODES}\n`],
  ['env CODES', ''],
  ['CODES', ''],
])('recreo %s quotes the text without its control characters', (command, input) => {
  const args = command.split(' ').map((word) => word.replace('CODES', CODES));
  const { stdout, stderr } = recreo(args, { input });
  expect(stdout + stderr).toMatch(/\\u00(1b|9b)|\uFFFD/);
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\t\n]/u);
});

it('keeps the value of JSON that it prints', () => {
  const { stdout } = recreo(['arkanoid', 'convert', '-', '-o', '-'], { input: levels });
  expect(JSON.parse(stdout).levels[0].name).toBe(CODES);
});

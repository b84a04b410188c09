import { expect, it } from 'vitest';
import { builtCommand, recreo, recreoJson, startRecreo } from '../common/command.fixture';

const BOT = `tbp:"${process.execPath}" "${builtCommand()}" tetris bot --strength 4`;

it('answers a frontend, outlives a bad line, and quits when told', async () => {
  const board = Array.from({ length: 40 }, (_, y) => [null, ...Array(9).fill(y < 4 ? 'G' : null)]);
  const start = { type: 'start', hold: null, queue: ['I'], combo: 0, back_to_back: false, board };
  const lines = [{ type: 'rules' }, start, { type: 'suggest' }, { type: 'quit' }].map((it) =>
    JSON.stringify(it),
  );
  const { child, finished } = startRecreo(['tetris', 'bot']);
  child.stdin.write(['oops', '', ...lines, ''].join('\r\n'));
  const { status, stdout, stderr } = await finished;
  expect([status, stderr]).toEqual([0, expect.stringContaining('not valid JSON')]);
  const [info, ready, suggestion] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([info.type, ready.type]).toEqual(['info', 'ready']);
  expect(suggestion.moves[0].location).toEqual({ type: 'I', orientation: 'east', x: 0, y: 2 });
});

it('reaches a goal through the protocol', () => {
  const flags = ['-p', BOT, '-n', 1, '--options', '{"variant":{"goal":{"lines":8}}}'];
  expect(recreoJson(['simulate', 'tetris', ...flags]).players).toMatchObject([
    { won: 1, failed: 0 },
  ]);
});

it('goes on through garbage in a match', () => {
  const options = { variant: { attack: { plain: [0, 3, 3, 3, 6] } } };
  const flags = [
    '-p',
    BOT,
    '-n',
    1,
    '-t',
    1,
    '--max-moves',
    2000,
    '--options',
    JSON.stringify(options),
  ];
  const { stdout, status } = recreo(['simulate', 'tetris-versus', ...flags, '--pace', 3]);
  expect(stdout).toMatch(
    /both ways round at 3 turns a second[^]*Win rate .*95% interval[^]*Search +depth 6/,
  );
  expect([status, stdout.includes('Failed')]).toEqual([0, false]);
});

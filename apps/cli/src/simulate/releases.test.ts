// Shards that release 0.2.0 wrote, with the commands below and `--shard 1/2`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromReplay, verifyReplay } from '@recreo/core';
import { engine } from '@recreo/tetris';
import { expect, it } from 'vitest';
import { APP, recreo, recreoJson, tempFolder } from '../common/command.fixture';

const BOT = `export default (_, turn = 0) => (view, actions) => {
  if (++turn > 1) throw new Error('Enough');
  const keys = ['rotateCw', 'rotateCw', 'left', ...Array(22).fill('softDrop'), 'rotateCcw', 'hardDrop'];
  return keys.map((type) => ({ type }));
};
`;
const OPTIONS = {
  rules: 'guideline',
  variant: { kicks: 'srs+' },
  board: ['....#.....'],
  queue: 'I',
};

const kicking = (options = OPTIONS) => [
  ...'simulate tetris -p bot.mjs -p random -n 4 -t 1 --json --options'.split(' '),
  JSON.stringify(options),
];
const MATCH = 'simulate tetris-versus -p attack:3 -p solver -n 4 -t 1 --max-moves 900'.split(' ');

const sample = (name) => readFileSync(join(APP, `samples/simulation-0.2.0-${name}.jsonl`), 'utf8');
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');
const withoutLastGame = (text) => text.slice(0, -9);

it('resumes a match of our bots, to the bytes that 0.2.0 wrote', () => {
  const cwd = tempFolder({ out: withoutLastGame(sample('match')) });
  recreoJson([...MATCH, '--shard', '1/2', '-o', 'out', '--resume'], { cwd });
  expect(read(cwd, 'out')).toBe(sample('match'));
});

it('merges such a shard with a new one, into the results of a new run', () => {
  const cwd = tempFolder({ old: sample('match') });
  recreoJson([...MATCH, '--shard', '2/2', '-o', 'new'], { cwd });
  expect(recreoJson(['merge', 'new', 'old'], { cwd }).players).toEqual(recreoJson(MATCH).players);
});

it('resumes under the kicks that a run began with, and its replays verify', () => {
  const cwd = tempFolder({ 'bot.mjs': BOT, out: withoutLastGame(sample('kicks')) });
  const resumed = recreo([...kicking(), '--shard', '1/2', '-o', 'out', '--resume'], { cwd });
  const [old, added] = JSON.parse(resumed.stdout).players[0].failures.map(({ replay }) => replay);
  const [corrected] = JSON.parse(recreo(kicking(), { cwd }).stdout).players[0].failures;

  expect([old, added].map((replay) => verifyReplay(engine, replay).valid)).toEqual([true, true]);
  const boardOf = (replay) => fromReplay(engine, replay).state.board;
  expect(boardOf(added)).toEqual(boardOf(old));
  expect(boardOf(added)).not.toEqual(boardOf(corrected.replay));
});

it('merges a shard of those kicks only with one that has them written out', () => {
  const cwd = tempFolder({ 'bot.mjs': BOT, old: sample('kicks') });
  const mergeWith = (options) => {
    recreo([...kicking(options), '--shard', '2/2', '-o', 'new'], { cwd });
    return recreo(['merge', 'old', 'new', '--json'], { cwd });
  };
  expect(mergeWith(OPTIONS)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('versions 1 and 2 of the rules give other games'),
  });
  expect(JSON.parse(mergeWith(engine.upgrade(OPTIONS, 1)).stdout).complete).toBe(true);
});

it.each(['0.1.0', '99.0.0'])('does not go on with the players of %s', (version) => {
  const cwd = tempFolder({ out: sample('match').replace('"0.2.0"', `"${version}"`) });
  const { stderr } = recreo([...MATCH, '--shard', '1/2', '-o', 'out', '--resume'], { cwd });
  expect(stderr).toContain(`the players of ${version} and`);
});

it.each([
  ['random', /^$/],
  ['solver', /the players of 0\.2\.0 and/],
])('goes on with a SameGame run of 0.2.0 only if it plays as it did: %s', (player, complaint) => {
  const run = ['simulate', 'samegame', '-p', player, '-n', 2, '-t', 1, '--json', '-o', 'out'];
  const first = tempFolder();
  recreo(run, { cwd: first });
  const old = read(first, 'out').replace(/"recreo":"[^"]+"/, '"recreo":"0.2.0"');
  const cwd = tempFolder({ out: withoutLastGame(old) });
  expect(recreo([...run, '--resume'], { cwd }).stderr).toMatch(complaint);
});

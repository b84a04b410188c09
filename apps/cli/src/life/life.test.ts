import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import { initialize } from '@recreo/life';
import { decode } from 'fast-png';
import { beforeEach, describe, expect, it } from 'vitest';
import { builtCommand, recreo, recreoJson, tempFolder } from '../common/command.fixture';
import { hasTerminal, KEYS, openTerminal } from '../common/terminal.fixture';
import { drawPicture, paletteOf } from './drawing';

const GLIDER = '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

/** It fills the plane with chaos, and never settles. */
const CHAOS = 'x = 0, y = 0, rule = B34/S34\n3o2bob2o$ob4obo$2ob2o2b2o$b3obob2o$2o2b4o$ob2ob2obo!';

const run = (input, ...flags) => recreoJson(['life', 'run', '-', ...flags], { input });

/** The rows of a one-bit PNG, after checking each chunk against zlib's checksum. */
function readPng(bytes) {
  expect(bytes.toString('latin1', 0, 8)).toBe('\x89PNG\r\n\x1a\n');
  const chunks = {};
  for (let at = 8; at < bytes.length;) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    chunks[bytes.toString('latin1', at + 4, at + 8)] = bytes.subarray(at + 8, end);
    at = end + 4;
  }
  const [width, height] = [0, 4].map((at) => chunks.IHDR.readUInt32BE(at));
  const bits = [...inflateSync(chunks.IDAT)].map((byte) => byte.toString(2).padStart(8, '0'));
  const stride = bits.length / height;
  const row = (y) => bits.slice(y * stride + 1, (y + 1) * stride).join('');
  return Array.from({ length: height }, (_, y) => row(y).slice(0, width));
}

describe('recreo life run', () => {
  it('prints exact figures, for people and for scripts', () => {
    expect(recreo(['life', 'run', '-', '--generations', '2^30'], { input: GUN })).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Generation +1,073,741,824\nPopulation +178,957,021\nSize/),
      stderr: '',
    });
    expect(run(GUN, '-g', '1e18')).toEqual({
      generation: '1000000000000000000',
      population: '166666666666666713',
      width: '250000000000000018',
      height: '250000000000000005',
    });
  });

  it("counts on from the file's generation, and gives a size of 0 for no cells", () => {
    const figures = { generation: '12', population: '0', width: '0', height: '0' };
    expect(run('#CXRLE Gen=10\no!', '-g', '2')).toEqual(figures);
  });

  it('tells a gzipped file by its content, and takes another rule', () => {
    expect(run(gzipSync('2o!'), '-g', '1', '--rule', '/2')).toMatchObject({ height: '3' });
  });

  it('gives the same answer in little memory as on a wide grid', () => {
    const onGrid = run(CHAOS, '-g', '1000', '--rule', 'B34/S34:P2100');
    expect(Number(onGrid.population)).toBeGreaterThan(10_000);
    expect(run(CHAOS, '-g', '1000', '--max-memory', '1')).toEqual(onGrid);
  });

  it('writes the result with its name, place and generation', () => {
    const { stdout } = recreo(['life', 'run', '-', '-g', '8', '-o', '-'], { input: GLIDER });
    expect(stdout).toBe(`#CXRLE Pos=2,2 Gen=8\n${GLIDER}`);
  });

  it('draws the live cells, or a whole grid, as large as a PNG may be', () => {
    const cwd = tempFolder({ glider: GLIDER });
    const draw = (...flags) => {
      recreo(['life', 'run', 'glider', '-g', '4', '-o', 'out.PNG', ...flags], { cwd });
      return readPng(readFileSync(join(cwd, 'out.PNG')));
    };
    expect(draw('--image-size', '7')).toEqual(
      ['001100', '000011', '111111'].flatMap((row) => [row, row]),
    );
    expect(draw('--image-size', '5', '-r', 'Life:P10,6')).toEqual(['00000', '00010', '00110']);
  });

  it('advances a file in place', () => {
    const cwd = tempFolder({ 'in.rle': '3o!' });
    recreo(['life', 'run', 'in.rle', '-g', '1', '-o', 'in.rle'], { cwd });
    expect(readFileSync(join(cwd, 'in.rle'), 'utf8')).toContain('o$o$o!');
  });

  it('keeps a result that its format cannot hold, and overwrites nothing to do so', () => {
    const cwd = tempFolder({ 'in.rle': GUN, 'out-1000000000000.mc': 'mine' });
    const args = ['life', 'run', 'in.rle', '-g', '1e12', '-o', 'out.rle', '--json'];
    const { status, stdout, stderr } = recreo(args, { cwd });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/Only a macrocell.* out-1000000000000-2.mc/),
    ]);
    expect(run(readFileSync(join(cwd, 'out-1000000000000-2.mc')), '-g', '0')).toEqual(
      JSON.parse(stdout),
    );
    expect(readFileSync(join(cwd, 'out-1000000000000.mc'), 'utf8')).toBe('mine');
  });

  it('draws each state in its own colour', () => {
    const cwd = tempFolder({ 'in.rle': 'x = 4, y = 1, rule = 345/2/4\nAB.C!' });
    recreo(['life', 'convert', 'in.rle', 'out.png', '--image-size', '4'], { cwd });
    const { data, palette } = decode(readFileSync(join(cwd, 'out.png')));
    expect([...data]).toEqual([1, 2, 0, 3]);
    expect(new Set(palette.map(String)).size).toBe(4);
  });

  it('says what it dropped from a file', () => {
    const { stderr } = recreo(['life', 'run', '-', '-g', '0'], { input: '#r LifeHistory\nAB!' });
    expect(stderr).toMatch(/^recreo: standard input: The marks .* dropped/);
  });

  it.each([
    [['in.rle'], 2, /required option '-g, --generations/],
    [['in.rle', '-g', '-1'], 2, /Expected a whole number/],
    [['in.rle', '-g', '1e200'], 1, /more than 100 digits/],
    [['none.rle', '-g', '1'], 1, /none.rle: No such file/],
    [['in.rle', '-g', '1', '-r', 'B0/S/3'], 1, /in.rle: .*B0\/S\/3.* is not supported/],
    [['in.rle', '-g', '1', '-o', 'out.gif'], 2, /out.gif: The name should end in .rle/],
    [['in.rle', '-g', '1', '-o', 'no/out.rle'], 1, /no\/out.rle: No such file/],
    [['in.rle', '-g', '1', '-o', '-', '--json'], 2, /both need standard output/],
    [['in.rle', '-g', '1', '-o', './in.rle', '--format', 'png'], 2, /would overwrite in.rle/],
    [['cut.gz', '-g', '1'], 1, /cut.gz: It is a damaged gzip file/],
  ])('refuses %j in one line, and writes nothing', (args, status, message) => {
    const cwd = tempFolder({ 'in.rle': GUN, 'cut.gz': gzipSync(GUN).subarray(0, 30) });
    const result = recreo(['life', 'run', ...args], { cwd });
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^recreo: .*\n$/) });
    expect(result.stderr).toMatch(message);
    expect(readdirSync(cwd)).toHaveLength(2);
  });
});

describe('a hostile file is refused in under 500 MB', () => {
  const reportPeak = "process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(reportPeak)}` };
  // Gzip members may follow one another, which makes 4 GiB of these cheap to build.
  const bomb = () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20, 'b'))));

  it.each([
    ['an RLE of 10^12 cells', () => 'x = 1, y = 1\n1000000000000o!', /Line 2: .* more than/],
    ['a macrocell that refers forward', () => '[M2]\n4 2 0 0 0\n*$', /Line 2: .* square 2/],
    ['a gzip bomb', bomb, /Unzipped, it is larger than the limit/],
    ['a grid past the limit', () => '#r Life:T1000000\no!', /Line 1: A grid of 1000000 ×/],
  ])('%s', (_, make, message) => {
    const { status, stdout, stderr } = recreo(['life', 'run', '-', '-g', 1], {
      input: make(),
      env,
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(Number(stdout) / 1024).toBeGreaterThan(10);
    expect(Number(stdout) / 1024).toBeLessThan(500);
  });
});

describe('recreo life convert', () => {
  it('chooses the format by the name, and gzips for .gz', () => {
    const cwd = tempFolder({ 'in.rle': GLIDER });
    recreo(['life', 'convert', 'in.rle', 'a.mc.gz'], { cwd });
    recreo(['life', 'convert', 'a.mc.gz', 'b.cells'], { cwd });
    expect(gunzipSync(readFileSync(join(cwd, 'a.mc.gz'))).toString()).toMatch(/^\[M2\]/);
    expect(readFileSync(join(cwd, 'b.cells'), 'utf8')).toBe('!Name: Glider\n.O.\n..O\nOOO\n');
  });

  it('says when plaintext loses the rule', () => {
    const args = ['life', 'convert', '-', '-', '--format', 'plaintext'];
    expect(recreo(args, { input: '#r 23/36\n2o!' })).toEqual({
      status: 0,
      stdout: 'OO\n',
      stderr: 'recreo: Plaintext holds no rule. Run the result with --rule B36/S23.\n',
    });
  });
});

describe('recreo life identify', () => {
  it('knows a gun', () => {
    const { stdout } = recreo(['life', 'identify', '-'], { input: GUN });
    expect(stdout).toMatch(/^Kind +gun\nPeriod +30\nApgcode +yl30_1_5_/);
  });

  it.each([
    [
      GLIDER,
      'Kind     spaceship\nName     glider\nPeriod   4\nMoves    (1, 1)\nApgcode  xq4_153\n',
    ],
    [
      '2o$o!',
      'Kind     still life, after 1 generation\nName     block\nPeriod   1\nApgcode  xs4_33\n',
    ],
    ['o!', 'It dies after 1 generation.\n'],
    [GUN, expect.stringContaining('neither dies nor repeats within 50 generations')],
  ])('describes %j', (input, stdout) => {
    const args = ['life', 'identify', '-', '--max-generations', '50'];
    expect(recreo(args, { input })).toEqual({ status: 0, stdout, stderr: '' });
  });

  it('answers a script', () => {
    const found = recreoJson(['life', 'identify', '-'], { input: 'xp2_7' });
    expect(found).toMatchObject({ kind: 'oscillator', period: 2, apgcode: 'xp2_7' });
  });
});

describe('--rule-files', () => {
  const SAND = readFileSync('packages/life/samples/Sand.rule', 'utf8');
  let cwd;
  const files = {
    grain: 'x = 1, y = 3, rule = sand\nB$.$A!',
    'Sand.rule': SAND,
    'Dust.rule': SAND,
    'Broken.rule': SAND.replace('var b={a}', 'var b={4}'),
  };
  beforeEach(() => void (cwd = tempFolder(files)));
  const life = (...args) => recreo(['life', ...args], { cwd });
  const fall = (...flags) => life('run', 'grain', '-g', '5', ...flags);

  it('runs a pattern under its table, and writes a file that needs the folder no more', () => {
    expect(fall('--rule-files', '.', '-o', 'fallen.rle').status).toBe(0);
    expect(life('identify', 'fallen.rle').stdout).toMatch(/still life\n/);
  });

  it('draws in the colours of the rule', () => {
    life('convert', 'grain', 'grain.png', '--rule-files', '.');
    const { palette } = decode(readFileSync(join(cwd, 'grain.png')));
    expect(palette[2]).toEqual([220, 160, 40]);
  });

  it.each([
    [[], 'Give the folder of sand.rule with --rule-files.'],
    [['--rule-files', 'nowhere'], 'nowhere: '],
    [['--rule-files', '.', '-r', 'Codd'], 'There is no Codd.rule'],
    [['--rule-files', '.', '-r', 'Dust'], 'Dust.rule: It defines Sand, not Dust.'],
    [['--rule-files', '.', '-r', 'Broken'], 'Broken.rule: Line 12: Expected a state from 0 to 3'],
  ])('says what is wrong with %j', (flags, message) => {
    expect(fall(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});

it('shows dying cells in a terminal, with colour or without', () => {
  const picture = { width: 5, height: 2, pixels: [1, 1, 0, 2, 3, 1, 2, 2, 3, 0] };
  const palette = paletteOf(initialize({ rule: 'Star Wars' }));
  const paint = (text, ...styles) => `<${text}${styles.join(' ')}>`;
  expect(drawPicture(picture, palette)).toEqual(['█▀░░░']);
  expect(drawPicture(picture, palette, paint)).toEqual([
    '█<▀48;5;214><▄38;5;214><▀38;5;214 48;5;54><▀38;5;54>',
  ]);
});

describe.runIf(hasTerminal)('in a terminal', () => {
  it('run shows progress, and on Ctrl-C says how far it came', async () => {
    const cwd = tempFolder({ chaos: CHAOS });
    const terminal = openTerminal(['life', 'run', 'chaos', '-g', '1e9', '-o', 'out.mc'], { cwd });
    await terminal.waitFor(/Running .* generation \d+/);
    terminal.type(KEYS.ctrlC);
    expect(await terminal.exited()).toBe(130);
    expect(terminal.text()).toMatch(
      /Stopped early. What it reached is in out-\d+.mc.\nGeneration +\d/,
    );
    expect(readdirSync(cwd)).toEqual(['chaos', expect.stringMatching(/^out-\d+\.mc$/)]);
  });

  it('play steps, pans, zooms, runs, restarts and quits', async () => {
    const cwd = tempFolder({ glider: GLIDER });
    const terminal = openTerminal(['life', 'play', 'glider', '--paused'], { cwd });
    const press = async (keys, expected) => {
      terminal.type(keys);
      await terminal.waitFor(expected);
    };
    await terminal.waitFor(/^generation 0 {2}population 5 {2}1:1 {2}paused {2}Glider/);
    await terminal.waitFor(/\n {40}▄\n {39}▄▄█\n/);
    await press('nnnn', /generation 4 [^]*\n {41}▀▄\n {40}▀▀▀\n/);
    await press(KEYS.right, /\n {32}▀▀▀\n/);
    await press('o', '1:2');
    await press('f', /1:1 [^]*\n {39}▄▄█\n/);
    await press('++++++++++- ', /generation [\d,]{5,} .* 8,192\/s/);
    await press(' r', /generation 0 .* paused/);
    terminal.type('q');
    expect(await terminal.exited()).toBe(0);
    expect(terminal.restored()).toBe(true);
  });

  it('play pauses in the middle of a frame that would never end', async () => {
    const terminal = openTerminal(['life', 'play', 'chaos'], { cwd: tempFolder({ chaos: CHAOS }) });
    await terminal.waitFor('16/s');
    terminal.type('+'.repeat(30));
    await terminal.waitFor(/generation [\d,]{3,} .* 17,179,869,184\/s/);
    terminal.type(' ');
    await terminal.waitFor('paused');
  });
});

it.each([
  ['convert', '-', '-'],
  ['convert', '-', '-', '--format', 'plaintext'],
  ['run', '-', '-g', '1', '-o', '-', '--format', 'macrocell'],
  ['identify', '-'],
  ['identify', '-', '--rule', 'B3\x1b[2J\x9b\x7f'],
])('recreo life %s %s %s sends the terminal none of a file’s control characters', (...args) => {
  const input = '#N a\x1b[31m\n#O b\x07\x7f\n#C c\x9b2J\n3o!\x1b]0;title\x07';
  const { stdout, stderr } = recreo(['life', ...args], { input });
  expect(stdout + stderr).toMatch(/^(?:\P{Cc}|\n)+$/u);
});

describe.runIf(process.platform === 'linux')('with little memory', () => {
  const under = (limit, flag, input, ...args) =>
    spawnSync(
      'sh',
      [
        '-c',
        `ulimit -v ${limit}; exec "$@"`,
        '-',
        process.execPath,
        flag,
        builtCommand(),
        'life',
        'run',
        '-',
        ...args,
      ],
      { input, encoding: 'utf8' },
    );

  it('runs in plain JavaScript where WebAssembly has no room to start', () => {
    const { stdout } = under(4_000_000, '--no-warnings', GUN, '-g', '2^30');
    expect(stdout).toContain('178,957,021');
  });

  it('says in one line that it has run out, and keeps what it reached', () => {
    const output = join(tempFolder(), 'out.rle');
    const flags = ['-g', '1e6', '-o', output];
    const { status, stderr } = under('unlimited', '--wasm-max-mem-pages=16', CHAOS, ...flags);
    const [, kept] = /^recreo: Out of memory.* is in (.*)\.\n$/.exec(stderr);
    expect([status, readFileSync(kept, 'utf8').slice(0, 4)]).toEqual([1, '[M2]']);
  });
});

// Writes a game in each format and version, as its program would. Checksums are filler.

/** A game from the notation `'0 lc 2,0; 0 lr; 500 rc 0,1'`: milliseconds, event, and row,column. */
export function game(layout: string[], script: string, fields = {}) {
  let cell = [0, 0];
  const events = script.split(/\s*;\s*/).map((text) => {
    const [time, name, place] = text.trim().split(' ');
    cell = place?.split(',').map(Number) ?? cell;
    return { time: Number(time), name, x: cell[1] * 16 + 8, y: cell[0] * 16 + 8 };
  });
  const mines = layout.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => (mark === '*' ? [[column, row]] : [])),
  );
  const size = { rows: layout.length, columns: layout[0].length };
  const time = events.at(-1).time;
  return { layout, ...size, mines, events, time, player: 'Ada', marks: false, mode: 0, ...fields };
}

const LAYOUT = [
  '.*......',
  '........',
  '........',
  '........',
  '........',
  '........',
  '*......*',
  '*******.',
];

/**
 * A beginner's board with a 3BV of 3, won in 2.5 s: the opening, a flag with a chord straight after
 * it, a click on a number, and the last corner.
 */
export const WIN = game(
  LAYOUT,
  `0 lc 3,3; 0 lr; 300 mv 2,2; 600 rc 0,1; 700 mv 1,1; 750 lc; 900 lr; 950 rr;
   1500 lc 5,6; 1550 lr; 2000 mv 6,6; 2400 lc 7,7; 2500 lr`,
);

const bytes = (...parts) => Buffer.concat(parts.flat().map(toBuffer));
const toBuffer = (part) => Buffer.from(typeof part === 'number' ? [part] : part);
const uint = (length, value) =>
  Array.from({ length }, (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255);
const counted = (text) => bytes(Buffer.byteLength(text), text);
const filler = (length) => Buffer.alloc(length, 0xc5);

const BASIC = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];

export function avf(
  { rows, columns, mines, events, time, player, marks },
  version = 52,
  otherCodes = {},
) {
  const codes = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65, ...otherCodes };
  const event = ({ name, time, x, y }) => {
    const second = Math.floor(time / 1000) + 1;
    const hundredths = Math.floor((time % 1000) / 10);
    return bytes(codes[name], x >> 8, second, x, hundredths, y >> 8, second >> 8, y);
  };
  const isBeginner = rows === 8 && columns === 8 && mines.length === 10;
  const banner = `Minesweeper Arbiter 0.${version}.3. Copyright 2005-2006 Dmitriy I. Sukhomlynov`;
  return bytes(
    [version, 9, 4, 27, 1],
    isBeginner ? 3 : [6, columns - 1, rows - 1, ...uint(2, mines.length)],
    mines.flatMap(([column, row]) => [row + 1, column + 1]),
    [5, 91, 7, 200, marks ? 17 : 127, 52],
    `[0|1.2.2020.10:00:00:000|1.10:00:02:500|B3T${(time / 1000 + 1).toFixed(2)}]`,
    [4, 9, 7, 11, 3],
    events.map(event),
    Buffer.alloc(8),
    '40417\rcs=',
    version === 0
      ? [...events.map(({ time }) => 0x30 | (time % 10)), ...filler(20), 13]
      : filler(17),
    version === 0 || version >= 47 ? 'Skin: 3.1\r' : '',
    `${player}\r${version === 0 ? 'FreeSweeper R10' : banner}`,
  );
}

export function rmv(recorded, version = 2) {
  const { rows, columns, mines, time, player, marks, mode, ending = 16, pixels = 16 } = recorded;
  const flags = recorded.events.filter(({ name }) => name === 'pf');
  // The press of the first click is not recorded.
  const played = recorded.events.slice(flags.length + 1);
  const events = played.map(({ name, time, x, y }, i) => {
    const at = version === 1 ? [x + 12, y + 56] : [(x * pixels) / 16, (y * pixels) / 16];
    const long = [BASIC.indexOf(name), ...uint(3, time), 0, ...at.flatMap((n) => uint(2, n))];
    // After the first, a cell that opens, and in version 2 a move of 3 left and 2 down.
    return i > 0
      ? bytes(long)
      : bytes(long, [18, 3, 3], version === 1 ? [0, 1, 2, 3, 4] : [28, 50, 0xd2]);
  });
  const sections = [
    version === 1 && bytes('\nLEVEL:Beginner#\n'),
    bytes('Vienna Minesweeper - Release 4.0.0 Copyright (C) 2008'),
    bytes(uint(2, 2), counted(player), counted('nick')),
    bytes(uint(4, 1.6e9), columns, rows, uint(2, mines.length), mines),
    flags.length > 0
      ? bytes(
          uint(2, flags.length),
          flags.map(({ x, y }) => [x >> 4, y >> 4]),
        )
      : bytes(),
    bytes(+marks, 0, mode, 0, version === 2 ? [3, 0, pixels] : 1),
    version === 2 && bytes(uint(2, 1), counted('vsweep_skin'), counted('plain')),
  ].filter(Boolean);
  const video = bytes(events, ending, uint(3, time));
  const sizes = sections.flatMap(({ length }) => uint(2, length));
  const rest = bytes(sizes, uint(4, video.length), uint(2, 18), sections, video, filler(18));
  const start = bytes('*rmv', uint(2, version), version === 2 ? [1, 5] : []);
  return bytes(start, uint(4, start.length + 4 + rest.length), rest);
}

export function evf(recorded, version = 4) {
  const { layout, rows, columns, mines, events, time, player, mode, summary = 0xe0 } = recorded;
  const texts = (...list) => list.map((text) => `${text}\0`);
  const bits = layout.join('').replaceAll('.', '0').replaceAll('*', '1');
  const bitmap = bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
  const header = bytes(
    [version, summary, ...(version < 3 ? [] : [0]), rows, columns],
    [...uint(2, mines.length), 16, ...uint(2, mode), ...uint(2, 3)],
  );
  if (version < 4) {
    return bytes(
      header,
      uint(3, time),
      texts(
        '元3.1',
        player,
        '',
        '',
        '1600000000',
        '1600000003',
        'ES',
        ...(version < 2 ? [] : ['id']),
      ),
      bitmap,
      events.map((e) => bytes(BASIC.indexOf(e.name), uint(3, e.time), uint(2, e.x), uint(2, e.y))),
      version === 0 ? 255 : bytes(0, filler(32)),
    );
  }
  const changes = events.map((event, i) => {
    const last = events[i - 1] ?? { time: 0, x: 0, y: 0 };
    const wait = event.time - last.time;
    const pause = wait > 255 ? [255, ...uint(2, wait - 5)] : [];
    const move = [...uint(2, event.x - last.x), ...uint(2, event.y - last.y)];
    return bytes(pause, BASIC.indexOf(event.name), wait > 255 ? 5 : wait, move);
  });
  return bytes(
    header,
    uint(4, time),
    ['ES', filler(16)],
    texts('元3.2', ...(summary & 8 ? ['converter', 'gbk'] : []), player, '', ''),
    [...uint(2, 4), filler(4), ...bitmap, ...uint(2, 2), ...texts('pace', 'mood')],
    changes[0],
    [100, 0, 3, 3, 200, 0, ...uint(2, 10_000), filler(8), 201, 0, ...uint(2, 10_001), 'calm\0'],
    changes.slice(1),
    [82, 0, 0, ...uint(2, 32), filler(32)],
  );
}

/** The order of the bits for the key 0, from `printf('%08d')` of the six sines and cosines in C. */
const DIGITS = '380567696129367697868270826879547629329264647766';

/** `version` is 75, 76, 96 or 97 for 0.75 and so on, or a year. */
export function mvf({ rows, columns, mines, events, time, player, marks, mode }, version = 2007) {
  const held = { l: 0, m: 0, r: 0 };
  const samples = events.map((event) => {
    if (event.name !== 'mv') held[event.name[0]] = +(event.name[1] === 'c');
    return {
      ...event,
      ...held,
      second: Math.floor(event.time / 1000),
      rest: (event.time % 1000) / 10,
    };
  });
  const board = (first) => [
    columns,
    rows,
    ...uint(2, mines.length),
    ...mines.flat().map((n) => n + first),
  ];
  const hundredths = [...uint(2, Math.floor(time / 1000)), (time % 1000) / 10];
  if (version < 97) {
    const sample = ({ second, rest, l, m, r, x, y }) =>
      bytes(second, rest, l + 2 * m + 4 * r, uint(2, x), uint(2, y), 0);
    return bytes(
      [...board(0), +marks, 0],
      // The last release is left out, and a sample of another game follows.
      [...samples.slice(0, -1), samples[0]].map(sample),
      hundredths,
      version > 75 ? player.padEnd(100) : '',
      version > 76 ? [0, filler(20), 0] : '0123456789',
    );
  }

  const length = version === 97 ? 5 : 6;
  const places = [...'0123456789'].flatMap((digit) =>
    [...DIGITS.slice(0, 8 * length)].flatMap((found, place) => (found === digit ? [place] : [])),
  );
  const sample = ({ r, m, l, x, y, second, rest, time }) => {
    const fields =
      version === 97
        ? [
            [y, 9],
            [x, 9],
            [rest, 7],
            [second, 10],
          ]
        : [
            [y + 32, 11],
            [x + 32, 11],
            [time, 22],
          ];
    const bits = fields.flatMap(([value, count]) =>
      Array.from({ length: count }, (_, i) => (value >> i) & 1),
    );
    const shuffled = Buffer.alloc(length);
    [r, m, l, ...bits].forEach((bit, i) => (shuffled[places[i] >> 3] |= bit << (places[i] % 8)));
    return shuffled;
  };
  const release =
    version === 97
      ? ['2004-2005', 'version 0.97 beta']
      : [`2004-${version}`, `${version} release 2`];
  return bytes(
    ['Minesweeper Clone', release[0], 'Its author', release[1]].map(counted),
    [filler(3), 2, 1, ...uint(2, 2020), 10, 0, 0, 1, mode ? 3 : 1],
    version === 97 ? [...hundredths, ...[3, 3, 3, 1, 1].flatMap((n) => uint(2, n))] : uint(3, time),
    [+marks, ...board(1), counted(player), ...uint(2, 0), ...uint(3, samples.length)],
    samples.map(sample),
    filler(32),
  );
}

export function rawvf({ layout, rows, columns, mines, events, player, marks, header = [] }) {
  const lines = [
    'RawVF_Version: Rev5',
    'Program: Minesweeper X',
    'Version: 1.15',
    `Player: ${player}`,
    `Width: ${columns}`,
    `Height: ${rows}`,
    `Mines: ${mines.length}`,
    `Marks: ${marks ? 'On' : 'Off'}`,
    ...header,
    'Board:',
    ...layout.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events.map(({ time, name, x, y }) => `${(time / 1000).toFixed(3)} ${name} (${x} ${y})`),
  ];
  return Buffer.from(`${lines.join('\n')}\n`);
}

/** A game in every format and version, by name. */
export const inEveryFormat = (recorded): [string, Buffer][] => [
  ...[0, 45, 52].map((version) => [`AVF ${version}`, avf(recorded, version)]),
  ...[1, 2].map((version) => [`RMV ${version}`, rmv(recorded, version)]),
  ...[0, 1, 2, 3, 4].map((version) => [`EVF ${version}`, evf(recorded, version)]),
  ...[75, 76, 96, 97, 2006, 2007].map((version) => [`MVF ${version}`, mvf(recorded, version)]),
  ['RAWVF', rawvf(recorded)],
];

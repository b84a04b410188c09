import { readFileSync } from 'node:fs';
import { fromReplay, toReplay, verifyReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { formatFumenGame, parseFumen } from './fumen';
import { activeCells, land, play, varied, withCode } from './game.fixture';
import { deserialize, engine, initialize, serialize, step, upgrade } from './index';
import { kicksFor } from './kicks';
import { GUIDELINE } from './rules';
import * as versus from './versus';

// Each row is written out as its source has it, with y upwards, after the try in place.
const SRS_JLSTZ = `
  0R  -1,0  -1,1   0,-2  -1,-2
  R0   1,0   1,-1  0,2    1,2
  R2   1,0   1,-1  0,2    1,2
  2R  -1,0  -1,1   0,-2  -1,-2
  2L   1,0   1,1   0,-2   1,-2
  L2  -1,0  -1,-1  0,2   -1,2
  L0  -1,0  -1,-1  0,2   -1,2
  0L   1,0   1,1   0,-2   1,-2`;

const SRS_I = `
  0R  -2,0   1,0  -2,-1   1,2
  R0   2,0  -1,0   2,1   -1,-2
  R2  -1,0   2,0  -1,2    2,-1
  2R   1,0  -2,0   1,-2  -2,1
  2L   2,0  -1,0   2,1   -1,-2
  L2  -2,0   1,0  -2,-1   1,2
  L0   1,0  -2,0   1,-2  -2,1
  0L  -1,0   2,0  -1,2    2,-1`;

// SRS+ is TETR.IO's, as Triangle.js (halp1/triangle, commit 6018434) gives it.
const SRS_PLUS_I = `
  0R   1,0  -2,0  -2,-1   1,2
  R0  -1,0   2,0  -1,-2   2,1
  R2  -1,0   2,0  -1,2    2,-1
  2R  -2,0   1,0  -2,1    1,-2
  2L   2,0  -1,0   2,1   -1,-2
  L2   1,0  -2,0   1,2   -2,-1
  L0   1,0  -2,0   1,-2  -2,1
  0L  -1,0   2,0   2,-1  -1,2
  02   0,1
  RL   1,0
  20   0,-1
  LR  -1,0`;

const SRS_PLUS_HALF = `
  02   0,1    1,1   -1,1    1,0  -1,0
  RL   1,0    1,2    1,1    0,2   0,1
  20   0,-1  -1,-1   1,-1  -1,0   1,0
  LR  -1,0   -1,2   -1,1    0,2   0,1`;

const VERSION_1_I = `
  R0  -1,0   2,0   2,1   -1,-2
  2R   1,0  -2,0   1,-2  -2,1
  L2  -2,0   1,0  -2,-1   1,2
  0L  -1,0   2,0  -1,2    2,-1`;

const QUARTER_TURNS = ['0R', 'R0', 'R2', '2R', '2L', 'L2', 'L0', '0L'];
const HALF_TURNS = ['02', 'RL', '20', 'LR'];
const each = (turns, shifts = '') => turns.map((turn) => `${turn} ${shifts}`).join('\n');

const MODERN = { seed: 1, rules: 'guideline', variant: { kicks: 'srs+' } };
const version1 = upgrade(MODERN, 1).variant.kicks;

describe.each([
  ['SRS', 'JLSTZ', 'srs', `${SRS_JLSTZ}\n${each(HALF_TURNS)}`],
  ['SRS', 'I', 'srs', `${SRS_I}\n${each(HALF_TURNS)}`],
  ['SRS+', 'JLSTZ', 'srs+', SRS_JLSTZ + SRS_PLUS_HALF],
  ['SRS+', 'I', 'srs+', SRS_PLUS_I],
  ['classic', 'JLSTZ', 'classic', `${each(QUARTER_TURNS, '1,0 -1,0')}\n${each(HALF_TURNS)}`],
  ['classic', 'I', 'classic', `${each(QUARTER_TURNS, '1,0 -1,0 2,0 -2,0')}\n${each(HALF_TURNS)}`],
  ['none', 'IJLSTZ', 'none', each([...QUARTER_TURNS, ...HALF_TURNS])],
  ['SRS+ of version 1', 'JLSTZ', version1, SRS_JLSTZ + SRS_PLUS_HALF],
  [
    'SRS+ of version 1',
    'I',
    version1,
    SRS_PLUS_I.replace(/\n +(R0|2R|L2|0L).*/g, '') + VERSION_1_I,
  ],
])('the kicks of %s for %s', (_, pieces, kicks, table) => {
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));

  it.each(rows)('in the turn %s', (turn, ...shifts) => {
    const [from, to] = [...turn].map((name) => '0R2L'.indexOf(name));
    const direction = [0, 1, 2, -1][(to - from + 4) % 4];
    for (const piece of pieces) {
      const tried = kicksFor({ ...GUIDELINE, kicks }, { piece, rotation: from }, direction);
      expect(tried.map(String)).toEqual(['0,0', ...shifts]);
    }
  });
});

it('turns the I alike in a mirror under SRS+', () => {
  const column = (row, approach, turn) => {
    const start = varied({ kicks: 'srs+' }, { board: [row], queue: 'I' });
    return activeCells(play(land(play(start, approach)), turn))[0][0];
  };
  expect([column('....#.....', 'cc<', 'a'), column('.....#....', 'aa>', 'c')]).toEqual([2, 7]);
});

describe('a game with the SRS+ of version 1', () => {
  const sample = (name) =>
    JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8'));
  const replay = sample('replay-rules-1');
  // The I stands in column 6, where the corrected kicks would put it in column 3.
  const BOARD = ['......I...', '......I...', '......I...', '.....#I...'];

  it('verifies against the options that were handed out, also when stored again', () => {
    const again = toReplay(fromReplay(engine, replay));
    expect(again).toEqual(replay);
    expect(verifyReplay(engine, again, { options: replay.options }).state.board).toEqual(BOARD);
    expect(replay.actions.reduce(step, initialize(replay.options)).board).not.toEqual(BOARD);
  });

  it('goes on from its save as it would have, also when saved again', () => {
    const loaded = deserialize(sample('save-rules-1'));
    expect(play(loaded, 'a!').board).toEqual(BOARD);
    expect(play(deserialize(serialize(loaded)), 'a!').board).toEqual(BOARD);
  });

  it('gives the same fumen', () => {
    expect(parseFumen(formatFumenGame(replay)).at(-1).board).toEqual(BOARD);
  });

  it('is the same as a match', () => {
    const match = sample('replay-versus-rules-1');
    const played = fromReplay(versus.engine, match).state;
    expect(versus.deserialize(sample('save-versus-rules-1'))).toEqual(played);
    const corrected = match.actions.reduce(versus.step, versus.initialize(match.options));
    expect(corrected.players[0].game.board).not.toEqual(played.players[0].game.board);
  });

  it.each([null, 7, { seed: 1, variant: null }, { seed: 1, variant: 'srs+' }])(
    'has the fault of its options, if they are %j',
    (options) => {
      expect(verifyReplay(engine, { ...replay, options }).fault.code).toBe('invalid-options');
      expect(() => initialize(options)).toThrow(withCode('invalid-options'));
    },
  );
});

it('upgrades nothing else', () => {
  const srs = { ...MODERN, variant: { kicks: 'srs' } };
  expect([upgrade(srs, 1), upgrade({ seed: 1 }, 1), upgrade(MODERN, 2)]).toEqual([
    srs,
    { seed: 1 },
    MODERN,
  ]);
});

import { readFileSync } from 'node:fs';
import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import {
  initialize,
  liveCells,
  parsePattern,
  parseRuleFile,
  stateColors,
  step,
  toPattern,
} from '../extended/index';
import { failureOf } from '../failure.fixture';

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const SAND = sample('Sand.rule');
const PARITY = sample('Parity.rule');

const run = (ruleFile) =>
  toPattern(
    step(initialize({ pattern: 'x=3,y=3,rule=Sand\nBCB2$.A!', ruleFile }), { type: 'tick' }),
  ).cells;

it.each([
  ['CRLF and a byte-order mark', `\uFEFF${SAND.replaceAll('\n', '\r\n')}`],
  ['indentation', SAND.replace(/^/gm, '  ')],
  ['a title and a code fence', `Try this:\n\`\`\`\n${SAND.split('@COLORS')[0]}\`\`\`\n`],
  ['capitals', SAND.toUpperCase()],
  ['spaces for commas', SAND.replaceAll(',', ' ')],
  ['British spelling', SAND.replace('neighborhood:', 'neighbourhood: ')],
  ['a second table', `${SAND}@TABLE\nnonsense`],
])('reads a rule with %s', (_, text) => expect(run(text)).toBe(run(SAND)));

it('keeps a file without its icons', () => {
  const icons = SAND.replace('@COLORS', '@ICONS\nXPM\n"7 7 2 1"\n@COLORS');
  expect(parseRuleFile(Buffer.from(icons))).toEqual({ rule: 'Sand', ruleFile: SAND });
});

it.each([
  ['', ['#303030', '#ff0000', '#ff8000', '#ffff00']],
  ['2 1 2 3 wire\n9 0 0 0\n# 1 1 1 1\nred', ['#303030', '#ff0000', '#010203', '#ffff00']],
  ['0 9 9 999\n1 5 5 5\n0 0 0 32 64 0\n3 0 0 1', ['#0909ff', '#000000', '#102000', '#000001']],
])('reads the colours %j', (lines, colors) => {
  const ruleFile = `${SAND.split('@COLORS')[0]}@COLORS\n${lines}`;
  expect(stateColors(initialize({ ruleFile }))).toEqual(colors);
});

it.each([
  [SAND, '@RULE Sand', 'Sand', 'Line 5: Expected @RULE and a name'],
  [SAND, 'Sand', '../Sand', 'Line 1: Expected @RULE and a name'],
  [SAND, /@.*/g, '', 'Line 1: Expected a rule file'],
  [SAND, '@TABLE', '', 'Line 23: The rule Sand has no @TABLE or @TREE'],
  [SAND, /n_states[^]*/, '', 'Line 5: Expected a line that gives n_states'],
  [SAND, 'symmetries:none', '', 'Line 10: Expected a line that gives symmetries'],
  [SAND, 'n_states:4', 'n_states:1', 'Line 6: n_states must be from 2 to 256, not "1"'],
  [SAND, 'vonNeumann', 'Margolus', 'Line 7: neighborhood must be one of'],
  [SAND, 'none', 'rotate8', 'Line 8: symmetries must be one of'],
  [SAND, '{2,3}', '{}', 'Line 10: Expected a variable'],
  [SAND, '{2,3}', '{2,', 'Line 10: Expected a variable'],
  [SAND, '{2,3}', '{2,4}', 'Line 10: Expected a state from 0 to 3'],
  [SAND, 'b,0,c,0', 'b,0,d,0', 'Line 16: Expected a state from 0 to 3 or a variable defined above'],
  [SAND, 'b,0,c,0', 'b,0,c', 'Line 16: Expected a transition of 6'],
  [SAND, 'b,0,c,0', 'b,0,0,c', 'Line 16: The next state "c" must be'],
  [PARITY, 'neighbors=4', 'neighbors=6', 'Line 7: num_neighbors must be one of 4, 8'],
  [PARITY, '1 1 1', '1 1 2', 'Line 10: There is no state 2'],
  [PARITY, '2 0 1', '2 0 2', 'Line 11: Node 2 is not an earlier node of height 1'],
  [PARITY, '2 0 1', '2 0', 'Line 11: Expected a height from 1 to 5 and 2 numbers'],
  [PARITY, '2 0 1', '2 0 -1', 'Line 11: Expected a height'],
  [PARITY, '5 6 7', '', 'Line 16: The tree stops after 8 of its 9 nodes'],
  [PARITY, '5 6 7', '4 4 4', 'Line 17: The last node must be the root'],
  [PARITY, 'nodes=9', 'nodes=8', 'Line 17: There are more nodes'],
])('refuses damage %#', (file, whole, damaged, message) => {
  const failure = failureOf(() => parseRuleFile(file.replace(whole, damaged)));
  expect(failure).toContain(`invalid-file: ${message}`);
});

it('counts the lines of a rule that an RLE carries from the top', () => {
  const text = `x=1,y=1,rule=Sand\nB!\n${SAND.replace('{2,3}', '{}')}`;
  expect(failureOf(() => parsePattern(text))).toContain('Line 12:');
});

describe('a huge rule', () => {
  const all = Array.from({ length: 256 }, (_, state) => state);
  const head = `@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n`;
  const variables = Array.from('abcdefghi', (name) => `var ${name}={${all.join()}}\n`).join('');

  it.each([
    [`${head}${variables}a,a,b,b,c,c,0,0,0,1`, 'Line 15: With its bound variables'],
    [head + 'var a={1}\n'.repeat(10_001), 'Line 7788: The table has too many variables'],
    [`${head}${'#\n'.repeat(250_000)}`, 'Line 250001: A rule file has at most'],
    [head + '0,'.repeat(10_001), 'Line 6: A rule file has at most'],
    [PARITY.replace('nodes=9', 'nodes=3000000'), 'Line 8: The tree has more than'],
  ])('is refused at its line %#', (text, message) => {
    expect(failureOf(() => parseRuleFile(text))).toContain(`too-large: ${message}`);
  });

  it('runs on when its tree has no more room', () => {
    // A cell like its north-east neighbour takes the state of its north one: a node for each pair.
    const ruleFile = `${head.replace('permute', 'none')}${variables}a,b,a,c,d,e,f,g,h,b`;
    const side = 180;
    const random = createRandom(1);
    const states = Array.from({ length: side * side }, () => 1 + random.int(255));
    const stateAt = (x, y) =>
      Math.min(x, y) < 0 || Math.max(x, y) >= side ? 0 : states[y * side + x];
    const cells = states.map((state, i) => ({ x: i % side, y: Math.floor(i / side), state }));
    const expected = cells.map(({ x, y, state }) =>
      state === stateAt(x + 1, y - 1) ? stateAt(x, y - 1) : state,
    );
    const start = step(initialize({ ruleFile }), { type: 'set', cells });
    const inside = liveCells(step(start, { type: 'tick' })).filter(({ y }) => y < side);
    expect(inside.map(({ state }) => state)).toEqual(expected);
  });
});

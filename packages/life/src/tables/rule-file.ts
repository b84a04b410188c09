// Golly's .rule files: a name, and sections that each begin with a line such as @TABLE.
import { GameError, type TextInput } from '@recreo/core';
import { readLines, show } from '@recreo/core/authoring';
import type { Traits } from '../rules/traits';
import { cutShort, invalidFile } from '../text';
import { readColors } from './colors-section';
import type { Decisions } from './decisions';
import type { Section } from './settings';
import { readTable } from './table-section';
import { TableDecisions } from './transitions';
import { readTree } from './tree-section';

/** A rule that gives the next state for any states of a cell and its nearest neighbours. */
export interface TableRule extends Traits {
  readonly kind: 'table';
  readonly decisions: Decisions;
}

const MAX_LENGTH = 16_777_216;
const MAX_LINES = 250_000;
const MAX_LINE_LENGTH = 20_000;

/** It must serve as a file's name, and in the header of an RLE. */
export const RULE_NAME = /^\w[\w+.-]{0,199}$/;

/** Reads a rule file. Whatever comes before its @RULE line is passed over. */
export function readRuleFile(input: TextInput): TableRule {
  const { name, sections, file, lastLine } = splitSections(input);
  // As in Golly, the first of the two counts.
  const form = [...sections.keys()].find((heading) => heading === 'TABLE' || heading === 'TREE');
  if (!form) throw cutShort(`The rule ${name} has no @TABLE or @TREE section`, lastLine);
  const { states, decisions } = (form === 'TREE' ? readTree : readDecisions)(sections.get(form)!);
  return {
    kind: 'table',
    name,
    states,
    hasB0: decisions.learn(decisions.inputs.map(() => 0)) !== 0,
    hasStateSquares: true,
    colors: readColors(sections.get('COLORS')?.lines ?? [], states),
    file,
    decisions,
  };
}

function readDecisions(section: Section): { states: number; decisions: Decisions } {
  const table = readTable(section);
  return { states: table.states, decisions: new TableDecisions(table) };
}

/** The first section of each heading, and the text without its icons, which are most of a file. */
function splitSections(input: TextInput) {
  const sections = new Map<string, Section>();
  const kept: string[] = [];
  let name: string | undefined;
  let heading = '';
  let section: Section | undefined;
  let lastLine = 1;
  let count = 0;

  for (const { text: line, number } of readLines(input, MAX_LENGTH)) {
    lastLine = number;
    if (++count > MAX_LINES || line.length > MAX_LINE_LENGTH) {
      const message = `A rule file has at most ${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters.`;
      throw new GameError('too-large', message, number);
    }
    const text = line.split('#', 1)[0]!.trim();
    const [, word, rest = ''] = /^@([a-z]+)(.*)/i.exec(text) ?? [];
    if (word) {
      heading = word.toUpperCase();
      name ??= readName(heading, rest.trim(), number);
      section = { start: number, lines: [] };
      if (!sections.has(heading)) sections.set(heading, section);
    } else if (text !== '' && !text.startsWith('```')) {
      section?.lines.push({ text, number });
    }
    if (name && heading !== 'ICONS') kept.push(line);
  }
  if (!name) throw invalidFile('Expected a rule file, which begins with @RULE and a name.', 1);
  return { name, sections, file: `${kept.join('\n').trim()}\n`, lastLine };
}

function readName(heading: string, name: string, line: number): string {
  if (heading === 'RULE' && RULE_NAME.test(name)) return name;
  const found = show(`@${heading} ${name}`.trim());
  throw invalidFile(`Expected @RULE and a name of letters, digits, - and _, not ${found}.`, line);
}

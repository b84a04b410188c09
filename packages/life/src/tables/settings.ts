import { show, type Line } from '@recreo/core/authoring';
import { invalidFile } from '../text';

/** The lines that begin a section, such as `n_states:4` or `num_nodes=32`, in any order. */
export class Settings {
  private readonly found = new Map<string, Line>();
  /** The first line after them, or else their last. A missing one is reported there. */
  private readonly end: number;
  /** The rest of the section. */
  readonly body: readonly Line[];

  constructor({ start, lines }: Section, keys: readonly string[]) {
    let count = 0;
    for (const { text, number } of lines) {
      const [, word = '', value = ''] = /^(\w+)\s*[:=](.*)/.exec(text) ?? [];
      const key = word.toLowerCase().replace('bour', 'bor');
      if (!keys.includes(key)) break;
      this.found.set(key, { text: value.trim(), number });
      count++;
    }
    this.end = (lines[count] ?? lines.at(-1))?.number ?? start;
    this.body = lines.slice(count);
  }

  lineOf(key: string): Line {
    const line = this.found.get(key);
    if (line) return line;
    throw invalidFile(`Expected a line that gives ${key}.`, this.end);
  }

  integer(key: string, least: number, most: number): number {
    const { text, number } = this.lineOf(key);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw invalidFile(`${key} must be from ${least} to ${most}, not ${show(text)}.`, number);
  }

  choice(key: string, choices: readonly string[]): string {
    const { text, number } = this.lineOf(key);
    const chosen = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    if (chosen) return chosen;
    throw invalidFile(`${key} must be one of ${choices.join(', ')}, not ${show(text)}.`, number);
  }
}

/** A section of a rule file, without its comments and blank lines. */
export interface Section {
  /** The line of its heading. */
  readonly start: number;
  readonly lines: Line[];
}

import { show, type Line } from '@recreo/core/authoring';
import { cutShort, invalidFile } from '../text';
import { TreeBuilder } from '../tree/builder';
import type { Tree } from '../tree/tree';
import { stateReader, type Notes } from './notes';

/** The cells of a file, and their extent from its top left. */
export interface Cells {
  readonly tree: Tree;
  readonly width: number;
  readonly height: number;
}

/** States 1 to 24. A later state has a prefix before its letter, which adds 24 for each place. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWX';
const RLE_PREFIXES = 'pqrstuvwxy';
const MCELL_PREFIXES = 'abcdefghij';

/** How a state is written under a rule with more than two. */
export function formatState(state: number): string {
  if (state === 0) return '.';
  const prefix = RLE_PREFIXES.charAt(Math.floor((state - 1) / LETTERS.length) - 1);
  return prefix + LETTERS.charAt((state - 1) % LETTERS.length);
}

/** The runs of cells in an RLE or MCell file. A line may end anywhere in them, even inside a count. */
export class Runs {
  /** Where the next cell would go. */
  x = 0;
  y = 0;
  endsAlive = false;
  /** Whether the final `!` has been read. */
  isClosed = false;
  lastLine = 0;
  private readonly builder: TreeBuilder;
  private readonly toState: ReturnType<typeof stateReader>;
  private readonly prefixes: string;
  private readonly hasTwoStates: boolean;
  private width = 0;
  private height = 0;
  private count: number | undefined;
  /** Whether `b` and `o` have been typed as capitals, which the first line tells. */
  private isUpperCase: boolean | undefined;

  constructor(notes: Notes, maxTiles?: number, format: 'rle' | 'mcell' = 'rle') {
    const { world } = notes;
    this.builder = new TreeBuilder(maxTiles);
    this.prefixes = format === 'rle' ? RLE_PREFIXES : MCELL_PREFIXES;
    this.toState = stateReader(notes, format === 'mcell');
    this.hasTwoStates = !world || (world.rule.states === 2 && !world.hasMarks);
  }

  /** Reads a line, and gives what follows the `!` on it. */
  read({ text, number }: Line): string {
    this.lastLine = number;
    this.isUpperCase ??= this.hasTwoStates && /^[\d\sB$]*O[\d\sBO$]*(?:!|$)/.test(text);
    for (let at = 0; at < text.length; at++) {
      const symbol = text[at]!;
      if (symbol >= '0' && symbol <= '9') {
        this.count = 10 * (this.count ?? 0) + Number(symbol);
      } else if (symbol === '!') {
        this.isClosed = true;
        return text.slice(at + 1).trim();
      } else if (symbol === '$') {
        this.y += this.takeCount();
        this.x = 0;
      } else if (this.prefixes.includes(symbol) && LETTERS.includes(text[at + 1] ?? ' ')) {
        const tier = this.prefixes.indexOf(symbol) + 1;
        this.addRun(tier * LETTERS.length + LETTERS.indexOf(text[++at]!) + 1);
      } else if (symbol.trim() !== '') {
        this.addRun(this.stateOf(symbol));
      }
    }
    return '';
  }

  finish(): Cells {
    if (this.count !== undefined && !this.isClosed) {
      throw cutShort('The pattern ends in a count', this.lastLine);
    }
    return { tree: this.builder.toTree(), width: this.width, height: this.height };
  }

  private stateOf(symbol: string): number {
    if (symbol === 'b' || symbol === '.' || (this.isUpperCase && symbol === 'B')) return 0;
    // Old files draw some live cells as `x` and `y`. Golly takes any prefix on its own for one.
    if (symbol === 'o' || symbol === '*' || RLE_PREFIXES.includes(symbol)) return 1;
    if (this.hasTwoStates && symbol === 'O') return 1;
    if (LETTERS.includes(symbol)) return LETTERS.indexOf(symbol) + 1;
    throw invalidFile(
      `Unexpected ${show(symbol)} in an RLE pattern; expected b, o, $ or a count.`,
      this.lastLine,
    );
  }

  private addRun(written: number): void {
    const count = this.takeCount();
    const state = this.toState(written, this.lastLine);
    if (state > 0) this.builder.add(this.x, this.y, count, this.lastLine, state);
    this.x += count;
    this.endsAlive = written > 0;
    if (written === 0) return;
    this.width = Math.max(this.width, this.x);
    this.height = this.y + 1;
  }

  private takeCount(): number {
    const { count = 1 } = this;
    this.count = undefined;
    if (count === 0) throw invalidFile('A run has a count of 0.', this.lastLine);
    return count;
  }
}

// The help and the lists of positions, which take the board's place.
import { formulaOf, rulesOf, sortBlock, type Block, type RuleSet } from '@recreo/samegame';
import { BOLD, DIM } from '../../common/color';
import { center, middle, wrap, type Area, type Size } from './layout';
import type { Messages } from './messages';
import type { Model, Page } from './model';

const KEY_NAMES: Readonly<Record<keyof Messages['keys'], string>> = {
  move: '← ↑ ↓ →',
  leap: 'Home End PgUp PgDn',
  remove: 'Enter',
  removeLargest: 'b',
  positions: 'p o',
  undoRedo: 'u r',
  hint: 'i',
  files: 's l',
  history: 'w',
  resume: 'c',
  newGame: 'n',
  help: 'h',
  quit: 'q',
};
const KEY_WIDTH = 20;
const MAX_WIDTH = 76;

/** The rows that are not a page's text: the header, title, gap, ellipsis, status bar and keys. */
const OTHER_ROWS = 6;

/** How far down `page` can be scrolled in this window. */
export function lastTop(model: Model, page: Page, window: Size): number {
  return Math.max(0, linesOf(model, page, window).length - (window.rows - OTHER_ROWS));
}

/** The page's title, and as much of its text as fits the window. */
export function drawPage(model: Model, page: Page, window: Area): string[] {
  const { paint, columns } = window;
  const title = page.topic === 'help' ? model.text.help : model.text.positions[page.topic];
  const lines = linesOf(model, page, window);
  const room = window.rows - OTHER_ROWS;
  const top = Math.min(page.top, Math.max(0, lines.length - room));
  const ellipsis = (more: boolean) => (more ? paint('…', DIM) : '');
  const shown = [
    paint(title.slice(0, columns).padEnd(Math.min(lines[0]!.length, columns)), BOLD),
    ellipsis(top > 0),
    ...lines.slice(top, top + room),
    ellipsis(top + room < lines.length),
  ];
  return middle(center(shown, columns), room + 3);
}

function linesOf({ text, game, variant }: Model, { topic }: Page, { columns }: Size): string[] {
  const width = Math.min(columns - 2, MAX_WIDTH);
  if (topic === 'help') return helpLines(text, rulesOf({ variant }), width);
  const { block } = game!;
  if (block.length === 0) return wrap(text.emptyCell, width);
  return positionLines(topic === 'sorted' ? sortBlock(block) : block, width);
}

function helpLines(text: Messages, rules: RuleSet, width: number): string[] {
  const keys = Object.entries(KEY_NAMES).flatMap(([name, key]) =>
    wrap(text.keys[name as keyof Messages['keys']], width - KEY_WIDTH).map(
      (line, i) => (i === 0 ? key : '').padEnd(KEY_WIDTH) + line,
    ),
  );
  const scoring =
    text.rules(formulaOf(rules), rules.bonus) + (rules.deduction ? text.deduction : '');
  return [...wrap(scoring, width), '', ...keys];
}

function positionLines(block: Block, width: number): string[] {
  const names = block.map(({ row, column }) => `(${row + 1}, ${column + 1})`);
  const each = names.reduce((widest, name) => Math.max(widest, name.length), 0) + 1;
  const perLine = Math.floor(width / each);
  return Array.from({ length: Math.ceil(names.length / perLine) }, (_, line) =>
    names
      .slice(line * perLine, (line + 1) * perLine)
      .map((name) => name.padEnd(each))
      .join(''),
  );
}

import { points, status } from '@recreo/samegame';
import { background, BOLD, DIM, foreground, INVERSE } from '../../common/color';
import { oneLine } from '../../common/errors';
import { drawBoard } from './board';
import { center, middle, signed, spread, widthOf, wrap, type Area } from './layout';
import { drawMenu } from './menu';
import type { Messages } from './messages';
import { DEFAULT_FILES, type Game, type Model, type Notice, type Prompt } from './model';
import { drawPage } from './pages';

const MIN_ROWS = 9;
const MIN_COLUMNS = 32;
const MAX_MESSAGE_ROWS = 3;

const BAR = [foreground(238), background(255), INVERSE];
const TONES = { plain: [], good: [foreground(35), BOLD], bad: [foreground(203), BOLD] };

/** The whole window, a string for each row. `blink` is the dim half of the cursor's blinking. */
export function render(model: Model, window: Area, blink = false): string[] {
  if (window.rows < MIN_ROWS || window.columns < MIN_COLUMNS) return [model.text.tooSmall];
  return [
    header(model, window),
    ...body(model, window, blink),
    statusBar(model, window),
    keys(model, window),
  ];
}

/** What lies between the header and the two lines at the foot. */
function body(model: Model, window: Area, blink: boolean): string[] {
  const top = model.layers.at(-1);
  if (top?.type === 'page') return drawPage(model, top, window);

  const { paint, columns } = window;
  const message = messageLines(model, window);
  const area = { paint, columns, rows: window.rows - 3 - message.length };
  const menu = model.layers.find((layer) => layer.type === 'menu');
  const picture = menu
    ? drawMenu(model.text, menu, area)
    : center(drawBoard(model.game!, area, blink), columns);
  return [...middle(picture, area.rows), ...message];
}

function header(model: Model, { paint, columns }: Area): string {
  const options = shownGame(model)?.session.options;
  const seed = options && 'seed' in options ? model.text.seed(oneLine(String(options.seed))) : '';
  return paint(spread(` Recreo · ${model.text.name}`, `${seed} `, columns), ...BAR, BOLD);
}

/** A question, a notice or the end of the game, on one line at least. */
function messageLines(model: Model, window: Area): string[] {
  const top = model.layers.at(-1);
  if (top?.type === 'prompt') return [promptLine(model.text, top, window)];
  const notice: Notice | undefined =
    top?.type === 'overwrite'
      ? { text: model.text.overwrite(top.path), tone: 'bad' }
      : (model.notice ?? ending(model));
  if (!notice) return [''];
  return wrap(oneLine(notice.text), window.columns - 2)
    .slice(-MAX_MESSAGE_ROWS)
    .flatMap((line) => center([window.paint(line, ...TONES[notice.tone])], window.columns));
}

/** The message of a game that is over. */
export function ending(model: Model): Notice | undefined {
  const state = shownGame(model)?.session.state;
  if (!state || status(state) === 'playing') return undefined;
  if (status(state) === 'won') return { text: model.text.won(state.score), tone: 'good' };
  return { text: model.text.lost(state.score), tone: 'bad' };
}

function promptLine(text: Messages, { task, typed }: Prompt, { paint, columns }: Area): string {
  const label = ` ${text.prompts[task]}: `;
  const room = columns - label.length - 1;
  const suggestion = typed ? '' : paint(DEFAULT_FILES[task].slice(0, room), DIM);
  return paint(label, BOLD) + typed.slice(-room) + paint(' ', INVERSE) + suggestion;
}

function statusBar(model: Model, { paint, columns }: Area): string {
  const game = shownGame(model);
  if (!game) return '';
  const { cursor, block, session } = game;
  const row = cursor.row + 1;
  const column = cursor.column + 1;
  const gain = signed(points(block, session.state.board, session.state.variant));
  const names = model.text.status;
  const full = ` ${names.row} ${row}   ${names.column} ${column}   ${names.block} ${block.length}   ${names.points} ${gain}`;
  const score = `${names.score} ${session.state.score} `;
  const line =
    full.length + score.length < columns
      ? spread(full, score, columns)
      : spread(` (${row}, ${column}) ×${block.length} ${gain}`, `${session.state.score} `, columns);
  return paint(line, ...BAR, BOLD);
}

/** As many of the keys that matter now as fit, the most needed first. */
function keys(model: Model, { paint, columns }: Area): string {
  let line = '';
  for (const [verb, key] of Object.entries(keysNow(model))) {
    const entry = ` ${paint(key, BOLD)} ${paint(model.text.verbs[verb as Verb], DIM)} `;
    if (widthOf(line + entry) <= columns) line += entry;
  }
  return line;
}

type Verb = keyof Messages['verbs'];

function keysNow(model: Model): Partial<Record<Verb, string>> {
  const always = { help: 'h', quit: 'q' };
  switch (model.layers.at(-1)?.type) {
    case 'menu':
      return {
        ...always,
        choose: '↑↓',
        accept: 'Enter',
        resume: 'c',
        ...(model.game && { back: 'Esc' }),
      };
    case 'page':
      return { back: 'Esc', scroll: '↑↓' };
    case 'prompt':
      return { accept: 'Enter', back: 'Esc' };
    case 'overwrite':
      return { back: 'Esc' };
    case undefined:
      if (ending(model)) return { ...always, newGame: 'n', undo: 'u' };
      return { ...always, remove: 'Enter', undo: 'u', hint: 'i', save: 's', newGame: 'n' };
  }
}

/** The start screen hides any game behind it. */
const shownGame = ({ layers, game }: Model): Game | undefined =>
  layers.some(({ type }) => type === 'menu') ? undefined : game;

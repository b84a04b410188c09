import { dispatch, redo, undo, type Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import { status, view, type Action } from '@recreo/samegame';
import type { Session } from '../game-file';
import type { Size } from './layout';
import { close, DEFAULT_FILES, withCursor, MENU, notify, open } from './model';
import type { Effect, FileTask, Game, Layer, Menu, Model, Overwrite, Page, Prompt } from './model';
import { lastTop } from './pages';

/** The next model, and what the outside world has to do for it. */
export interface Update {
  readonly model: Model;
  readonly effect?: Effect;
}

const PAGE_ROWS = 10;

const STEPS: Readonly<Partial<Record<string, Position>>> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
  pageup: { row: -PAGE_ROWS, column: 0 },
  pagedown: { row: PAGE_ROWS, column: 0 },
  home: { row: 0, column: -Infinity },
  end: { row: 0, column: Infinity },
};

/** What a key does in a window of this size. */
export function update(previous: Model, typed: string, size: Size): Update {
  const model = { ...previous, notice: undefined };
  const layer = model.layers.at(-1);
  const key = typed.toLowerCase();
  switch (layer?.type) {
    case undefined: {
      const next = onBoard(model, model.game!, key);
      const hasMoved = next.model.game!.session !== model.game!.session;
      return hasMoved ? { ...next, effect: { type: 'keep' } } : next;
    }
    case 'menu':
      return onMenu(model, layer, key);
    case 'page':
      return { model: onPage(model, layer, key, size) };
    case 'prompt':
      return onPrompt(model, layer, typed);
    case 'overwrite':
      return onOverwrite(model, layer, key);
  }
}

function onBoard(model: Model, game: Game, key: string): Update {
  const { session, cursor } = game;
  const step = STEPS[key];
  if (step) {
    const target = { row: cursor.row + step.row, column: cursor.column + step.column };
    return { model: { ...model, game: withCursor(session, target) } };
  }
  switch (key) {
    case 'enter':
    case ' ':
      return { model: remove(model, game, { type: 'remove', ...cursor }) };
    case 'b':
      return { model: remove(model, game, { type: 'removeLargest' }) };
    case 'u':
      return { model: goTo(model, game, undo(session), model.text.nothingToUndo) };
    case 'r':
      return { model: goTo(model, game, redo(session), model.text.nothingToRedo) };
    case 'i':
      if (status(session.state) !== 'playing') return { model };
      return { model: notify(model, model.text.thinking), effect: { type: 'hint' } };
    case 'p':
      return { model: open(model, page('found')) };
    case 'o':
      return { model: open(model, page('sorted')) };
    case 's':
      return { model: open(model, prompt('saveState')) };
    case 'w':
      return { model: open(model, prompt('saveHistory')) };
    case 'n':
      return { model: open(model, { type: 'menu', choice: 0 }) };
    default:
      return onBoardOrMenu(model, key);
  }
}

function onBoardOrMenu(model: Model, key: string): Update {
  if (key === 'h' || key === '?') return { model: open(model, page('help')) };
  if (key === 'l') return { model: open(model, prompt('load')) };
  if (key === 'c') return { model, effect: { type: 'resume' } };
  return key === 'q' ? { model, effect: { type: 'quit' } } : { model };
}

function remove(model: Model, { session, cursor }: Game, action: Action): Model {
  const next = dispatch(session, action);
  if (next === session) return session.state.finished ? model : notify(model, model.text.noBlock);
  const moved = { ...model, game: withCursor(next, cursor) };
  if (next.state.finished) return moved;
  const before = view(session.state);
  const after = view(next.state);
  return notify(moved, model.text.removed(before.tiles - after.tiles, after.score - before.score));
}

function goTo(model: Model, game: Game, next: Session, refusal: string): Model {
  if (next === game.session) return notify(model, refusal);
  return { ...model, game: withCursor(next, game.cursor) };
}

function onMenu(model: Model, menu: Menu, key: string): Update {
  if (key === 'up' || key === 'down') {
    const choice = (menu.choice + (key === 'up' ? MENU.length - 1 : 1)) % MENU.length;
    return { model: replace(model, { ...menu, choice }) };
  }
  if (key === 'escape' && model.game) return { model: close(model) };

  const chosen = MENU[key === 'enter' || key === ' ' ? menu.choice : Number(key) - 1];
  if (chosen === undefined) return onBoardOrMenu(model, key);
  if (chosen === 'load') return { model: open(model, prompt('load')) };
  return { model, effect: { type: 'deal', difficulty: chosen } };
}

function onPage(model: Model, shown: Page, key: string, size: Size): Model {
  const step = STEPS[key];
  if (step) {
    const last = lastTop(model, shown, size);
    const lines = key === 'home' || key === 'end' ? step.column : step.row;
    return replace(model, { ...shown, top: clamp(Math.min(shown.top, last) + lines, 0, last) });
  }
  if (shown.topic === 'found' && key === 'o') return replace(model, page('sorted'));
  if (shown.topic === 'sorted' && key === 'p') return replace(model, page('found'));
  return close(model);
}

function onPrompt(model: Model, shown: Prompt, key: string): Update {
  const { task, typed } = shown;
  const edit = (text: string) => ({ model: replace(model, { ...shown, typed: text }) });
  switch (key) {
    case 'enter':
      return {
        model: close(model),
        effect: { type: task, path: typed.trim() || DEFAULT_FILES[task] },
      };
    case 'escape':
      return { model: close(model) };
    case 'backspace':
      return edit(typed.replace(/.$/u, ''));
    case 'ctrl+u':
      return edit('');
    default:
      return /^.$/u.test(key) ? edit(typed + key) : { model };
  }
}

function onOverwrite(model: Model, { task, path }: Overwrite, key: string): Update {
  if (key !== model.text.yes) return { model: notify(close(model), model.text.notSaved) };
  return { model: close(model), effect: { type: task, path, overwrite: true } };
}

const replace = (model: Model, layer: Layer) => open(close(model), layer);
const page = (topic: Page['topic']): Page => ({ type: 'page', topic, top: 0 });
const prompt = (task: FileTask): Prompt => ({ type: 'prompt', task, typed: '' });

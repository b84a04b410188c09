import { h } from '@recreo/elements/authoring';
import { field, numberInput, segmented } from './widgets';
import { common } from './words';

type Difficulty = 'easy' | 'medium' | 'hard';

export interface DifficultyOptions<Custom> {
  /** That of the game in play, unless its size is a custom one. */
  readonly value: () => Difficulty | undefined;
  /** Opens the form for a custom size, which may be dismissed. */
  readonly ask: () => Promise<Custom | undefined>;
  readonly start: (size: Difficulty | Custom) => void;
}

/** Larger boards open from files and links, but are no fun to deal by accident. */
const MAX_CUSTOM_SIDE = 100;

/** The fields for the sides of a custom board, which start from those of `board`. */
export function sideFields(board: readonly string[]) {
  const side = (length: number) =>
    numberInput(Math.min(length, MAX_CUSTOM_SIDE), 1, MAX_CUSTOM_SIDE);
  const rows = side(board.length);
  const columns = side(board[0]!.length);
  const fields = [field(common().rows, rows), field(common().columns, columns)];
  return { rows, columns, sides: h('div', { class: 'pairs' }, ...fields) };
}

/** Easy, medium, hard and custom. Each asks for a new game. */
export function difficultyPicker<Custom>({
  value,
  ask,
  start,
}: DifficultyOptions<Custom>): HTMLElement {
  async function startCustom(): Promise<void> {
    const custom = await ask();
    if (custom) start(custom);
  }
  return segmented<Difficulty | 'custom'>({
    label: () => common().difficulty,
    choices: ['easy', 'medium', 'hard', 'custom'],
    name: (choice) => common()[choice],
    value: () => value() ?? 'custom',
    onChange: (choice) => (choice === 'custom' ? void startCustom() : start(choice)),
  });
}

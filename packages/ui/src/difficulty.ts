import { segmented } from './widgets';
import { common } from './words';

type Difficulty = 'easy' | 'medium' | 'hard';

export interface DifficultyOptions<Custom> {
  /** That of the game in play, unless its size is a custom one. */
  readonly value: () => Difficulty | undefined;
  /** Opens the form for a custom size, which may be dismissed. */
  readonly ask: () => Promise<Custom | undefined>;
  readonly start: (size: Difficulty | Custom) => void;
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

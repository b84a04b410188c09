// The ways to ask for a new game. Each starts from the game on the screen, and keeps its scoring.
import { createSession, randomSeed } from '@recreo/core';
import type { Controller } from '@recreo/elements';
import { COLORS, engine, type Difficulty, type Options } from '@recreo/samegame';
import {
  common,
  difficultyPicker,
  field,
  numberInput,
  openDialog,
  select,
  sideFields,
  signal,
  startGame,
  toggleOf,
} from '@recreo/ui';
import { nameOf, SCORINGS } from './scorings';
import { t } from './words';

export type Game = Controller<typeof engine>;

const start = (game: Game, options: Options) =>
  void startGame(game, () => createSession(engine, options));

const dealOf = ({ view }: Game, difficulty: Difficulty): Options => ({
  difficulty,
  seed: randomSeed(),
  variant: view.variant,
});

/** Another deal like this one. */
export function dealAgain(game: Game): void {
  const { options } = game.shown;
  start(game, 'board' in options ? dealOf(game, 'medium') : { ...options, seed: randomSeed() });
}

export function sizePicker(game: Game): HTMLElement {
  return difficultyPicker({
    value() {
      const { options } = game.shown;
      return 'difficulty' in options ? options.difficulty : undefined;
    },
    ask: () => askForDeal(game),
    start: (size) => start(game, typeof size === 'string' ? dealOf(game, size) : size),
  });
}

async function askForDeal({ shown: { options }, view }: Game): Promise<Options | undefined> {
  const dealt = 'board' in options ? undefined : options;
  const { rows, columns, sides } = sideFields(view.board);
  const colors = numberInput(dealt?.colors ?? 4, 2, COLORS.length);
  const scoring = signal(nameOf(view.variant) ?? 'classic');
  const clearable = signal(dealt?.clearable ?? false);
  const accepted = await openDialog({
    title: t().customGame,
    accept: common().play,
    body: () => [
      sides,
      field(t().colors, colors),
      field(
        t().scoring,
        select({
          label: t().scoring,
          choices: Object.keys(SCORINGS) as (keyof typeof SCORINGS)[],
          name: (name) => t().scorings[name],
          value: () => scoring.value,
          onChange: (name) => (scoring.value = name),
        }),
      ),
      toggleOf(t().clearable, clearable),
    ],
  });
  if (!accepted) return undefined;
  return {
    rows: rows.valueAsNumber,
    columns: columns.valueAsNumber,
    colors: colors.valueAsNumber,
    clearable: clearable.value,
    seed: randomSeed(),
    variant: SCORINGS[scoring.value],
  };
}

import { serveTasks } from '@recreo/elements/workers';
import type { View } from '@recreo/minesweeper';
import { hint, probabilities, safeCells } from '@recreo/minesweeper/solver';

const TASKS = {
  hint: (view: View) => hint(view),
  probabilities: (view: View) => probabilities(view),
  safeCells: (view: View) => safeCells(view),
};

export type Tasks = typeof TASKS;

serveTasks(TASKS);

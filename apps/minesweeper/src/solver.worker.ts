import type { Question } from '@recreo/elements/minesweeper';
import type { View } from '@recreo/minesweeper';
import { hint, probabilities, safeCells } from '@recreo/minesweeper/solver';
import { serveJob } from '@recreo/ui/worker';

serveJob(([name, view]: [Question, View]) => ({ hint, probabilities, safeCells })[name](view));

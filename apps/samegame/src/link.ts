// A deal as a link: `?seed=7&difficulty=easy`, or with `rows`, `columns`, `colors` and `clearable`.
// `variant` is the name of a scoring, or JSON.
import { createSession } from '@recreo/core';
import type { GameSession } from '@recreo/elements';
import { engine, type Options } from '@recreo/samegame';
import { attempt, common, linkParameter, parseVariant, type LinkParameters } from '@recreo/ui';
import { formatScoring, SCORINGS } from './scorings';

type Session = GameSession<typeof engine>;

const PARAMETERS = ['seed', 'difficulty', 'rows', 'columns', 'colors', 'clearable', 'variant'];

/** The game of this page's link. The engine says what is wrong with a bad one. */
export function linkedGame(): Session | undefined {
  const [seed, difficulty = 'medium', rows, columns, colors = 4, clearable, scoring = 'classic'] =
    PARAMETERS.map(linkParameter);
  if (seed === undefined) return undefined;
  const size =
    rows === undefined && columns === undefined
      ? { difficulty }
      : {
          rows: Number(rows),
          columns: Number(columns),
          colors: Number(colors),
          clearable: clearable === 'true',
        };
  const deal = () =>
    createSession(engine, { ...size, seed, variant: parseVariant(scoring, SCORINGS) } as Options);
  return attempt(deal, () => common().badLink);
}

/** The link that deals this game, unless its board came from a file. */
export function linkTo({ options, state: { board } }: Session): LinkParameters | undefined {
  if ('board' in options) return undefined;
  const { seed, colors, clearable } = options;
  const size =
    'difficulty' in options && colors === undefined && !clearable
      ? { difficulty: options.difficulty }
      : { rows: board.length, columns: board[0]!.length, colors, clearable };
  return { ...size, seed, variant: formatScoring(options.variant) };
}

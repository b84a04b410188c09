import type { View } from '@recreo/arkanoid';
import { common, formatTime } from '@recreo/ui/legacy';
import type { Banner } from './draw/banner';
import { TICKS_PER_SECOND, type Table } from './table';
import { t } from './words';

/** What is written across the field now, if anything. */
export function bannerFor(table: Table): Banner | undefined {
  const { phase, view } = table;
  if (view.status !== 'playing') return verdict(table);
  if (phase === 'paused') return { title: t().paused, lines: [t().resumeHint], dims: true };
  if (phase === 'ready') return { title: t().ready, lines: [t().startHint(t().start)] };
  return countdown(view);
}

function verdict({ view, phase, demo, isRecord }: Table): Banner {
  const live = phase !== 'replay';
  const won = view.status === 'won';
  const time = formatTime(view.ticks / TICKS_PER_SECOND, 1);
  return {
    title: won ? t()[demo && live ? 'demoWon' : 'won'] : t().lost,
    lines: [`${t().points(view.score)} · ${time}`, ...(isRecord && live ? [common().newBest] : [])],
    dims: true,
  };
}

/** A ball held by the catch power has a countdown too, but play goes on around it. */
function countdown({ countdown: ticks, paddle, level }: View): Banner | undefined {
  if (ticks === null || paddle.power === 'catch') return undefined;
  return {
    title: String(Math.ceil(ticks / TICKS_PER_SECOND)),
    lines: [t().levelNumber(level + 1)],
  };
}

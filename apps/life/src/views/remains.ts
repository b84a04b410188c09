// The answer to "What is left?".
import { GameError } from '@recreo/core';
import { drawThumbnail } from '@recreo/elements/life-extended';
import type { Options } from '@recreo/life/extended';
import { createWorkerClient, fill, formatNumber, h, openDialog, signal } from '@recreo/ui';
import type { Remains, Remnant } from '../remains';
import type { Tasks } from '../tasks.worker';
import TaskWorker from '../tasks.worker?worker&inline';
import { t } from '../words';
import { capitalize, LONGEST_CODE } from './object-name';

type Answer = Remains | 'unsupported' | 'tooLarge';

/** Runs a game from its seed until it settles, and shows its objects. Closing the dialog stops that. */
export async function showRemains(seed: Options): Promise<void> {
  const worker = createWorkerClient<Tasks>(TaskWorker);
  const generations = signal(0);
  const answer = signal<Answer>();
  void worker
    .call('findRemains', seed, (done) => (generations.value = done))
    .catch(explainFailure)
    .then((found) => (answer.value = found));

  const waiting = () => [
    h('progress', { 'aria-label': () => t().remains.title }),
    h('p', { class: 'note' }, () => t().remains.running(formatNumber(generations.value))),
  ];
  await openDialog({
    title: () => t().remains.title,
    body: () => [
      h('p', { role: 'status' }, () => (answer.value ? summarize(answer.value) : '')),
      fill(
        h('div'),
        () => answer.value,
        (found) => (found ? gallery(found) : waiting()),
      ),
    ],
  });
  worker.cancel();
}

const explainFailure = (error: unknown): Answer =>
  error instanceof GameError && error.code === 'unsupported' ? 'unsupported' : 'tooLarge';

const isUnsettled = ({ shown }: Remains) => shown[0]?.code === 'unsettled';

function summarize(answer: Answer): string {
  const words = t().remains;
  if (typeof answer === 'string') return words[answer];
  if (isUnsettled(answer)) return words.unsettled;
  const { objects, kinds, shown } = answer;
  if (objects === 0) return words.nothing;
  const rest = kinds > shown.length ? ` ${words.commonest(shown.length)}` : '';
  return words.summary(objects, kinds) + rest;
}

function gallery(answer: Answer): HTMLElement[] {
  if (typeof answer === 'string' || isUnsettled(answer) || answer.objects === 0) return [];
  return [h('ul', { class: 'remains' }, ...answer.shown.map(card))];
}

function card(remnant: Remnant): HTMLElement {
  const { code, count, picture } = remnant;
  const drawing = picture ? drawThumbnail(picture) : code === 'unnamed' ? '?' : '∞';
  return h(
    'li',
    {},
    h('span', { class: 'thumbnail', 'aria-hidden': true }, drawing),
    h('strong', {}, () => `${formatNumber(count)} ×`),
    h('span', {}, () => capitalize(describe(remnant))),
    code !== 'unnamed' && code.length <= LONGEST_CODE && h('code', {}, code),
  );
}

/** Its name, or else what its code says that it is. */
function describe({ code, name }: Remnant): string {
  const { objectNames, kinds, remains } = t();
  if (name) return objectNames[name] ?? name;
  const period = parseInt(code.slice(2));
  if (code.startsWith('xs')) return kinds.stillLife(1);
  if (code.startsWith('xp')) return kinds.oscillator(period);
  if (code.startsWith('xq')) return kinds.spaceship(period);
  return code === 'unnamed' ? remains.unnamed : remains.growing;
}

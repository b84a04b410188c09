import type { Identity, Options } from '@recreo/life/extended';
import { createWorkerClient, delay, h, onCleanup, signal, watch } from '@recreo/ui';
import type { Tasks } from '../tasks.worker';
import TaskWorker from '../tasks.worker?worker&inline';
import { t } from '../words';

/** So that each stroke of a drawing does not start a worker. */
const QUIET_MS = 250;

/** A longer apgcode is of no use to read. */
export const LONGEST_CODE = 48;

/**
 * Says what the whole pattern is, once it is a still life, an oscillator, a spaceship, a gun or a puffer. `seed` gives
 * its first generation, and `elapsed` the generations since.
 */
export function objectName(seed: () => Options | undefined, elapsed: () => number): HTMLElement {
  const found = signal<ReturnType<Tasks['identify']>>({});
  const worker = createWorkerClient<Tasks>(TaskWorker);
  watch(seed, (options) => {
    found.value = {};
    if (!options) return;
    // A pattern that cannot be run simply has no name.
    const identify = async () =>
      (found.value = await worker.call('identify', options).catch(() => ({})));
    delay(QUIET_MS, () => void identify());
    onCleanup(worker.cancel);
  });

  function object(): Identity | undefined {
    const candidate = elapsed() === 0 ? found.value.seed : found.value.fate;
    return candidate?.period && candidate.after! <= elapsed() ? candidate : undefined;
  }
  const code = () => object()?.apgcode ?? '';
  return h(
    'p',
    { class: 'object-name', hidden: () => !object() },
    () => describe(object()),
    h('code', { hidden: () => code().length > LONGEST_CODE }, code),
  );
}

function describe(object: Identity | undefined): string {
  const kind = object?.growth ?? object?.kind;
  if (!object || !kind || kind === 'dies' || kind === 'unknown') return '';
  const { name, period = 1 } = object;
  const what = t().kinds[kind](period);
  return `${capitalize(name ? `${t().objectNames[name] ?? name}: ${what}` : what)} `;
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

// The element's layout: the figures, the board, and the controls to play.
import { jumpTo, playedActions } from '@recreo/core';
import { button, fill, h, stats, watch } from '../authoring';
import * as icons from '../shared/icons';
import { createBoard } from './board';
import type { LifeHost } from './config';
import { formatCount } from './labels';
import { speedAt, speedIndexOf, SPEEDS } from './pace';
import { createRunner, type Runner, type WorkerLoader } from './runner';

/** Below this share of the chosen speed, the real one is shown in its place. */
const KEEPING_UP = 0.8;

const UNKNOWN = '–';

export function render(host: LifeHost, loadWorker: WorkerLoader): Node[] {
  const controls = () => host.config().controls ?? 'run';
  const runner = createRunner(host, loadWorker);
  const board = createBoard(host, runner);
  const figures = h(
    'div',
    { class: 'row spread' },
    createFigures(host, runner),
    h('slot', { name: 'caption' }),
  );
  // A button or the slider that was worked with a pointer does not keep the board's keys.
  const returnKeys = ({ detail }: MouseEvent) => detail > 0 && host.focus();
  const toolbar = h(
    'div',
    { class: 'row spread toolbar', part: 'controls', on: { click: returnKeys } },
    ...createPlayControls(host, runner),
    h('slot', { name: 'tools' }),
    board.pen,
    board.tools,
  );
  watch(controls, (now) => (figures.hidden = toolbar.hidden = now === 'none'));
  return [h('div', { class: 'stage', 'data-controls': controls }, figures, board.element, toolbar)];
}

const canRun = ({ config }: LifeHost) => (config().controls ?? 'run') === 'run';

function describeSpeed({ labels, locale, formatNumber }: LifeHost, speed: number): string {
  if (speed === Infinity) return labels().topSpeed;
  return `${speed < 1 ? formatNumber(speed, 1) : formatCount(Math.round(speed), locale())}/s`;
}

function createFigures(host: LifeHost, runner: Runner): HTMLElement {
  const { controller, labels, locale } = host;
  const count = (value?: number | string) =>
    value === undefined ? UNKNOWN : formatCount(value, locale());
  const view = () => runner.scene()?.view;
  function dead(): string {
    const { grid, population } = view() ?? {};
    const cells = grid === null ? 0 : grid && grid.width * grid.height;
    return cells === 0 ? '∞' : count(cells && cells - Number(population));
  }
  function speed(): string {
    const chosen = SPEEDS[speedIndexOf(controller.speed)]!;
    const measured = runner.measuredSpeed() ?? Infinity;
    return controller.replay
      ? UNKNOWN
      : describeSpeed(host, measured < KEEPING_UP * chosen ? measured : chosen);
  }
  const live = [() => labels().live, () => count(view()?.population)] as const;
  const list = () =>
    canRun(host)
      ? stats({
          generation: [() => labels().generation, () => count(view()?.generation)],
          live,
          dead: [() => labels().dead, dead],
          speed: [() => labels().speed, speed],
        })
      : stats({ marked: live });
  return fill(
    h('div', { class: 'figures' }),
    () => canRun(host),
    () => [list()],
  );
}

function createPlayControls(host: LifeHost, runner: Runner): HTMLElement[] {
  const { controller, labels, locale } = host;
  const isPlaying = () => controller.phase === 'playing';

  /** Goes back to the game as it was last dealt or edited. */
  function restart(): void {
    const { session } = controller;
    let { move } = session;
    for (const action of playedActions(session).reverse()) {
      if (action.type !== 'tick') break;
      move -= Number(action.count ?? 1);
    }
    controller.load(jumpTo(session, Math.max(0, move)));
  }

  function playOrPause(): void {
    const view = runner.scene()?.view;
    if (!isPlaying()) {
      controller.play();
      return;
    }
    controller.pause();
    const count = (value: string) => formatCount(value, locale());
    if (view) host.announce(labels().pausedAt(count(view.generation), count(view.population)));
  }

  function step(): void {
    controller.pause();
    controller.dispatch({ type: 'tick' });
  }

  const speedIndex = () => speedIndexOf(controller.speed);
  const selectSpeed = (wanted: number) => controller.setSpeed(speedAt(wanted));
  const slider: HTMLInputElement = h('input', {
    type: 'range',
    max: SPEEDS.length - 1,
    'aria-valuetext': () => describeSpeed(host, SPEEDS[speedIndex()]!),
    on: { input: () => selectSpeed(slider.valueAsNumber) },
  });
  watch(speedIndex, (now) => (slider.valueAsNumber = now));

  host.bindCommands(
    { play: { press: playOrPause }, step, restart: { press: restart } },
    { active: () => canRun(host) },
  );
  host.bindCommands(
    { slower: () => selectSpeed(speedIndex() - 1), faster: () => selectSpeed(speedIndex() + 1) },
    { active: () => canRun(host) && !host.hides('slider') },
  );

  const hidden = () => !canRun(host) || !host.interactive();
  return [
    h(
      'div',
      { class: 'row transport', hidden },
      button({
        part: 'play',
        label: () => labels()[isPlaying() ? 'pause' : 'play'],
        icon: () => (isPlaying() ? icons.pause : icons.play),
        look: 'primary',
        onClick: playOrPause,
      }),
      button({ part: 'step', label: () => labels().step, icon: icons.step, onClick: step }),
      button({
        part: 'restart',
        label: () => labels().backToSeed,
        icon: icons.restart,
        look: 'icon',
        onClick: restart,
      }),
    ),
    h('label', { class: 'speed', part: 'slider', hidden }, () => labels().speed, slider),
  ];
}

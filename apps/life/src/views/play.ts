// The running game, with its figures and controls.
import {
  attempt,
  bindKeys,
  button,
  common,
  copyLink,
  formatNumber,
  h,
  menu,
  panel,
  pickFile,
  refresh,
  stats,
  watch,
} from '@recreo/ui/legacy';
import { DRAFT_LINK } from '../games';
import { SPEEDS } from '../run/pace';
import type { Player } from '../run/player';
import type { Site } from '../site';
import { edgesOf, sketchOf, toDesign } from '../universe';
import { formatCount, t } from '../words';
import { askForName, exportDesign, saveAndPlay } from './saving';

/** Below this share of the chosen speed, the real one is shown in its place. */
const KEEPING_UP = 0.8;

const UNKNOWN = '–';

export function playView(site: Site): HTMLElement {
  const { player } = site;
  const isShown = () => site.view() === 'play';
  const playOrPause = { press: player.playOrPause };
  const shift = (by: number) => () => player.shiftTo(player.gear() + by);
  bindKeys(
    { p: playOrPause, n: player.step, r: { press: player.restart }, ',': shift(-1), '.': shift(1) },
    { active: isShown },
  );
  bindKeys(
    { Space: playOrPause },
    { active: () => isShown() && !(document.activeElement instanceof HTMLButtonElement) },
  );

  return h(
    'div',
    { class: 'game' },
    h('div', { class: 'stage' }, figures(player), player.viewport.board, controls(player)),
    h(
      'div',
      { class: 'side' },
      aboutPanel(site),
      panel(() => t().population, player.chart),
      panel(undefined, files(site)),
    ),
  );
}

function figures(player: Player): HTMLElement {
  const figure = (key: 'generation' | 'population') => () => {
    const view = player.view();
    return view ? formatCount(view[key]) : UNKNOWN;
  };
  const dead = () => {
    const view = player.view();
    if (!view) return UNKNOWN;
    return view.grid
      ? formatCount(view.grid.width * view.grid.height - Number(view.population))
      : '∞';
  };
  const speed = () => {
    const measured = player.measuredSpeed() ?? Infinity;
    if (player.isWatching()) return UNKNOWN;
    return describeSpeed(measured < KEEPING_UP * player.speed() ? measured : player.speed());
  };
  const list = stats({
    generation: [() => t().generation, figure('generation')],
    live: [() => t().live, figure('population')],
    dead: [() => t().dead, dead],
    speed: [() => common().speed, speed],
  });
  list.classList.add('figures');
  return list;
}

function describeSpeed(speed: number): string {
  if (speed === Infinity) return t().topSpeed;
  return `${speed < 1 ? formatNumber(speed, 1) : formatCount(Math.round(speed))}/s`;
}

function controls(player: Player): HTMLElement {
  const shift = () => {
    player.shiftTo(slider.valueAsNumber);
    refresh();
  };
  const slider: HTMLInputElement = h('input', {
    type: 'range',
    max: SPEEDS.length - 1,
    'aria-valuetext': () => describeSpeed(player.speed()),
    on: { input: shift },
  });
  watch(slider, player.gear, (gear) => (slider.valueAsNumber = gear));

  const transport = h(
    'div',
    { class: 'row transport', hidden: player.isWatching },
    button({
      label: () => (player.isPlaying() ? common().pause : t().run),
      icon: () => (player.isPlaying() ? 'pause' : 'play'),
      look: 'primary',
      onClick: player.playOrPause,
    }),
    button({ label: () => t().step, icon: 'step', onClick: player.step }),
    button({ label: () => t().restart, icon: 'restart', look: 'icon', onClick: player.restart }),
  );
  return h(
    'div',
    { class: 'row spread toolbar' },
    transport,
    h('label', { class: 'speed', hidden: player.isWatching }, () => common().speed, slider),
    player.replayBar,
    player.viewport.tools,
  );
}

function aboutPanel(site: Site): HTMLElement {
  const { player, library } = site;
  const seed = () => (player.isWatching() ? undefined : library.find(player.game()?.seedId ?? ''));
  const universe = () => {
    const view = player.view();
    return view ? t().universe({ ...view.grid, edges: edgesOf(view), rule: view.rule }) : UNKNOWN;
  };
  const runs = () => {
    const saved = seed();
    return saved ? t().runs(saved.runs) : t().unsaved;
  };
  const keeping = () => seed()?.keeping;

  const sketch = () => sketchOf(player.game()!.options, player.game()!);
  function edit(): void {
    if (player.game()?.link === DRAFT_LINK) site.show('seed');
    else site.edit(sketch, player.game()?.name(), seed()?.id);
  }
  async function save(): Promise<void> {
    const name = await askForName(() => t().saveSeed, player.game()!.name());
    const cells = name === undefined ? undefined : attempt(sketch);
    if (name !== undefined && cells) await saveAndPlay(site, name, cells);
  }

  return panel(
    undefined,
    h(
      'div',
      {},
      h('h2', { class: 'headline', id: 'stat-name' }, () =>
        player.isWatching() ? common().replay : (player.game()?.name() ?? ''),
      ),
      h('p', { class: 'note', id: 'universe' }, universe),
    ),
    h(
      'div',
      { class: 'row spread', hidden: player.isWatching },
      h('p', { class: 'runs', id: 'stat-runs' }, runs),
      h(
        'div',
        { class: 'row' },
        button({ label: () => t().save, hidden: () => !!seed(), onClick: () => void save() }),
        button({ label: () => t().edit, onClick: edit }),
      ),
    ),
    h(
      'p',
      {
        id: 'keeping',
        class: () => (keeping() === 'nowhere' ? 'fault' : 'note'),
        hidden: () => !seed(),
      },
      () => t().keeping[keeping() ?? 'both'],
    ),
  );
}

function files(site: Site): HTMLElement {
  const { player } = site;
  const game = () => player.game()!;
  const noReplay = () => !player.hasReplay();
  const exportSeed = () =>
    attempt(() => exportDesign(game().name(), toDesign(sketchOf(game().options, game()))));
  const items = menu(
    { label: () => common().openFile, icon: 'open', onClick: () => pickFile(site.openFile) },
    { label: () => t().exportSeed, icon: 'save', onClick: exportSeed, disabled: player.isWatching },
    {
      label: () => common().saveReplay,
      icon: 'save',
      onClick: player.saveReplay,
      disabled: noReplay,
    },
    {
      label: () => common().watchReplay,
      icon: 'eye',
      onClick: player.watchOwn,
      disabled: noReplay,
    },
    {
      label: () => common().copyLink,
      icon: 'link',
      onClick: () => void copyLink(game().link),
      hidden: () => !player.game()?.isShareable || player.isWatching(),
    },
  );
  const isEndless = () => player.view()?.grid === null;
  const note = h('p', { class: 'note', hidden: () => !isEndless() }, () => t().noReplays);
  return h('div', {}, items, note);
}

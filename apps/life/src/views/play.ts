// The running game, with its panels.
import { DEFAULT_BUDGET, jumpTo } from '@recreo/core';
import { cost } from '@recreo/life/extended';
import {
  attempt,
  button,
  common,
  h,
  icons,
  linkItem,
  menu,
  notify,
  openFileItem,
  panel,
  replayBar,
  replayItems,
} from '@recreo/ui';
import { labelOf, newLabel } from '../draft';
import { isBounded, outlineOf } from '../edges';
import { DRAFT_LINK } from '../games';
import { openFile } from '../importing';
import type { Site } from '../site';
import { fromDesign, sketchOf, toDesign } from '../universe';
import { t } from '../words';
import { populationChart } from './chart';
import { objectName } from './object-name';
import { showRemains } from './remains';
import { askForName, exportDesign, saveAndPlay, saveDraft } from './saving';

export function playView(site: Site): HTMLElement {
  const { element, controller } = site.player;
  element.append(Object.assign(replayBar(controller), { slot: 'tools' }));
  const ask = button({
    label: () => t().remains.title,
    hidden: site.player.isWatching,
    onClick: () => void showRemains(site.player.game()!.options),
  });
  const chart = panel(() => t().population, populationChart(site.player), ask);
  const side = h('div', { class: 'side' }, aboutPanel(site), chart, filesPanel(site));
  return h('div', { class: 'game', hidden: () => site.view() !== 'play' }, element, side);
}

function aboutPanel(site: Site): HTMLElement {
  const { player, library } = site;
  const { controller, isWatching } = player;
  const seed = () => (isWatching() ? undefined : library.find(player.game()?.seedId ?? ''));
  const universe = () => {
    const view = player.view();
    return view ? t().universe({ ...view.grid, ...outlineOf(view), rule: view.rule }) : '–';
  };
  const runs = () => {
    const saved = seed();
    return saved ? t().runs(saved.runs) : t().unsaved;
  };
  const keeping = () => seed()?.keeping;

  const isDraft = () => player.game()?.link === DRAFT_LINK;
  const sketch = () => sketchOf(player.game()!.options, player.game()!);
  function edit(): void {
    const saved = seed();
    if (isDraft()) site.show('seed');
    else if (saved) site.edit(() => fromDesign(saved), labelOf(saved));
    else site.edit(sketch, newLabel(player.game()!.name()));
  }
  async function save(): Promise<void> {
    const name = await askForName(() => t().saveSeed, player.game()!.name());
    if (name !== undefined)
      await (isDraft() ? saveDraft(site, name) : saveAndPlay(site, name, sketch()));
  }

  return panel(
    undefined,
    h(
      'div',
      {},
      h('h2', { class: 'headline', id: 'stat-name' }, () =>
        isWatching() ? common().replay : (player.game()?.name() ?? ''),
      ),
      h('p', { class: 'note', id: () => site.view() === 'play' && 'universe' }, universe),
      objectName(
        () => (site.view() === 'play' && !isWatching() ? player.game()?.options : undefined),
        () => controller.session.move,
      ),
    ),
    h(
      'div',
      { class: 'row spread', hidden: isWatching },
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

function filesPanel(site: Site): HTMLElement {
  const { controller, game, view, isWatching } = site.player;
  const exportSeed = () =>
    attempt(() => exportDesign(game()!.name(), toDesign(sketchOf(game()!.options, game()!))));

  // Only a bounded grid has replays, since the work of checking one must be known.
  function hasReplays(): boolean {
    const now = view();
    return now !== undefined && isBounded(outlineOf(now).edges);
  }
  const disabled = () => isWatching() || controller.session.move === 0 || !hasReplays();
  const [save, watch] = replayItems(controller);
  function saveReplay(): void {
    save!.onClick?.();
    const { session } = controller;
    const work = cost(jumpTo(session, 0).state, { type: 'tick', count: session.move });
    if (work > DEFAULT_BUDGET) notify(() => t().longReplay, 'problem');
  }

  const link = () => (game()?.isShareable && !isWatching() ? game()?.link : undefined);
  return panel(
    undefined,
    menu(
      openFileItem((bytes, name) => void openFile(site, bytes, name)),
      { label: () => t().exportSeed, icon: icons.save, onClick: exportSeed, disabled: isWatching },
      { ...save!, onClick: saveReplay, disabled },
      { ...watch!, disabled },
      { ...linkItem(link), hidden: () => !link() },
    ),
    h('p', { class: 'note', hidden: () => !view() || hasReplays() }, () => t().noReplays),
  );
}

// Which view is on the screen, and the ways from one to another. The address says it all, so
// that reloading opens the same game from its seed, and the browser's Back goes back.
import {
  attempt,
  createWorkerClient,
  linkParameter,
  setLinkParameters,
  signal,
  watch,
  type LinkParameters,
} from '@recreo/ui';
import { createDraft, type Label } from './draft';
import { DRAFT_LINK, linkedGame, linksToGame, soupLink } from './games';
import { openLibrary } from './library/browser';
import { createPlayer } from './player';
import { openRuleFiles } from './rule-files';
import type { Tasks } from './tasks.worker';
import TaskWorker from './tasks.worker?worker&inline';
import type { Sketch } from './universe';

export const VIEWS = ['universe', 'seed', 'play', 'saved'] as const;

export type ViewName = (typeof VIEWS)[number];

export type Site = ReturnType<typeof createSite>;

export function createSite() {
  const library = openLibrary();
  const draft = createDraft(library);
  const ruleFiles = openRuleFiles();
  const player = createPlayer(library);
  const view = signal<ViewName>('universe');
  /** What was in the editor when the game was opened. */
  let sketchAtOpening: Sketch | undefined;
  /** It reads one file at a time. Another file, or going elsewhere, cancels that. */
  const reader = createWorkerClient<Tasks>(TaskWorker);

  /** Shows what the address names. */
  function showAddress(): void {
    reader.cancel();
    player.leave();
    const named = VIEWS.find((name) => name === linkParameter('view')) ?? 'universe';
    if (named === 'saved') library.reread();
    if (!linksToGame()) {
      view.value = named;
      return;
    }
    const game = linkedGame(library, draft, ruleFiles);
    sketchAtOpening = draft.sketch();
    view.value = game && player.open(game) ? 'play' : 'universe';
  }

  function setAddress(link: LinkParameters): void {
    const lang = linkParameter('lang');
    history.pushState(null, '', location.pathname);
    setLinkParameters({ ...link, lang });
  }

  function go(link: LinkParameters): void {
    setAddress(link);
    showAddress();
  }

  /** A draft that is just as it was saved is played as that game. */
  const playDraft = () => go(draft.isSaved() ? { game: draft.seed()!.id } : DRAFT_LINK);

  const hasCells = () => draft.population() > 0n;

  /** From the editor, the play view takes a draft that has changed. Otherwise it goes on with its game. */
  function show(wanted: ViewName): void {
    if (wanted === view.value) return;
    const game = player.game();
    if (wanted !== 'play') go({ view: wanted });
    else if (view.value === 'seed' && hasCells() && draft.sketch() !== sketchAtOpening) playDraft();
    else if (!game) go(soupLink());
    else {
      setAddress(game.link);
      view.value = 'play';
    }
  }

  // The form and the links know a rule by its name, however it came to be in the editor.
  watch(draft.universe, ({ rule, ruleFile }) => {
    if (ruleFile) ruleFiles.add({ rule, ruleFile });
  });
  addEventListener('popstate', showAddress);
  return {
    library,
    draft,
    ruleFiles,
    player,
    reader,
    view: () => view.value,
    showAddress,
    go,
    show,
    playDraft,
    /** Opens the editor on a game. */
    edit(make: () => Sketch, label: Label): void {
      const sketch = attempt(make);
      if (!sketch) return;
      draft.replace(sketch, label);
      show('seed');
    },
  };
}

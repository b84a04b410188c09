// Which view is on the screen, and the ways from one to another. The address says it all, so
// that reloading opens the same game from its seed, and the browser's Back goes back.
import type { TextInput } from '@recreo/core';
import { parsePattern, population } from '@recreo/life';
import {
  attempt,
  common,
  isReplayFile,
  linkParameter,
  notify,
  refresh,
  setLinkParameters,
  type LinkParameters,
} from '@recreo/ui/legacy';
import { createDraft } from './editor/draft';
import { DRAFT_LINK, linkedGame, linksToGame, soupLink } from './games';
import { openLibrary } from './library/browser';
import { tidyName } from './library/seed';
import { createPlayer } from './run/player';
import { sow, universeOf, type Sketch } from './universe';
import { t } from './words';

export const VIEWS = ['universe', 'seed', 'play', 'saved'] as const;

export type ViewName = (typeof VIEWS)[number];

export type Site = ReturnType<typeof createSite>;

export function createSite() {
  const library = openLibrary();
  const draft = createDraft();
  const player = createPlayer(library);
  let view: ViewName = 'universe';

  /** Shows what the address names. */
  function arrive(): void {
    player.leave();
    view = VIEWS.find((name) => name === linkParameter('view')) ?? 'universe';
    if (view === 'saved') library.reread();
    if (linksToGame()) {
      const game = linkedGame(library, draft);
      if (game) player.open(game);
      view = game ? 'play' : 'universe';
    }
    refresh();
  }

  function setAddress(link: LinkParameters): void {
    const lang = linkParameter('lang');
    history.pushState(null, '', location.pathname);
    setLinkParameters({ ...link, lang });
  }

  function go(link: LinkParameters): void {
    setAddress(link);
    arrive();
  }

  /** From the editor, the play view takes the draft. From elsewhere it goes on with its game. */
  function show(wanted: ViewName): void {
    if (wanted === view) return;
    const game = player.game();
    if (wanted !== 'play') go({ view: wanted });
    else if (view === 'seed' && population(draft.sketch().state) > 0n) go(DRAFT_LINK);
    else if (!game) go(soupLink());
    else {
      setAddress(game.link);
      view = 'play';
    }
  }

  /** Opens the editor on other cells, if they can be made. */
  function edit(make: () => Sketch, name = '', seedId?: string): void {
    attempt(() => {
      draft.replace(make());
      draft.label(name, seedId);
      show('seed');
    });
  }

  /** Puts a pattern in the editor in place of its cells, and says what else that changed. */
  function importPattern(text: TextInput, fallbackName = ''): void {
    const pattern = parsePattern(text);
    const before = universeOf(draft.sketch());
    draft.replace(sow(pattern, before));
    if (view !== 'seed' || draft.name() === '') {
      draft.label(tidyName(pattern.name ?? fallbackName), undefined);
    }
    const after = universeOf(draft.sketch());
    if (JSON.stringify(after) !== JSON.stringify(before)) notify(() => t().universeChanged(after));
    show('seed');
  }

  function openFile(bytes: Uint8Array, fileName: string): void {
    if (isReplayFile(bytes)) {
      show('play');
      player.watch(bytes, () => common().cannotOpen(fileName));
    } else {
      importPattern(bytes, fileName.replace(/\.[^.]*$/, ''));
    }
  }

  addEventListener('popstate', arrive);
  return {
    library,
    draft,
    player,
    view: () => view,
    arrive,
    go,
    show,
    edit,
    importPattern,
    openFile,
  };
}

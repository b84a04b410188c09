import { createSession, playedActions } from '@recreo/core';
import { createController } from '@recreo/elements';
import { engine as minesweeper, TICKS_PER_SECOND } from '@recreo/minesweeper';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createAutosave, MAX_UNFINISHED } from './autosave';
import { autosaveGames, isUnfinished } from './game-autosave';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

/** A game that only counts its moves, so that each can be marked and looked for. */
const tally = {
  id: 'tally',
  rulesVersion: 1,
  initialize: () => 0,
  transition: (count) => ({ state: count + 1, events: [] }),
  step: (count) => count + 1,
  status: () => 'playing',
  result: (score) => ({ score }),
  view: (count) => count,
};

/** Shared storage, and tabs that each have a history of pages. Nothing tells a tab of another's writes. */
function createBrowser(engine = tally, settings = {}) {
  const stored = new Map();
  const browser = { stored, dropped: [], isFull: false, openTab };
  const collection = {
    all: () => [...stored.keys()].map(collection.get),
    get: (id) => stored.get(id) && JSON.parse(stored.get(id)),
    set: (item) => !browser.isFull && !!stored.set(item.id, JSON.stringify(item)),
    remove: (id) => stored.delete(id),
  };

  function load(entry) {
    const controller = createController(engine, entry.link ?? { seed: Math.random() }, settings);
    const page = { controller, note: undefined };
    const shownId = { get: () => entry.id, set: (id) => (entry.id = id) };
    const onDrop = ({ data }) => browser.dropped.push(data);
    const context = { schema: v.string(), get: () => page.note, set: (note) => (page.note = note) };
    page.autosave = createAutosave({ collection, shownId, isUnfinished, onDrop });
    const opening = { isLinked: entry.link !== undefined };
    const games = autosaveGames(page.autosave, [{ controller, context }], opening, (work) =>
      work(),
    );
    return Object.assign(page, games);
  }

  function openTab(link) {
    const entries = [];
    const tab = {
      entries,
      get page() {
        return entries.at(-1).page;
      },
      go(to) {
        if (entries.length > 0) tab.page.leave();
        const entry = { link: to };
        entry.page = load(entry);
        entries.push(entry);
      },
      reload() {
        tab.page.leave();
        entries.at(-1).page = load(entries.at(-1));
      },
      back(isCached) {
        entries.pop().page.leave();
        if (isCached) tab.page.refresh();
        else entries.at(-1).page = load(entries.at(-1));
      },
    };
    tab.go(link);
    return tab;
  }
  return browser;
}

const marksOf = (actions) => actions.map(({ mark }) => mark).join(' ');
const shownIn = (tab) => marksOf(playedActions(tab.page.controller.session));
const continues = (later, earlier) => `${later} `.startsWith(earlier && `${earlier} `);
const move = (tab, mark) => tab.page.controller.dispatch({ type: 'move', mark });

it('loses no move, and shows a tab its own game, whatever is done in whatever order', () => {
  const kinds = 'move move move reload link cover back cachedBack tab file resume hear close';
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds.split(' ')), fc.nat(9), fc.nat(2)), {
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (all) => {
      const browser = createBrowser();
      const tabs = [browser.openTab()];
      /** Each line of play that nobody has agreed to give up, by its marks. */
      let owed = [];
      const giveUp = (line) => (owed = owed.filter((each) => !continues(line, each)));

      for (const [mark, [kind, which, seed]] of all.entries()) {
        vi.advanceTimersByTime(1000);
        const tab = tabs[which % tabs.length];
        const before = shownIn(tab);
        const { options } = tab.page.controller.session;
        const expectItsOwn = (line) => expect(continues(shownIn(tab), line)).toBe(true);

        if (kind === 'move') {
          move(tab, mark);
          owed.push(shownIn(tab));
        } else if (kind === 'reload' || kind === 'hear') {
          if (kind === 'reload') tab.reload();
          else tab.page.refresh();
          expectItsOwn(before);
          expect(tab.page.controller.session.options).toEqual(options);
        } else if (kind === 'link' || kind === 'cover') {
          tab.go(kind === 'link' ? { seed } : undefined);
          if (kind === 'link') expect(tab.page.controller.session.options).toEqual({ seed });
        } else if (kind.endsWith('ack') && tab.entries.length > 1) {
          const earlier = shownIn(tab.entries.at(-2));
          tab.back(kind === 'cachedBack');
          if (owed.includes(earlier) || kind === 'cachedBack') expectItsOwn(earlier);
        } else if (kind === 'tab') {
          tabs.push(browser.openTab(seed === 0 ? undefined : { seed }));
        } else if (kind === 'file') {
          // The page has asked whether to leave the game in sight.
          giveUp(before);
          tab.page.controller.load(createSession(tally, { seed }));
        } else if (kind === 'resume') {
          const saved = tab.page.autosave.unfinished()[seed];
          if (saved) tab.page.resume(saved);
          if (saved) expect(shownIn(tab)).toBe(marksOf(saved.data.replay.actions));
        } else if (kind === 'close' && tabs.length > 1) {
          tabs.splice(tabs.indexOf(tab), 1)[0].page.leave();
        }

        for (const { replay } of browser.dropped.splice(0)) giveUp(marksOf(replay.actions));
        const kept = [...browser.stored.values()].map((text) =>
          marksOf(JSON.parse(text).data.replay.actions),
        );
        expect(owed.filter((line) => !kept.some((each) => continues(each, line)))).toEqual([]);
      }
    }),
    { numRuns: 150 },
  );
});

it('keeps both games when two tabs go different ways unaware', () => {
  const browser = createBrowser();
  const one = browser.openTab();
  move(one, 'a');
  const other = browser.openTab();
  move(other, 'b');
  move(one, 'c');
  for (const tab of [one, other]) tab.reload();
  expect([shownIn(one), shownIn(other)]).toEqual(['a c', 'a b']);
});

it('drops the oldest of too many unfinished games, and says which', () => {
  const browser = createBrowser();
  const tab = browser.openTab({ seed: 0 });
  for (let seed = 1; seed <= MAX_UNFINISHED + 1; seed++) {
    expect(browser.dropped).toEqual([]);
    move(tab, seed);
    vi.advanceTimersByTime(1000);
    tab.go({ seed });
  }
  expect(browser.dropped).toMatchObject([{ replay: { options: { seed: 0 } } }]);
  expect(tab.page.autosave.unfinished()).toHaveLength(MAX_UNFINISHED);
});

it('goes on with one game while storage is full, and stores it once there is room', () => {
  const browser = createBrowser();
  const tab = browser.openTab();
  move(tab, 'a');
  browser.isFull = true;
  for (const mark of 'bc') move(tab, mark);
  tab.page.refresh();
  browser.isFull = false;
  move(tab, 'd');
  tab.reload();
  expect([shownIn(tab), browser.stored.size]).toEqual(['a b c d', 1]);
});

it('keeps help that came before any move, and the context of a game', () => {
  const tab = createBrowser().openTab({ seed: 1 });
  tab.page.note = 'from a file';
  tab.page.controller.assist();
  tab.reload();
  expect([tab.page.controller.assisted, tab.page.note]).toEqual([true, 'from a file']);
});

describe('a stopwatch', () => {
  const LINK = { layout: ['.*..*.'], variant: { clock: true } };
  const secondsIn = (tab) => Math.round(tab.page.controller.view.ticks / TICKS_PER_SECOND);
  let browser, first;

  /** Time passes for the pages that are open. */
  function wait(seconds, ...tabs) {
    vi.advanceTimersByTime(seconds * 1000);
    for (const { page } of tabs) page.controller.advance(seconds * 1000);
  }

  beforeEach(() => {
    browser = createBrowser(minesweeper, {
      clock: () => 'stopwatch',
      ticksPerSecond: TICKS_PER_SECOND,
    });
    first = browser.openTab(LINK);
    first.page.controller.dispatch({ type: 'reveal', row: 0, column: 0 });
    wait(5, first);
  });

  it('counts once the time that two tabs show it, and goes on when one closes', () => {
    const second = browser.openTab(LINK);
    wait(20, first, second);
    second.page.controller.dispatch({ type: 'reveal', row: 0, column: 2 });
    second.page.leave();
    first.page.refresh();
    wait(7, first);
    expect([first, browser.openTab(LINK)].map(secondsIn)).toEqual([32, 32]);
  });

  it.each([true, false])('waits while no page shows it, with the cache of Back %s', (isCached) => {
    first.go({ ...LINK, layout: ['*.'] });
    wait(3600);
    first.back(isCached);
    wait(2, first);
    first.reload();
    expect(secondsIn(first)).toBe(7);
  });
});

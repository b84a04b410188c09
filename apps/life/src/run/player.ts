// The game in the play view, and the replay that may be watched in its place.
import { DEFAULT_BUDGET, formatReplay, type Replay, type TextInput } from '@recreo/core';
import { engine } from '@recreo/life';
import {
  announce,
  common,
  createReplayBar,
  notify,
  refresh,
  saveFile,
  type Text,
} from '@recreo/ui/legacy';
import type { Game } from '../games';
import type { Library } from '../library/library';
import { createViewport } from '../viewport/viewport';
import { formatCount, t } from '../words';
import { createChart } from './chart';
import { SPEEDS } from './pace';
import { createRunner } from './runner';
import { createTimeline, type Timeline } from './timeline';

const FIRST_GEAR = SPEEDS.indexOf(10);

export type Player = ReturnType<typeof createPlayer>;

export function createPlayer(library: Library) {
  let game: Game | undefined;
  let isCounted = false;
  let gear: number = FIRST_GEAR;
  let replayFailure: Text = '';
  const speed = () => SPEEDS[gear]!;

  const own = createRunner({
    speed,
    onReport: present,
    onFail: (error) => fail(() => t().cannotRun, error),
  });
  const watched = createRunner({
    speed,
    onReport() {
      if (!replayBar.session) replayBar.watch(createTimeline(watched.report()!.moves));
      present();
    },
    onFail(error) {
      closeReplay();
      fail(replayFailure, error);
    },
  });
  const shown = () => (watched.isOpen() ? watched : own);

  const replayBar = createReplayBar<Timeline>({
    movesPerSecond: 15,
    onChange: () => replayBar.session && watched.seek(replayBar.session.move),
    onClose: closeReplay,
  });
  const chart = createChart(() => shown().history());
  const viewport = createViewport({
    label: () => t().playBoard,
    scene: () => shown().scene(),
    expose: (sight) => shown().expose(sight),
  });

  function present(): void {
    viewport.invalidate();
    chart.invalidate();
    refresh();
  }

  function fail(text: Text, error: Error): void {
    notify(text, 'problem', error.message);
    present();
  }

  function closeReplay(): void {
    if (!watched.isOpen()) return;
    watched.close();
    replayBar.close();
    viewport.fit();
    present();
  }

  function restart(): void {
    closeReplay();
    if (game) own.open({ options: game.options });
    if (viewport.isFitting()) viewport.fit();
    present();
  }

  function playOrPause(): void {
    if (watched.isOpen()) return;
    if (own.isPlaying()) {
      own.pause();
      describe();
      return;
    }
    own.play();
    if (!isCounted && game?.seedId) library.countRun(game.seedId);
    isCounted = true;
  }

  function describe(): void {
    const view = own.report()?.view;
    if (view) announce(t().pausedAt(formatCount(view.generation), formatCount(view.population)));
  }

  /** Playing is only ticks, so a replay needs no record of it. */
  function record(): string {
    const { generation, population } = own.report()!.view;
    const ticks = Number(generation) - own.history()[0]!.generation;
    const replay: Replay<unknown, { type: 'tick'; count: number }> = {
      format: 'recreo-replay',
      version: 1,
      game: engine.id,
      rulesVersion: engine.rulesVersion,
      options: game!.options,
      actions: [{ type: 'tick', count: ticks }],
      status: 'playing',
      result: { score: Number(population) },
    };
    return formatReplay(replay);
  }

  function watch(replay: TextInput, failure: Text = () => common().failed): void {
    closeReplay();
    own.pause();
    replayFailure = failure;
    watched.open({ replay });
    viewport.fit();
  }

  return {
    viewport,
    chart: chart.element,
    replayBar: replayBar.element,
    game: () => game,
    view: () => shown().report()?.view,
    isPlaying: own.isPlaying,
    isWatching: watched.isOpen,
    measuredSpeed: own.measuredSpeed,
    speed,
    gear: () => gear,
    playOrPause,
    restart,
    watch,
    /** Only a bounded grid has replays, since the work of checking one must be known. */
    hasReplay: () => !watched.isOpen() && own.history().length > 1 && !!own.report()?.view.grid,
    watchOwn: () => watch(record()),

    open(next: Game): void {
      [game, isCounted] = [next, false];
      viewport.fit();
      restart();
    },
    leave(): void {
      own.pause();
      closeReplay();
    },
    step(this: void): void {
      if (!watched.isOpen()) own.step();
    },
    shiftTo(wanted: number): void {
      gear = Math.max(0, Math.min(SPEEDS.length - 1, wanted));
      if (own.isPlaying()) own.play();
    },
    saveReplay(this: void): void {
      saveFile('life-replay.json', record());
      if (own.report()!.cost > DEFAULT_BUDGET) notify(() => t().longReplay, 'problem');
    },
  };
}

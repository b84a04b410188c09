// The cards that lie over the field before a game and in a pause, and beside it at the end.
import { button, h, overlay, type Child, type Icon } from '../authoring';
import { keyLabel, playOrRestart } from '../shared';
import * as icons from '../shared/icons';
import type { Phase } from '../types';
import { KEYS, type Seat } from './seat';

export function cards(seat: Seat): HTMLElement[] {
  const { controller, labels, config, verdict } = seat;
  const slot = (name: string) => h('slot', { name });
  const card = (shown: () => boolean, heading: () => string, ...children: Child[]) =>
    overlay(seat, shown, h('h2', { part: 'card-title' }, heading), ...children);
  const waitsIn = (phase: Phase) => () => controller.phase === phase && !config().readonly;

  /** The card's button, and the key that does the same. */
  function action(label: () => string, icon: Icon, command: keyof typeof KEYS): HTMLElement[] {
    const key = () => (config().keys?.[command] ?? KEYS[command])[0];
    const part = command === 'pause' ? 'resume' : command;
    return [
      button({ part, label, icon, look: 'primary', onClick: () => playOrRestart(seat) }),
      h(
        'p',
        {
          class: 'note shortcut',
          hidden: () => !key() || !seat.interactive() || seat.hides(command),
        },
        () => `${labels().orPress} `,
        h('kbd', {}, () => keyLabel(key() ?? '')),
      ),
    ];
  }

  // A replay has one too, once it reaches the end of its game.
  const ending = card(
    () => {
      const { replay, phase } = controller;
      return replay ? replay.engine.status(replay.state) !== 'playing' : phase === 'over';
    },
    () => verdict()[0],
    h('p', { class: 'final-score' }, () => verdict()[1]),
    slot('verdict'),
    ...action(() => labels().playAgain, icons.restart, 'again'),
    slot('over'),
  );
  ending.className = 'ending';
  return [
    card(
      waitsIn('ready'),
      () => labels().ready,
      slot('ready'),
      ...action(() => labels().play, icons.play, 'start'),
    ),
    card(
      waitsIn('paused'),
      () => labels().paused,
      ...action(() => labels().resume, icons.play, 'pause'),
    ),
    ending,
  ];
}

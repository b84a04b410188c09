// The cards that lie over the field before a game, in a pause and at the end.
import { button, h, overlay, type Child, type Icon } from '../authoring';
import { playOrRestart } from '../shared';
import * as icons from '../shared/icons';
import type { Phase } from '../types';
import { KEYS, type Seat } from './seat';

export function cards({ controller, labels, config, verdict }: Seat): HTMLElement[] {
  const slot = (name: string) => h('slot', { name });
  const card = (phase: Phase, heading: () => string, ...children: Child[]) =>
    overlay(
      () => controller.phase === phase && (phase === 'over' || !config().readonly),
      h('h2', {}, heading),
      ...children,
    );

  /** The card's button, and the key that does the same. */
  function action(label: () => string, icon: Icon, command: keyof typeof KEYS): HTMLElement[] {
    const key = () => (config().keys?.[command] ?? KEYS[command])[0];
    return [
      button({ label, icon, look: 'primary', onClick: () => playOrRestart(controller) }),
      h(
        'p',
        { class: 'note shortcut', hidden: () => !key() || config().readonly },
        () => `${labels().orPress} `,
        h('kbd', {}, () => (key() === 'Enter' ? '↵' : (key()?.toUpperCase() ?? ''))),
      ),
    ];
  }

  return [
    card(
      'ready',
      () => labels().ready,
      slot('ready'),
      ...action(() => labels().play, icons.play, 'start'),
    ),
    card('paused', () => labels().paused, ...action(() => labels().resume, icons.play, 'pause')),
    card(
      'over',
      () => verdict()[0],
      h('p', { class: 'final-score' }, () => verdict()[1]),
      slot('verdict'),
      ...action(() => labels().playAgain, icons.restart, 'again'),
      slot('over'),
    ),
  ];
}

// The whole game: the figures, the board, and below it the card for its end and the moves.
import { formulaOf, rulesOf } from '@recreo/samegame';
import { button, h, signal, stats } from '../authoring';
import * as icons from '../shared/icons';
import { createBoard, pointsText } from './board';
import type { SameGameHost } from './config';

const slot = (name: string) => h('slot', { name });

export function render(host: SameGameHost): Node[] {
  const { element, caption } = createBoard(host);
  const watching = () => host.controller.phase === 'replay';
  const inPlay = () => host.interactive() && host.controller.phase !== 'over';
  reportMoves(host);
  return [
    h(
      'div',
      { class: 'stage' },
      h('div', { class: 'row spread' }, figures(host), slot('header')),
      element,
      slot('footer'),
      verdict(host),
      h('p', { class: 'caption', part: 'caption', hidden: () => !inPlay() }, caption),
      h(
        'div',
        { class: 'row centered moves', part: 'controls', hidden: watching },
        ...moves(host),
        slot('moves'),
      ),
    ),
  ];
}

function figures({ controller, labels, formatNumber }: SameGameHost): HTMLElement {
  return stats({
    score: [() => labels().score, () => formatNumber(controller.view.score)],
    tiles: [() => labels().tilesLeft, () => formatNumber(controller.view.tiles)],
    scoring: [
      () => labels().scoring,
      () => formulaOf(rulesOf(controller.view)),
      () => !controller.view.variant,
    ],
  });
}

function moves(host: SameGameHost): HTMLElement[] {
  const { controller, labels } = host;
  // Unlike a move, these two work on a game that is over.
  const takingControl = (go: () => void) => () => {
    host.takeControl();
    go();
  };
  const commands = {
    undo: takingControl(controller.undo),
    redo: takingControl(controller.redo),
    removeLargest: () => host.dispatch({ type: 'removeLargest' }),
  };
  host.bindCommands(commands);
  return [
    button({
      part: 'undo',
      label: () => labels().undo,
      icon: icons.undo,
      onClick: commands.undo,
      disabled: () => controller.session.move === 0,
    }),
    button({
      part: 'redo',
      label: () => labels().redo,
      icon: icons.redo,
      onClick: commands.redo,
      disabled: () => controller.session.move === controller.session.length,
    }),
    button({
      part: 'removeLargest',
      label: () => labels().removeLargest,
      icon: icons.largest,
      onClick: commands.removeLargest,
      disabled: () => controller.phase === 'over',
    }),
  ];
}

function verdict(host: SameGameHost): HTMLElement {
  const { controller, labels, formatNumber } = host;
  const won = () => controller.view.status === 'won';
  const deduction = signal(0);
  host.onChange(({ cause, events }) => {
    const end = events.find((event) => event.type === 'gameOver');
    if (cause === 'move' || cause === 'start') deduction.value = end?.deduction ?? 0;
  });
  function remainder(): string {
    const { tiles } = controller.view;
    const left = labels().tilesRemain(formatNumber(tiles), tiles);
    return deduction.value
      ? `${left} ${labels().deducted(pointsText(host, deduction.value))}`
      : left;
  }
  return h(
    'div',
    {
      class: 'panel row centered verdict',
      part: 'card',
      hidden: () => controller.phase !== 'over',
    },
    h(
      'div',
      {},
      // A room's game may be given up while it is still in play.
      h('h2', { part: 'card-title', hidden: () => controller.view.status === 'playing' }, () =>
        won() ? labels().won : labels().lost,
      ),
      h(
        'p',
        {},
        h('b', { class: 'final-score' }, () => pointsText(host, controller.view.score)),
        h('span', { class: 'note', hidden: won }, () => ` · ${remainder()}`),
      ),
    ),
    slot('verdict'),
    button({
      part: 'again',
      label: () => labels().playAgain,
      look: 'primary',
      onClick: () => controller.restart(),
    }),
  );
}

/** Sounds each move, and tells a screen reader what a person's own has come to. */
function reportMoves(host: SameGameHost): void {
  const { controller, labels } = host;
  const play = host.sounds({ pop: { frequency: 330, wave: 'triangle', release: 0.12, slide: 12 } });
  host.onChange(({ cause, events }) => {
    for (const event of events) {
      // A larger block sounds higher, up to an octave.
      if (event.type === 'removed') play('pop', 1 + Math.min(event.tiles.length - 2, 20) / 20);
      if (event.type === 'gameOver') play(event.status);
    }
    if ((cause !== 'move' && cause !== 'jump') || controller.bot || controller.replay) return;
    const { status, score } = controller.view;
    const ending = status === 'playing' ? '' : `${labels()[status]} `;
    host.announce(ending + pointsText(host, score));
  });
}

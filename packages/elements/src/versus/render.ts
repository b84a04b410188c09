// One person's side as in a game alone, with the other field beside it, or else both sides alike.
import { untracked } from '@preact/signals-core';
import { rulesOf } from '@recreo/tetris';
import type { Side } from '@recreo/tetris/versus';
import { createCanvas, fill, h, memo, onCleanup, watch } from '../authoring';
import { keyLabel } from '../shared';
import { cards } from '../tetris/cards';
import { bindControls } from '../tetris/controls';
import { paintView, pictureOf } from '../tetris/drawing';
import { counts, renderSeat, renderStage } from '../tetris/render';
import type { Seat } from '../tetris/seat';
import { KEYS, type VersusHost } from './config';
import { nameOf, otherOf, playerOf, seatOf, SIDES, strengthOf } from './sides';

const SHOWN_KEYS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCcw',
  'rotateCw',
  'hold',
] as const;

export function renderMatch(host: VersusHost): HTMLElement {
  const match = h('div');
  fill(
    match,
    () => SIDES.map((side) => playerOf(host, side)).join(),
    () => {
      const people = SIDES.filter((side) => playerOf(host, side) === 'person');
      return [people.length === 1 ? renderOne(host, people[0]!) : renderBoth(host)];
    },
  );
  for (const side of SIDES) driveBot(host, side);
  return match;
}

const sentBy = (seat: Seat, { controller, labels, formatNumber }: VersusHost, side: Side) =>
  counts(seat, {
    sent: [() => labels().sent, () => formatNumber(controller.view.players[side].sent)],
  });

function renderOne(host: VersusHost, side: Side): HTMLElement {
  const seat = seatOf(host, side, true);
  return renderSeat(seat, sentBy(seat, host, side), opponentField(host, otherOf(side)));
}

function renderBoth(host: VersusHost): HTMLElement {
  const halves = SIDES.map((side) => {
    const seat = seatOf(host, side, false);
    return h(
      'section',
      { class: 'half' },
      h('h2', { class: 'name', part: 'name' }, () => nameOf(host, side)),
      renderStage(seat, sentBy(seat, host, side)),
      playerOf(host, side) === 'person' && bindOwnKeys(host, seat, side),
    );
  });
  return h('div', { class: 'halves' }, ...halves, ...cards(seatOf(host, 0, false)));
}

/** Gives one of two people their half of the keyboard, and returns the list of its keys. */
function bindOwnKeys(host: VersusHost, seat: Seat, side: Side): HTMLElement {
  const own = (command: string) => `p${side + 1}.${command}` as keyof typeof KEYS;
  const rename = ([command, binding]: [string, unknown]) =>
    [own(command) in KEYS ? own(command) : command, binding] as const;
  bindControls({
    ...seat,
    bindCommands: (commands, options) =>
      host.bindCommands(Object.fromEntries(Object.entries(commands).map(rename)), options),
  });
  const keys = SHOWN_KEYS.map((move) => {
    const key = () => (host.config().keys?.[own(move)] ?? KEYS[own(move)])[0] ?? '';
    return h(
      'li',
      { hidden: () => !key() },
      h('kbd', {}, () => keyLabel(key())),
      () => host.labels().moves[move],
    );
  });
  return h('ul', { class: 'note own-keys', part: 'controls' }, ...keys);
}

function driveBot(host: VersusHost, side: Side): void {
  watch(
    () => playerOf(host, side) === 'bot' && strengthOf(host),
    (strength) => {
      if (!strength) return;
      const started = import('./worker-opponent').then(({ startOpponent }) =>
        startOpponent(host.controller, side, strength),
      );
      onCleanup(() => void started.then((stop) => stop()));
    },
  );
}

function opponentField(host: VersusHost, side: Side): HTMLElement {
  const { controller, labels, formatNumber } = host;
  const seen = () => controller.view.players[side];
  // A replay does not say how strong its bot was, and that of `autoplay` is another.
  const hasStrength = () =>
    playerOf(host, side) === 'bot' &&
    controller.shown.options === controller.session.options &&
    !controller.bot;
  const picture = memo(() => pictureOf(seen()));
  const { element } = createCanvas(
    (frame) => {
      picture();
      paintView(frame, untracked(seen));
    },
    {
      role: 'img',
      'aria-label': () => labels().field(seen().board.length, rulesOf(seen()).rows, undefined),
    },
  );
  return h(
    'section',
    { class: 'panel opponent', part: 'panel opponent', hidden: () => host.hides('opponent') },
    h('h2', { class: 'name', part: 'panel-title' }, () => nameOf(host, side)),
    h(
      'p',
      { class: 'note', part: 'strength', hidden: () => !hasStrength() },
      () => `${labels().strength} ${formatNumber(strengthOf(host))}`,
    ),
    element,
  );
}

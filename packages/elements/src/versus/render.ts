// The player's side as in a game alone, with the bot's field beside it.
import { untracked } from '@preact/signals-core';
import { rulesOf, type GameEvent } from '@recreo/tetris';
import type { engine, MatchEvent } from '@recreo/tetris/versus';
import { createCanvas, h, memo, onCleanup, watch, type Host } from '../authoring';
import { paintView, pictureOf } from '../tetris/drawing';
import type { TetrisLabels } from '../tetris/labels';
import { counts, renderSeat } from '../tetris/render';
import type { Seat, SeatConfig } from '../tetris/seat';

/** The text of a match. */
export interface VersusLabels extends TetrisLabels {
  readonly opponent: string;
  readonly strength?: string;
  /** Takes the place of `outcomes.won` in a replay, which may be someone else's. */
  readonly playerWins?: string;
  readonly sent: string;
  readonly rowsSent: (rows: number) => string;
  /** The heading of a match that is over, by its status. */
  readonly outcomes: Readonly<Record<'won' | 'lost' | 'ended', string>>;
}

/** The settings of `mount` and of the element. */
export interface VersusConfig extends SeatConfig<typeof engine, VersusLabels> {
  /** How well the bot plays, from 1 to 10: 4 by default. */
  readonly strength?: number;
}

type VersusHost = Host<typeof engine, VersusConfig>;

const strengthOf = ({ config }: VersusHost) => config().strength ?? 4;

const isOwn = (event: MatchEvent): event is MatchEvent & GameEvent =>
  event.type === 'gameOver' || (event.type !== 'attacked' && event.player === 0);

export function renderMatch(host: VersusHost): Node[] {
  const { controller, labels, formatNumber } = host;
  const own = () => controller.view.players[0];
  const seat: Seat = {
    ...host,
    view: own,
    play: ({ type }) => controller.dispatch({ type, player: 0 }),
    onChange: (listener) =>
      host.onChange(({ cause, events }) => listener({ cause, events: events.filter(isOwn) })),
    verdict() {
      const { status } = controller.view;
      const outcomes = { ...labels().outcomes, playing: '' };
      if (controller.replay) outcomes.won = labels().playerWins;
      return [outcomes[status], labels().rowsSent(own().sent)];
    },
  };
  driveOpponent(host);
  const sent = counts(seat, { sent: [() => labels().sent, () => formatNumber(own().sent)] });
  return renderSeat(seat, sent, opponentField(host));
}

function driveOpponent(host: VersusHost): void {
  watch(
    () => strengthOf(host),
    (strength) => {
      const started = import('./worker-opponent').then(({ startOpponent }) =>
        startOpponent(host.controller, strength),
      );
      onCleanup(() => void started.then((stop) => stop()));
    },
  );
}

function opponentField(host: VersusHost): HTMLElement {
  const { controller, labels, formatNumber } = host;
  const seen = () => controller.view.players[1];
  // A replay does not say how strong its bot was, and that of `autoplay` is another.
  const isOwnMatch = () =>
    controller.shown.options === controller.session.options && !controller.bot;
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
    h('h2', { part: 'panel-title' }, () => labels().opponent),
    h(
      'p',
      { class: 'note', part: 'strength', hidden: () => !isOwnMatch() },
      () => `${labels().strength} ${formatNumber(strengthOf(host))}`,
    ),
    element,
  );
}

// The player's side as in a game alone, with the bot's field in small beside it.
import { untracked } from '@preact/signals-core';
import { randomSeed } from '@recreo/core';
import { rulesOf, type GameEvent } from '@recreo/tetris';
import { actions, view, type engine, type MatchEvent } from '@recreo/tetris/versus';
import { createCanvas, h, memo, onCleanup, stats, watch, type Host } from '../authoring';
import { paintView, pictureOf } from '../tetris/drawing';
import type { TetrisLabels } from '../tetris/labels';
import { renderSeat } from '../tetris/render';
import type { Seat, SeatConfig } from '../tetris/seat';
import type { Bot } from '../types';

/** The text of a match. */
export interface VersusLabels extends TetrisLabels {
  readonly opponent: string;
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

const isOwn = (event: MatchEvent): event is MatchEvent & GameEvent =>
  event.type === 'gameOver' || (event.type !== 'attacked' && event.player === 0);

export function renderMatch(host: VersusHost): Node[] {
  const { controller, labels } = host;
  const own = () => controller.view.players[0];
  const seat: Seat = {
    ...host,
    view: own,
    play: ({ type }) => controller.dispatch({ type, player: 0 }),
    onChange: (listener) =>
      host.onChange(({ cause, events }) => listener({ cause, events: events.filter(isOwn) })),
    verdict() {
      const { status } = controller.view;
      return [status === 'playing' ? '' : labels().outcomes[status], labels().rowsSent(own().sent)];
    },
  };
  driveOpponent(host);
  const sent = stats({ sent: [() => labels().sent, () => own().sent] });
  return renderSeat(seat, opponentField(host), h('div', { class: 'panel counts' }, sent));
}

function driveOpponent({ controller, config }: VersusHost): void {
  watch(
    () => config().strength ?? 4,
    (strength) => {
      let choose: ReturnType<Bot<typeof engine>> | undefined;
      void import('./opponent').then(({ opponent }) => {
        choose = opponent(1, strength)({ seed: randomSeed() });
      });
      const stop = controller.beforeTick(() => {
        // The bot of `autoplay` plays both sides.
        if (!choose || controller.bot) return;
        const { state } = controller.session;
        const moves = [choose(view(state), actions(state))].flat();
        for (const move of moves) if (move.type !== 'tick') controller.dispatch(move);
      });
      onCleanup(stop);
    },
  );
}

function opponentField({ controller, labels }: VersusHost): HTMLElement {
  const seen = () => controller.view.players[1];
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
    { class: 'panel opponent' },
    h('h2', {}, () => labels().opponent),
    element,
  );
}

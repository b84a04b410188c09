// Who plays each side of a match, and that side as the parts of a Tetris screen know it.
import type { GameEvent } from '@recreo/tetris';
import type { MatchEvent, Side } from '@recreo/tetris/versus';
import type { Seat } from '../tetris/seat';
import type { VersusHost } from './config';

export const SIDES = [0, 1] as const;

export const otherOf = (side: Side): Side => (side === 0 ? 1 : 0);

export function playerOf({ config, controller }: VersusHost, side: Side) {
  const { room, players } = config();
  if (room && controller.remote?.seat !== side) return 'remote';
  return players?.[side] ?? (room || side === 0 ? 'person' : 'bot');
}

export function nameOf(host: VersusHost, side: Side): string {
  const given = host.controller.remote?.room.players[side]!.name;
  const { opponent, player } = host.labels();
  return given || (playerOf(host, side) === 'bot' ? opponent : player(side + 1));
}

export const strengthOf = ({ config }: VersusHost): number => config().strength ?? 4;

/** `isAlone` is for the only person here, to whom the verdict speaks. */
export function seatOf(host: VersusHost, side: Side, isAlone: boolean): Seat {
  const { controller, labels } = host;
  const view = () => controller.view.players[side];

  /** The end is told once, and as this side's. */
  function ownEvents(events: readonly MatchEvent[]): GameEvent[] {
    return events.flatMap((event): GameEvent[] => {
      if (event.type !== 'gameOver')
        return event.type !== 'attacked' && event.player === side ? [event] : [];
      const hasLost = isAlone && event.winner === otherOf(side);
      return isAlone || side === 0 ? [{ type: 'gameOver', status: hasLost ? 'lost' : 'won' }] : [];
    });
  }

  function heading(): string {
    const { winner } = controller.view;
    const { outcomes, playerWins } = labels();
    if (winner === null) return outcomes.ended;
    if (isAlone && winner === side) return controller.replay ? playerWins : outcomes.won;
    const isBot = isAlone && playerOf(host, winner) === 'bot';
    return isBot ? outcomes.lost : labels().winner(nameOf(host, winner));
  }

  const sent = () =>
    controller.view.players[isAlone ? side : (controller.view.winner ?? side)].sent;
  return {
    ...host,
    isRemote: playerOf(host, side) === 'remote',
    view,
    play: ({ type }) => controller.dispatch({ type, player: side }),
    onChange: (listener) =>
      host.onChange(({ cause, events }) => listener({ cause, events: ownEvents(events) })),
    verdict: () => [heading(), labels().rowsSent(sent())],
  };
}

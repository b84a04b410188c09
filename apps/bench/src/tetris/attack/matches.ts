import { createPlayer, player, type PlayerOptions } from '@recreo/tetris/solver';
import { forSide, initialize, status, step, view, type Side } from '@recreo/tetris/versus';

/** The ticks that pass after both players have placed a piece, or made a move. */
const TICKS = { piece: 30, move: 4 };

/** How many matches a bot wins against `player`, changing sides after each. */
export function playMatches(
  options: PlayerOptions,
  matches: number,
  pace: keyof typeof TICKS,
): number {
  const challenger = createPlayer(options);
  let wins = 0;
  for (let i = 0; i < matches; i++) {
    const side = (i % 2) as Side;
    const turns = ([0, 1] as const).map((seat) => ({
      seat,
      choose: forSide(seat === side ? challenger : player, seat)({ seed: `bot ${i}` }),
    }));
    let match = initialize({ seed: `match ${i}` });
    while (status(match) === 'playing') {
      for (const { seat, choose } of turns) {
        const { board } = match.players[seat].game;
        do match = [choose(view(match), [])].flat().reduce(step, match);
        while (
          pace === 'piece' &&
          status(match) === 'playing' &&
          match.players[seat].game.board === board
        );
      }
      match = step(match, { type: 'tick', count: TICKS[pace] });
    }
    if (view(match).winner === side) wins++;
  }
  return wins;
}

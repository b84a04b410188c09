import { initialize, status, transition, view } from '@recreo/tetris';
import { createPlayer, type PlayerOptions } from '@recreo/tetris/solver';
import { cpuSecondsSince } from '../../harness/system';

/** Lets a bot play guideline games with no opponent and no time passing. */
export function playAlone(options: PlayerOptions, games: number, piecesEach: number) {
  const total = { pieces: 0, rows: 0, survived: 0, tees: 0, spins: 0, highest: 0 };
  const bot = createPlayer(options);
  const started = process.cpuUsage();
  for (let game = 1; game <= games; game++) {
    const choose = bot({ seed: `bot ${game}` });
    let state = initialize({ seed: `attack ${game}`, rules: 'guideline' });
    const last = total.pieces + piecesEach;
    while (status(state) === 'playing' && total.pieces < last) {
      for (const action of [choose(view(state), [])].flat()) {
        const next = transition(state, action);
        state = next.state;
        const locked = next.events.find((event) => event.type === 'locked');
        const cleared = next.events.find((event) => event.type === 'cleared');
        if (locked) total.pieces++;
        if (locked?.piece === 'T') total.tees++;
        if (cleared && locked?.spin !== 'none') total.spins++;
        total.rows += cleared?.attack ?? 0;
        total.highest = Math.max(total.highest, state.board.length);
      }
    }
    if (status(state) === 'playing') total.survived++;
  }
  return {
    ...total,
    rowsAPiece: total.rows / total.pieces,
    spinShare: (100 * total.spins) / total.tees,
    millisecondsAPiece: (1000 * cpuSecondsSince(started)) / total.pieces,
  };
}

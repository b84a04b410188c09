import { figure, target, type Benchmark } from '../../harness/benchmark';
import { playAlone } from './alone';
import { playMatches } from './matches';

const rowsSent: Benchmark = {
  name: 'attack',
  about:
    'the rows that the attacking bot sends in 20 games of 500 pieces, by the events of `transition`',
  slow: true,
  run() {
    const games = playAlone({ style: 'attack' }, 20, 500);
    target('Rows a piece', games.rowsAPiece, '', { atLeast: 0.8 });
    target('Games without a top-out', games.survived, 'of 20', { atLeast: 20 });
    target('Time a piece', games.millisecondsAPiece, 'ms', { under: 20 });
    figure('T pieces that spin and clear', games.spinShare, '%');
    figure('Highest stack', games.highest, 'rows');
    figure('Rows a piece of the scoring style', playAlone({}, 20, 500).rowsAPiece);
  },
};

const strengths: Benchmark = {
  name: 'attack-strengths',
  about: 'each strength up to the default, in 4 games of 500 pieces',
  slow: true,
  run() {
    for (let strength = 1; strength <= 8; strength++) {
      const games = playAlone({ style: 'attack', strength }, 4, 500);
      figure(`Strength ${strength}: rows a piece`, games.rowsAPiece);
      figure('  pieces a game', games.pieces / 4);
      figure('  time a piece', games.millisecondsAPiece, 'ms');
    }
  },
};

const wins: Benchmark = {
  name: 'attack-matches',
  about: 'the attacking bot against the scoring one, 100 matches at each of two equal paces',
  slow: true,
  run() {
    const play = (pace: 'piece' | 'move') => playMatches({ style: 'attack' }, 100, pace);
    target('Two pieces a second each', play('piece'), 'wins', { atLeast: 90 });
    target('Fifteen moves a second each', play('move'), 'wins', { atLeast: 90 });
  },
};

export const attackBenchmarks: readonly Benchmark[] = [rowsSent, strengths, wins];

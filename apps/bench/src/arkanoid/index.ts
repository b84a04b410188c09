import { debianBonuses, debianPlay, debianSets, debianWins } from './debian';
import { memory } from './memory';
import { ticks } from './ticks';
import { wins } from './wins';

export const benchmarks = [ticks, memory, wins, debianSets, debianPlay, debianWins, debianBonuses];

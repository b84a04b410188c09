// Every engine, by the id that its saves and replays carry.
import { engine as arkanoid } from '@recreo/arkanoid';
import { engine as life } from '@recreo/life';
import { engine as minesweeper } from '@recreo/minesweeper';
import { engine as samegame } from '@recreo/samegame';
import { engine as tetris } from '@recreo/tetris';
import { engine as research } from '@recreo/tetris/research';
import { engine as versus } from '@recreo/tetris/versus';

export const ENGINES = Object.fromEntries(
  [samegame, tetris, versus, research, minesweeper, arkanoid, life].map((engine) => [
    engine.id,
    engine,
  ]),
);

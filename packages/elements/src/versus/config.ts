import { integerIn, listOf, oneOf } from '@recreo/core/authoring';
import type { AnyMove } from '@recreo/tetris';
import type { engine, Pair } from '@recreo/tetris/versus';
import type { Config, Host } from '../authoring';
import { LABELS as TETRIS_LABELS, type TetrisLabels } from '../tetris/labels';
import * as seat from '../tetris/seat';

/** The text of a match. */
export interface VersusLabels extends TetrisLabels {
  /** The bot's name. */
  readonly opponent: string;
  /** The name of a person who has given none, from 1 or 2. */
  readonly player?: (number: number) => string;
  readonly strength?: string;
  /** Takes the place of `outcomes.won` in a replay, which may be someone else's. */
  readonly playerWins?: string;
  /** The heading where that is not the bot or the only person here. */
  readonly winner?: (name: string) => string;
  readonly sent: string;
  readonly rowsSent: (rows: number) => string;
  /** The heading of a match that is over, by how it went for the person. */
  readonly outcomes: Readonly<Record<'won' | 'lost' | 'ended', string>>;
}

export const LABELS: Required<VersusLabels> = {
  ...TETRIS_LABELS,
  opponent: 'Bot',
  player: (number) => `Player ${number}`,
  strength: 'Strength',
  playerWins: 'The player wins',
  winner: (name) => `${name} wins`,
  sent: 'Sent',
  rowsSent: (rows) => `${rows} ${rows === 1 ? 'row' : 'rows'} sent`,
  outcomes: { won: 'You win!', lost: 'The bot wins', ended: 'A draw' },
};

/** What the keys of a match do. With two people at the keyboard, a move is `p1.left` or `p2.left`. */
export type VersusCommand = seat.TetrisCommand | `p${1 | 2}.${AnyMove['type']}`;

export const KEYS = {
  ...seat.KEYS,
  'p1.left': ['a'],
  'p1.right': ['d'],
  'p1.softDrop': ['s'],
  'p1.hardDrop': ['w'],
  'p1.rotateCcw': ['f'],
  'p1.rotateCw': ['g'],
  'p1.rotate180': ['t'],
  'p1.hold': ['c'],
  'p2.left': ['ArrowLeft'],
  'p2.right': ['ArrowRight'],
  'p2.softDrop': ['ArrowDown'],
  'p2.hardDrop': ['ArrowUp'],
  'p2.rotateCcw': [','],
  'p2.rotateCw': ['.'],
  'p2.rotate180': ['l'],
  'p2.hold': ['m'],
} as const;

/** The settings of `mount` and of the element. */
export interface VersusConfig
  extends Config<typeof engine, VersusLabels, VersusCommand>, Pick<seat.TetrisConfig, 'keyRepeat'> {
  /**
   * Who plays each side: a person and the bot by default. In a `room`, the other side is remote,
   * and this one is a person unless this says otherwise.
   */
  readonly players?: Pair<'person' | 'bot'> | undefined;
  /** How well the bot plays, from 1 to 10: 4 by default. */
  readonly strength?: number;
}

export const SETTINGS = {
  ...seat.SETTINGS,
  players: listOf(oneOf(['person', 'bot']), 2, 2),
  strength: integerIn(1, 10),
};

export type VersusHost = Host<typeof engine, VersusConfig>;

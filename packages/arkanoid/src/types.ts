import type { Position, RandomState, Seed, Tick } from '@recreo/core';

/** `classic` has two levels and one ball. `arcade` has twelve, three lives and capsules. */
export type Rules = 'classic' | 'arcade';

/** The colours that have a name, and with it a score. */
export type ColorName =
  'white' | 'orange' | 'cyan' | 'green' | 'red' | 'blue' | 'pink' | 'yellow' | 'silver' | 'gold';

/** A named colour, or any other as `#rrggbb`. */
export type Color = ColorName | `#${string}`;

/** The seven power-ups of the presets. A type that has a `Name` takes others through it. */
export type CapsuleKind = 'slow' | 'enlarge' | 'catch' | 'split' | 'laser' | 'exit' | 'life';

/** What a brick does besides breaking. */
export type BrickKind = 'explosive' | 'regenerating' | 'growing';

/** What a power-up does. The first ten happen once, and the rest hold while it is in force. */
export interface Effects {
  /** Added to the score, which stops at 0. */
  readonly points?: number;
  /** Added to the lives. It never takes the last. */
  readonly lives?: number;
  /** So many new balls leave the paddle. */
  readonly balls?: number;
  /** The first ball splits until there are so many. */
  readonly split?: number;
  /** Multiplies the balls' speed, down to `slowSpeed`. Returns then speed them up as ever. */
  readonly slowDown?: number;
  /** Added to the paddle's `size`. */
  readonly resize?: number;
  /** Ticks added to each power-up in force that has `ticks`. */
  readonly time?: number;
  /** Opens the exit. */
  readonly exit?: boolean;
  /** Takes every falling capsule. Each that is not harmful acts so many times. */
  readonly collect?: number;
  /** One of these power-ups acts, each as likely. */
  readonly random?: readonly string[];

  /** A factor on the paddle's width. */
  readonly paddleWidth?: number;
  /** A factor on the balls' speed, and on its limits. */
  readonly ballSpeed?: number;
  /** The paddle holds the balls that it touches. */
  readonly catch?: boolean;
  /** `fire` shoots. */
  readonly laser?: boolean;
  /** The paddle does not move. */
  readonly frozen?: boolean;
  /** Balls and capsules pass through the paddle, unless it has moved in the last 12 ticks. */
  readonly ghost?: boolean;
  /** Balls bounce off the bottom. */
  readonly floor?: boolean;
  /** A ball breaks any brick that is not `solid`, and flies on. */
  readonly through?: boolean;
  /** A breakable brick that a ball touches breaks as an explosive one. */
  readonly explosive?: boolean;
  /** The chance that a ball bounces off a brick and does nothing to it. */
  readonly weak?: number;
  /** Balls leave walls and bricks at a random angle. */
  readonly chaos?: boolean;
  /** The bricks are not to be drawn. The view still has them. */
  readonly darkness?: boolean;
  /** These capsules drift towards the paddle. Those with `time` or `random` never do. */
  readonly magnet?: 'helpful' | 'harmful';
  /** A brick with no capsule of its own drops this one. */
  readonly drops?: string;
}

/** What a capsule or a brick gives. */
export interface PowerUp {
  /** Up to three characters to write on its capsule. */
  readonly letter?: string;
  readonly color?: Color;
  /** How long it is in force. Without this, until the life or the level ends. */
  readonly ticks?: number;
  /** Whether a second one adds its `ticks` to those left. Otherwise it starts them again. */
  readonly cumulative?: boolean;
  /** It ends any other power-up of this group. */
  readonly group?: string;
  readonly effects: Effects;
}

/** A power-up in force. */
export interface ActivePowerUp<Name extends string = CapsuleKind> {
  readonly kind: CapsuleKind | Name;
  /** The value of `ticks` at which it ends, or `null` if it has no `ticks`. */
  readonly until: number | null;
}

/** A capsule that belongs to a cell. The next brick to break there drops it, in place of its own. */
export interface Bonus extends Position {
  /** The name of a power-up. A game plays it only if it has power-ups of its own, and this one. */
  readonly capsule: string;
}

/** How many cells there are for bricks. */
export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** Of 100 bricks that could drop a random capsule, how many drop each kind. One left out is 0. */
export type CapsuleOdds = Readonly<Partial<Record<CapsuleKind, number>>>;

/** All that a variant can change. Lengths are in pixels, and speeds in pixels a tick. */
export interface RuleSet extends GridSize {
  readonly lives: number;
  readonly paddleWidth: number;
  readonly paddleSpeed: number;
  readonly serveSpeed: number;
  /** What a ball gains each time that the paddle returns it. */
  readonly speedUp: number;
  readonly topSpeed: number;
  /** The effect `slowDown` stops here, or at `serveSpeed` if that is less. */
  readonly slowSpeed: number;
  /** With `null` there are no capsules, not even those that a level's bricks hold. */
  readonly capsules: CapsuleOdds | Readonly<Record<string, number>> | null;
  /** While so many capsules are falling, a brick drops none. */
  readonly maxCapsules?: number;
  /** The power-ups by name. A variant's join the preset's, and replace those of the same name. */
  readonly powerUps?: Readonly<Record<string, PowerUp>>;
}

/** Changes to a preset. Each field that is given replaces the preset's, but for `powerUps`. */
export type Variant = Partial<RuleSet>;

/** What names a rule set. A state does, and so does a view. */
export type RuleChoice = Pick<Scene, 'rules' | 'variant'>;

/** The measures that drawing a view takes, in pixels. The grid starts at the top left corner. */
export interface Field extends GridSize {
  readonly width: number;
  readonly height: number;
  readonly brickWidth: number;
  readonly brickHeight: number;
  readonly ballRadius: number;
  readonly paddleTop: number;
  readonly paddleHeight: number;
  readonly capsuleWidth: number;
  readonly capsuleHeight: number;
}

/** A brick, in a level or in play. */
export interface Brick<Name extends string = CapsuleKind> extends Position {
  readonly color: Color;
  /** The hits that it takes to break, or `null` if it never does. */
  readonly hits: number | null;
  /** What it drops under the arcade rules. A brick without one may drop a random capsule. */
  readonly capsule?: CapsuleKind | Name;
  /** The power-up that acts as it breaks, under any rules. */
  readonly powerUp?: CapsuleKind | Name;
  /** It never breaks, and not even a ball with the effect `through` breaks it. */
  readonly solid?: boolean;
  /** A plain brick has none. */
  readonly kind?: BrickKind;
  /** What breaking it scores, in place of its colour's points. */
  readonly points?: number;
  /** In play: the value of `ticks` at which an explosion beside it will break it. */
  readonly explodesAt?: number;
  /** In play: the value of `ticks` at which it will gain a hit, unless it is touched first. */
  readonly regeneratesAt?: number;
}

/** A wall of bricks to clear. */
export interface Level<Name extends string = CapsuleKind> {
  readonly name: string;
  readonly author?: string;
  readonly bricks: readonly Brick<Name>[];
  readonly bonuses?: readonly Bonus[];
}

/** Something in a level file that will not play as its author may expect. */
export interface Warning {
  /** The first three and `stray-bonuses` are never given, since all those are kept. */
  readonly code:
    | 'regenerating-bricks'
    | 'explosive-bricks'
    | 'growing-bricks'
    | 'unknown-bricks'
    | 'unknown-keys'
    | 'other-bonuses'
    | 'stray-bonuses'
    | 'long-rows'
    | 'sealed-bricks'
    | 'nothing-to-break';
  /** For people. It counts levels from 1. */
  readonly message: string;
  /** The indexes of the levels that it is about. */
  readonly levels: readonly number[];
}

/** What a level file holds. */
export interface LevelSet<Name extends string = CapsuleKind> {
  readonly levels: readonly Level<Name>[];
  /** The variant that the levels were made for, to give to `initialize` with them. */
  readonly variant?: Variant;
  /** At most one of each code. */
  readonly warnings: readonly Warning[];
}

/** How a game starts. */
export interface Options<Name extends string = CapsuleKind> {
  /** Decides the serves, the capsules and the nudges. */
  readonly seed: Seed;
  /** `classic` by default. */
  readonly rules?: Rules;
  /** Changes to the preset that `rules` names. */
  readonly variant?: Variant & { readonly powerUps?: Readonly<Partial<Record<Name, PowerUp>>> };
  /** The built-in ones by default. Levels with nothing to break are passed over. */
  readonly levels?: readonly Level<CapsuleKind | NoInfer<Name>>[];
  /** The index in `levels` to start from: 0 by default. */
  readonly level?: number;
}

/** A place in the field, in pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A ball, placed by its centre. */
export interface Ball extends Point {
  /** Pixels a tick, to the right. A held ball has the velocity that it will leave with. */
  readonly vx: number;
  /** Pixels a tick, downwards. */
  readonly vy: number;
  /** Whether it rides on the paddle. */
  readonly held: boolean;
  /** Counts its bounces towards a nudge. The paddle or a breakable brick sets it to 0. */
  readonly idleBounces: number;
}

/** The paddle and its controls. */
export interface Paddle {
  /** Its centre. */
  readonly x: number;
  readonly width: number;
  /** The direction held by `move`. */
  readonly direction: -1 | 0 | 1;
  /** Where `aim` sent it, or `null` if `move` came later. */
  readonly target: number | null;
  /** Which of these three power-ups is in force. Under the presets, each ends the others. */
  readonly power: 'enlarge' | 'catch' | 'laser' | null;
  /** With power-ups of its own: the quarters of `paddleWidth` that it has gained, from -2 to 6. */
  readonly size?: number;
  /** With power-ups of its own: the value of `ticks` at which it last moved. */
  readonly movedAt?: number;
}

/** A falling capsule, placed by its centre. */
export interface Capsule<Name extends string = CapsuleKind> extends Point {
  readonly kind: CapsuleKind | Name;
}

/** What the state and the view have in common. */
export interface Scene<Name extends string = CapsuleKind> {
  readonly rules: Rules;
  readonly variant?: Variant;
  readonly status: 'playing' | 'won' | 'lost';
  /** The level in play, counted from 0 among those with something to break. */
  readonly level: number;
  readonly score: number;
  /** The one in play included. */
  readonly lives: number;
  /** The time played. */
  readonly ticks: number;
  /** How many more bricks must break to clear the level. Sealed ones do not count. */
  readonly bricksLeft: number;
  readonly paddle: Paddle;
  readonly balls: readonly Ball[];
  /** The ticks until a held ball leaves by itself. `null` if none is held, or for the first serve. */
  readonly countdown: number | null;
  readonly capsules: readonly Capsule<Name>[];
  /** The tips of the laser shots, oldest first. */
  readonly shots: readonly Point[];
  /** Whether reaching the right wall with the paddle clears the level. */
  readonly exitOpen: boolean;
  /** With power-ups of its own: those in force, oldest first. Else see `paddle.power`. */
  readonly active?: readonly ActivePowerUp<Name>[];
  /** With power-ups of its own: the bonuses that the level has yet to drop. */
  readonly bonuses?: readonly Bonus[];
}

/** A game at one moment. */
export interface State<Name extends string = CapsuleKind> extends Scene<Name> {
  /** The playable ones among the levels given, or `null` for the built-in levels. */
  readonly levels: readonly Level<Name>[] | null;
  /** The cell at `row * columns + column` holds its brick, with the hits that it has left. */
  readonly grid: readonly (Brick<Name> | null)[];
  /** The earliest `explodesAt` or `regeneratesAt` in the grid, if there is one. */
  readonly nextTimer?: number | null;
  readonly random: RandomState;
}

/** What a player sees: everything but the generator and the levels to come. */
export interface View<Name extends string = CapsuleKind> extends Scene<Name> {
  /** The measures of a variant's field. Without a variant, they are those of `FIELD`. */
  readonly field?: Field;
  readonly levelName: string;
  readonly levelCount: number;
  /** Whether the levels are the built-in ones. */
  readonly builtIn: boolean;
  /** The bricks that stand, in reading order. It is the same frozen list until one changes. */
  readonly bricks: readonly Brick<Name>[];
}

/** Steers the paddle by key or by pointer, presses its button, or lets time pass. */
export type Action =
  | { readonly type: 'move'; readonly direction: -1 | 0 | 1 }
  | { readonly type: 'aim'; readonly x: number }
  | { readonly type: 'fire' }
  | Tick;

/** What takes hits off a brick. An explosion takes them all. */
export type HitCause = 'ball' | 'laser' | 'explosion';

/** What happened, in order. `x` and `y` are where the ball was. */
export type GameEvent<Name extends string = CapsuleKind> =
  | {
      readonly type: 'served' | 'paddleHit' | 'wallHit' | 'nudged' | 'ballLost';
      readonly x: number;
      readonly y: number;
    }
  | {
      readonly type: 'brickHit';
      /** The brick as it was before. */
      readonly brick: Brick<Name>;
      readonly by: HitCause;
      readonly destroyed: boolean;
      readonly points: number;
    }
  | {
      readonly type: 'brickRegenerated' | 'brickGrew';
      /** The brick as it is now. One that grew follows the `brickHit` of the one that it came from. */
      readonly brick: Brick<Name>;
    }
  | {
      readonly type: 'capsuleDropped' | 'capsuleCaught' | 'powerUpGained' | 'powerUpExpired';
      readonly kind: CapsuleKind | Name;
    }
  | { readonly type: 'laserFired' }
  | { readonly type: 'lifeLost'; readonly lives: number }
  | { readonly type: 'levelCleared' | 'levelStarted'; readonly level: number }
  | { readonly type: 'gameOver'; readonly status: 'won' | 'lost' };

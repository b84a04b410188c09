import { GameError, type Json } from '@recreo/core';
import {
  checkBoolean,
  checkCount,
  checkRandomState,
  checkString,
  integerIn,
  listOf,
  oneOf,
  openSave,
  orNull,
  recordOf,
  unchecked,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { BUFFER_ROWS, checkBoard, fitsAt, MAX_COLUMNS, MAX_ROWS, ROWS } from './board';
import { checkQueue } from './deal';
import { draftOf } from './draft';
import { rowTime, timeLeft } from './gravity';
import { RANDOMIZERS, RULES } from './initialize';
import { MAX_KICKS, upgrade } from './kicks';
import { CEILING } from './movement';
import { PIECES, shapeOf } from './pieces';
import { checkVariant, outcome, resolveRules } from './rules';
import type { ActivePiece, Options, RuleSet, State } from './types';

/** The game's name in saves and replays. */
export const id = 'tetris';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 2;

/** Version 2 has a variant, which a reader of version 1 would drop without a word. */
const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** By version: taller than any stack, and the last kick that a turn can take. */
const LIMITS = [
  { height: ROWS + BUFFER_ROWS, kick: 4 },
  { height: 200, kick: MAX_KICKS - 1 },
];

/** Far above any game's, and low enough that their product is exact. */
const MAX_LEVEL = 10_000_000;
const MAX_COMBO = 1_000_000;

/** The state as JSON, for `deserialize`. It shows the pieces to come, so keep it from players. */
export function serialize(state: State): Json {
  return writeSave({ ...FORMAT, version: state.variant ? 2 : 1 }, draftOf(state));
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  return openSave(FORMAT, data, (fields, version, playedUnder) => {
    const { variant, ...saved } = stateCheck(version)('state', fields);
    const state = draftOf(saved);
    if (version > 1)
      state.variant = checkVariant(upgrade({ variant } as Options, playedUnder).variant);
    else demand(variant === undefined, 'A save of version 1 cannot have a variant.');
    const rules = resolveRules(state);
    state.board = checkBoard(saved.board, rules.columns, LIMITS[version - 1]!.height);
    checkPieces(rules, state);
    demand(timeLeft(rules, state) >= 0, 'The game has lasted longer than its goal.');
    if (state.active) checkActive(rules, state, state.active);
    return state;
  });
}

function stateCheck(version: number) {
  const { height, kick } = LIMITS[version - 1]!;
  const row = integerIn(CEILING, MAX_ROWS - 1);
  const active = recordOf({
    piece: oneOf(PIECES),
    rotation: oneOf([0, 1, 2, 3]),
    row,
    column: integerIn(-2, MAX_COLUMNS - 1),
    fall: checkCount,
    rested: checkCount,
    restarts: checkCount,
    lowest: row,
    kick: orNull(integerIn(version > 1 ? -kick : 0, kick)),
  });
  return recordOf({
    rules: oneOf(RULES),
    variant: unchecked,
    randomizer: oneOf(RANDOMIZERS),
    board: listOf(checkString, 0, height),
    active: orNull(active),
    held: orNull(oneOf(PIECES)),
    hold: oneOf(['off', 'ready', 'used']),
    queue: checkString,
    bag: checkString,
    random: checkRandomState,
    // A variant's tables can take a score past the integers that are exact.
    score: version > 1 ? integerIn(0, Number.MAX_VALUE) : checkCount,
    level: integerIn(1, MAX_LEVEL),
    lines: checkCount,
    combo: integerIn(0, MAX_COMBO),
    backToBack: checkBoolean,
    ticks: checkCount,
  });
}

function checkPieces(rules: RuleSet, { randomizer, queue, bag, held, hold }: State): void {
  const previewFull = checkQueue(queue, 'invalid-argument').length >= rules.preview;
  demand(previewFull, 'The queue is shorter than the preview.');
  demand(/^[IOTSZJL]{0,6}$/.test(bag), 'The bag must be up to six pieces.');
  demand(randomizer !== 'bag' || new Set(bag).size === bag.length, 'The bag has a piece twice.');
  const holdAllowed = rules.hold ? hold !== 'off' : hold === 'off' && held === null;
  demand(holdAllowed, 'The hold does not agree with the rules.');
}

function checkActive(rules: RuleSet, state: State, active: ActivePiece): void {
  const { row, column, fall, rested, restarts, lowest } = active;
  const shape = shapeOf(active);
  const isClear = fitsAt(rules, state.board, shape, row, column);
  demand(isClear, 'The active piece overlaps the stack or a wall.');
  demand(lowest >= row + shape.bottom, 'The active piece is below its lowest row.');
  demand(lowest < rules.rows, "The active piece's lowest row is under the floor.");
  demand(fall < rowTime(rules, state.level), 'The active piece should have fallen already.');
  const delay = rules.lockDelay ?? Infinity;
  const allowed = rules.restarts ?? Infinity;
  demand(rested < delay, 'The piece has rested for longer than the lock delay.');
  demand(restarts <= allowed, 'The lock delay has been restarted more often than the rules allow.');
  demand(outcome(rules, state) === 'lost', 'A piece is in play after the goal was reached.');
}

/** Throws `fault` as that of a save, unless a condition holds. */
export function demand(holds: boolean, fault: string): void {
  if (!holds) throw new GameError('invalid-save', fault);
}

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
import { BUFFER_ROWS, checkBoard, fitsAt, isMadeOf, MAX_COLUMNS, MAX_ROWS, ROWS } from './board';
import { checkQueue, isOutOfPieces } from './deal';
import { draftOf } from './draft';
import { isOver, outcome } from './ending';
import { rowTime, timeLeft } from './gravity';
import { countersOf, RANDOMIZERS, RULES } from './initialize';
import { MAX_KICKS, upgrade } from './kicks';
import { CEILING } from './movement';
import { MAX_SIZE, shapeOf } from './pieces';
import { checkVariant, resolveRules, type GameRules } from './rules';
import type { ActivePiece, Options, Piece, State } from './types';

/** The game's name in saves and replays. */
export const id = 'tetris';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 2;

/** Version 2 has a variant, which a reader of version 1 would drop without a word. */
const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/**
 * More than any game reaches. A preset's level times its combo is exact, while a
 * variant's pieces may clear a line at every lock.
 */
const limitsOf = (version: number) =>
  version === 1
    ? { height: ROWS + BUFFER_ROWS, kick: 4, level: 10_000_000, combo: 1_000_000 }
    : { height: 200, kick: MAX_KICKS - 1, level: 1e15, combo: 1e15 };

/** The state as JSON, for `deserialize`. It shows the pieces to come, so keep it from players. */
export function serialize(state: State<string>): Json {
  return writeSave({ ...FORMAT, version: state.variant ? 2 : 1 }, draftOf(state));
}

/** Checks a save and gives its state. */
export function deserialize<Letter extends string = Piece>(data: unknown): State<NoInfer<Letter>>;
/** The same for the seven pieces. */
export function deserialize(data: unknown): State;
export function deserialize(data: unknown): State<string> {
  return openSave(FORMAT, data, (fields, version, playedUnder) => {
    const { variant, ...saved } = stateCheck(version)('state', fields);
    const state = draftOf(saved);
    if (version > 1)
      state.variant = checkVariant(upgrade({ variant } as Options, playedUnder).variant);
    else demand(variant === undefined, 'A save of version 1 cannot have a variant.');
    const rules = resolveRules(state);
    state.board = checkBoard(rules, saved.board, limitsOf(version).height);
    Object.assign(state, checkCounters(rules, fields));
    checkPieces(rules, state);
    demand(timeLeft(rules, state) >= 0, 'The game has lasted longer than its goal.');
    demand(isOver(state) || outcome(rules, state) === 'lost', 'The game goes on after its goal.');
    if (state.delay) checkDelay(rules, state, state.delay);
    if (state.active) checkActive(rules, state, state.active);
    return state;
  });
}

function stateCheck(version: number) {
  const { height, kick, level, combo } = limitsOf(version);
  const row = integerIn(CEILING, MAX_ROWS - 1);
  const active = recordOf({
    piece: checkString,
    rotation: oneOf([0, 1, 2, 3]),
    row,
    column: integerIn(1 - MAX_SIZE, MAX_COLUMNS - 1),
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
    held: orNull(checkString),
    hold: oneOf(['off', 'ready', 'used']),
    queue: checkString,
    bag: checkString,
    random: checkRandomState,
    // A variant's tables can take a score past the integers that are exact.
    score: version > 1 ? integerIn(0, Number.MAX_VALUE) : checkCount,
    level: integerIn(1, level),
    lines: checkCount,
    combo: integerIn(0, combo),
    backToBack: checkBoolean,
    ticks: checkCount,
  });
}

function checkCounters(rules: GameRules, fields: unknown) {
  const checks = Object.keys(countersOf(rules)).map((name) => [name, checkCount] as const);
  return recordOf(Object.fromEntries(checks))('state', fields);
}

function checkPieces(rules: GameRules, state: State<string>): void {
  const { letters, finiteQueue } = rules;
  const { randomizer, active, queue, bag, held, hold } = state;
  if (active) oneOf(letters)('state.active.piece', active.piece);
  orNull(oneOf(letters))('state.held', held);
  const previewFull = checkQueue(rules, queue, 'invalid-argument').length >= rules.preview;
  demand(previewFull || finiteQueue, 'The queue is shorter than the preview.');
  const most = finiteQueue ? 0 : letters.length - 1;
  demand(isMadeOf(letters, bag) && bag.length <= most, `The bag must be up to ${most} pieces.`);
  demand(randomizer !== 'bag' || new Set(bag).size === bag.length, 'The bag has a piece twice.');
  const holdAllowed = rules.hold ? hold !== 'off' : hold === 'off' && held === null;
  demand(holdAllowed, 'The hold does not agree with the rules.');
  const holdsLast = active !== null && hold === 'ready' && isOutOfPieces(rules, state);
  demand(!holdsLast, 'The last piece of a finite queue cannot be held.');
}

function checkDelay(rules: GameRules, state: State<string>, delay: number): void {
  demand(state.active === null, 'A piece is in play during a delay.');
  demand(delay <= rules.entryDelay + rules.clearDelay, 'The delay is longer than the rules allow.');
  demand(!isOutOfPieces(rules, state), 'The game waits for a piece, but has none left.');
}

function checkActive(rules: GameRules, state: State<string>, active: ActivePiece<string>): void {
  const { row, column, fall, rested, restarts, lowest } = active;
  const shape = shapeOf(rules, active);
  const isClear = fitsAt(rules, state.board, shape, row, column);
  demand(isClear, 'The active piece overlaps the stack or a wall.');
  demand(lowest >= row + shape.bottom, 'The active piece is below its lowest row.');
  demand(lowest < rules.rows, "The active piece's lowest row is under the floor.");
  demand(fall < rowTime(rules, state.level), 'The active piece should have fallen already.');
  const delay = rules.lockDelay ?? Infinity;
  const allowed = rules.restarts ?? Infinity;
  demand(rested < delay, 'The piece has rested for longer than the lock delay.');
  demand(restarts <= allowed, 'The lock delay has been restarted more often than the rules allow.');
}

/** Throws `fault` as that of a save, unless a condition holds. */
export function demand(holds: boolean, fault: string): void {
  if (!holds) throw new GameError('invalid-save', fault);
}

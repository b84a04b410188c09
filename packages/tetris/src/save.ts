import { GameError, type Json } from '@recreo/core';
import {
  integerSchema,
  randomStateSchema,
  readSave,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { checkBoard, COLUMNS, fits, MAX_HEIGHT, ROWS } from './board';
import { checkQueue } from './deal';
import { draftOf } from './draft';
import { id, rulesVersion } from './identity';
import { RANDOMIZERS, RULES } from './initialize';
import { PIECES, shapeOf } from './pieces';
import { rowTime, RULE_SETS } from './rules';
import type { ActivePiece, State } from './types';

const FORMAT: SaveFormat = { game: id, version: 1, rulesVersion };

/** Far above any game's, and low enough that their product is exact. */
const MAX_LEVEL = 10_000_000;
const MAX_COMBO = 1_000_000;

/** The state as JSON, for `deserialize`. It shows the pieces to come, so keep it from players. */
export function serialize(state: State): Json {
  return writeSave(FORMAT, draftOf(state));
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  return readSave(FORMAT, data, stateSchema(), (saved) => {
    const state = draftOf(saved);
    state.board = checkBoard(saved.board, MAX_HEIGHT);
    checkPieces(state);
    if (state.active) checkActive(state, state.active);
    return state;
  });
}

function stateSchema() {
  const row = integerSchema(ROWS - MAX_HEIGHT, ROWS - 1);
  const active = v.object({
    piece: v.picklist(PIECES),
    rotation: v.picklist([0, 1, 2, 3]),
    row,
    column: integerSchema(-2, COLUMNS - 1),
    fall: integerSchema(),
    rested: integerSchema(),
    restarts: integerSchema(),
    lowest: row,
    kick: v.nullable(integerSchema(0, 4)),
  });
  return v.object({
    rules: v.picklist(RULES),
    randomizer: v.picklist(RANDOMIZERS),
    board: v.array(v.string()),
    active: v.nullable(active),
    held: v.nullable(v.picklist(PIECES)),
    hold: v.picklist(['off', 'ready', 'used']),
    queue: v.string(),
    bag: v.pipe(v.string(), v.regex(/^[IOTSZJL]{0,6}$/)),
    random: randomStateSchema(),
    score: integerSchema(),
    level: integerSchema(1, MAX_LEVEL),
    lines: integerSchema(),
    combo: integerSchema(0, MAX_COMBO),
    backToBack: v.boolean(),
    ticks: integerSchema(),
  });
}

function checkPieces({ rules: name, randomizer, queue, bag, held, hold }: State): void {
  const rules = RULE_SETS[name];
  const previewFull = checkQueue(queue, 'invalid-argument').length >= rules.preview;
  demand(previewFull, 'The queue is shorter than the preview.');
  demand(randomizer !== 'bag' || new Set(bag).size === bag.length, 'The bag has a piece twice.');
  const holdAllowed = rules.hold ? hold !== 'off' : hold === 'off' && held === null;
  demand(holdAllowed, `The hold does not agree with the ${name} rules.`);
}

function checkActive({ rules: name, board, level }: State, active: ActivePiece): void {
  const rules = RULE_SETS[name];
  const { row, column, fall, rested, restarts, lowest } = active;
  const shape = shapeOf(active);
  demand(fits(board, shape, row, column), 'The active piece overlaps the stack or a wall.');
  demand(lowest >= row + shape.bottom, 'The active piece is below its lowest row.');
  demand(fall < rowTime(rules, level), 'Gravity is overdue.');
  demand(rested < rules.lockDelay && restarts <= rules.restarts, 'The lock delay is overdrawn.');
}

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new GameError('invalid-save', fault);
}

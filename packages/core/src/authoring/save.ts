import type * as v from 'valibot';
import { copyJson } from '../copy';
import type { Json } from '../engine';
import { GameError, show } from '../errors';
import { checkNumber, checkPresent, checkString, recordOf } from './fields';
import { checkShape, checkVersion } from './shape';

/** What a save says about itself. */
export interface SaveFormat {
  /** The engine's `id`. */
  readonly game: string;
  /** The version of the save's layout: the one to write, or the latest to read. */
  readonly version: number;
  readonly rulesVersion: number;
}

/** Wraps a copy of a state's data in the envelope that all saves share. */
export function writeSave({ game, version, rulesVersion }: SaveFormat, state: object): Json {
  return { game, version, rulesVersion, state: copyJson(state) as Json };
}

/**
 * Opens a save: checks its envelope, and lets `build` check its data and make the state, under
 * the rules that it was played by. A `GameError` from `build` means that the save is not valid.
 */
export function openSave<State>(
  format: SaveFormat,
  data: unknown,
  build: (saved: unknown, version: number, rulesVersion: number) => State,
): State {
  const { state, version, rulesVersion } = readEnvelope(format, data);
  return asSaveFault('saved state', () => build(state, version, rulesVersion));
}

/**
 * `openSave` for data that a valibot `schema` describes.
 *
 * @deprecated Use `openSave`, with `recordOf` and the other field checks.
 */
export function readSave<Schema extends v.GenericSchema, State>(
  format: SaveFormat,
  data: unknown,
  schema: Schema,
  build: (saved: v.InferOutput<Schema>, version: number) => State,
): State {
  const { state, version } = readEnvelope(format, data);
  const saved = checkShape(schema, state, 'invalid-save', 'saved state');
  return asSaveFault('saved state', () => build(saved, version));
}

function readEnvelope(format: SaveFormat, data: unknown) {
  const checkEnvelope = recordOf({
    game: checkString,
    version: checkNumber,
    rulesVersion: checkNumber,
    state: checkPresent,
  });
  const save = asSaveFault('save', () => checkEnvelope('save', data));
  if (save.game !== format.game) {
    const message = `This is a save of ${show(save.game)}, not of ${show(format.game)}.`;
    throw new GameError('invalid-save', message);
  }
  checkVersion(save.version, format.version, 'save format');
  checkVersion(save.rulesVersion, format.rulesVersion, 'rules');
  return save;
}

function asSaveFault<T>(noun: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('invalid-save', `The ${noun} is not valid. ${error.message}`);
  }
}

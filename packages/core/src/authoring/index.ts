/**
 * Parts for writing an engine: checks that throw well-worded errors, the envelope of a save,
 * readers of text and JSON, and a loader of inlined WebAssembly.
 *
 * @module @recreo/core/authoring
 */
export { copyJson, deepFreeze, type Writable } from '../copy';
export { show } from '../errors';
export { findDifference, isRecord, parseJson } from '../json';
export { checkSeed } from '../random';
export { clockOf, pushMerged, ticks } from '../ticks';
export { MAX_TEXT_LENGTH, readLines, toBytes, type Line } from '../text';
export {
  checkAction,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  checkPosition,
  checkSize,
  checkTickCount,
  clamp,
  mistake,
  unknownAction,
} from './checks';
export {
  checkCount,
  checkNumber,
  checkPresent,
  checkRandomState,
  checkString,
  fieldsOf,
  integerIn,
  listOf,
  numberIn,
  oneOf,
  orNull,
  recordOf,
  tableOf,
  unchecked,
  type Check,
} from './fields';
export { openSave, writeSave, type SaveFormat } from './save';
export { checkShape, checkVersion, integerSchema } from './shape';
export { compileWasm, type WasmInstance, type WasmMemory, type WasmProgram } from './wasm';

/* eslint-disable @typescript-eslint/no-deprecated -- released names stay */
export { readSave } from './save';
export { randomStateSchema } from './shape';

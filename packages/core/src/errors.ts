/** Why a call failed. Codes are stable; messages are for people and may be reworded. */
export type ErrorCode =
  /** An option is missing, unknown, or of the wrong type or range. */
  | 'invalid-options'
  /** An action is unknown or malformed. */
  | 'invalid-action'
  /** Another argument is malformed, such as a ragged board. */
  | 'invalid-argument'
  /** A position lies off the board. */
  | 'out-of-bounds'
  /** A size is past its documented limit. */
  | 'too-large'
  /** A file breaks its format. Text formats give the `line`. */
  | 'invalid-file'
  /** `deserialize` was given something that is not a sound save of its game. */
  | 'invalid-save'
  /** A replay is malformed, or belongs to another game. */
  | 'invalid-replay'
  /** Well formed, but of a version, rule or feature that this release does not have. */
  | 'unsupported'
  /** Well formed, but it has no answer, such as clues that no layout of mines fits. */
  | 'impossible'
  /** The answer would take more work or memory than was allowed. */
  | 'over-budget';

// Registered, so that the ESM and CommonJS builds, or two versions, know each other's errors.
const BRAND = /* @__PURE__ */ Symbol.for('recreo.GameError');

/** The one error that engines, parsers and solvers throw. */
export class GameError extends Error {
  override readonly name = 'GameError';
  /** Why the call failed. */
  readonly code: ErrorCode;
  /** The line at fault in a text file, counted from 1. The message starts with it too. */
  declare readonly line?: number;

  constructor(code: ErrorCode, message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.code = code;
    if (line !== undefined) this.line = line;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Makes `instanceof GameError` hold whichever copy of this package threw. */
  static override [Symbol.hasInstance](value: unknown): value is GameError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

const MAX_SHOWN = 40;

/** A value as an error message shows it: short, on one line, and safe for any input. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

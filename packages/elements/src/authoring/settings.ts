// The checks of what `mount`, `set` and an element's properties are given. Each keeps a copy, so that
// an object that is changed and set again counts as new.
import {
  checkOptions,
  checkString,
  isRecord,
  listOf,
  mistake,
  oneOf,
  tableOf,
  type Check,
} from '@recreo/core/authoring';
import type { Config } from './api';
import type { AnyDefinition } from './definition';
import { COMMON_LABELS, isLanguage } from './labels';

export const SWITCHES = ['autoplay', 'readonly', 'bare', 'sound', 'once'];

/** The parts that any game may have. */
const PARTS =
  'board caption controls button primary again stats stat stat-label stat-value card card-title';

const MOST_LISTED = 100;

const expecting =
  (expected: string, isValid: (value: unknown) => boolean): Check<unknown> =>
  (name, value) => {
    if (isValid(value)) return value;
    throw mistake('invalid-options', name, expected, value);
  };

const checkObject = expecting('an object', isRecord);

/** Any function. */
export const checkFunction = expecting('a function', (value) => typeof value === 'function');

/** The check of each of a game's settings, by its name. */
type Checks = Record<string, Check<unknown>>;

export function checksOf(definition: AnyDefinition): Checks {
  const { keys = {}, labels, parts = [], settings } = definition;
  const commands = [...Object.keys(keys), 'pause'];
  const checkParts = listOf(oneOf([...PARTS.split(' '), ...parts, ...commands]), 0, MOST_LISTED);
  const usual: Record<string, unknown> = { ...COMMON_LABELS, ...labels };

  /** A label that the game lacks is let through, so that one dictionary can serve several games. */
  function checkLabels(name: string, value: unknown): unknown {
    const given = Object.entries(checkObject(name, value) as object).filter(
      ([label, text]) => label in usual && text !== undefined,
    );
    for (const [label, text] of given) {
      const kind = typeof usual[label];
      if (typeof text !== kind)
        throw mistake('invalid-options', `${name}.${label}`, `of type ${kind}`, text);
    }
    return Object.fromEntries(given);
  }

  return {
    options: expecting('a JSON object, such as {"seed":7}', isRecord),
    ...Object.fromEntries(SWITCHES.map((name) => [name, (_: string, on: unknown) => !!on])),
    hide: (name, value) =>
      checkParts(name, typeof value === 'string' ? (value.match(/[^\s,]+/g) ?? []) : value),
    room: checkString,
    name: checkString,
    roomLabels: checkObject,
    drawTile: checkFunction,
    labels: checkLabels,
    locale: expecting('a language, such as "es-AR"', isLanguage),
    keys: tableOf(commands, listOf(checkString, 0, MOST_LISTED)),
    keyTarget: expecting('an element', (value) => isRecord(value) && 'addEventListener' in value),
    ...settings,
  };
}

/** Returns the settings as they are kept. `undefined` or `null` puts one back to its default. */
export function checkSettings(checks: Checks, given: unknown): Config {
  return Object.fromEntries(
    Object.entries(checkOptions(given, Object.keys(checks))).map(([name, value]) => [
      name,
      value === undefined || value === null ? undefined : checks[name]!(name, value),
    ]),
  );
}

/**
 * An attribute is its text if the setting takes that, and else JSON. As in HTML, one that is empty
 * or repeats its name turns a boolean on.
 */
export function parseAttribute(checks: Checks, name: string, text: string | null): unknown {
  function takes(value: unknown): boolean {
    try {
      checks[name]!(name, value);
      return true;
    } catch {
      return false;
    }
  }
  if (text === null || takes(text)) return text;
  if (['', name].includes(text.trim())) return takes(true) || null;
  try {
    return JSON.parse(text);
  } catch {
    // Its check will say why this does not do.
    return text;
  }
}

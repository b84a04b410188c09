import { show } from '@recreo/core/authoring';
import { invalidAnswer, type Bot, type Choose } from './bot';

/**
 * A user's `Player`, either of whose functions may be `async`. Only copies go in and out, so
 * whatever it does to them, the game is the one in its replay.
 */
export function moduleBot(player: unknown): Bot {
  return { start: (seed) => whenReady((player as (options: unknown) => unknown)({ seed }), guard) };
}

function guard(choose: unknown): Choose {
  if (typeof choose !== 'function') {
    throw invalidAnswer(
      `A Player must return the function that chooses moves, not ${show(choose)}.`,
    );
  }
  return (view, actions) =>
    whenReady(Reflect.apply(choose, undefined, [copy(view), copy(actions)]), toJson);
}

/** A bot that answers at once does not pay for a promise. */
function whenReady<T>(value: unknown, use: (value: unknown) => T): T | Promise<T> {
  const isPromise = typeof (value as Partial<PromiseLike<unknown>> | null)?.then === 'function';
  return isPromise ? Promise.resolve(value).then(use) : use(value);
}

function toJson(answer: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(answer));
  } catch {
    throw invalidAnswer(
      `An answer must be an action or a list of them, in JSON, not ${show(answer)}.`,
    );
  }
}

/** For JSON, this is several times quicker than `structuredClone`. */
function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

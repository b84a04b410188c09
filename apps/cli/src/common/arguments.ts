// What commands are declared with: our kind of command, and parsers of values.
import { availableParallelism } from 'node:os';
import type { Shard } from '@recreo/simulate';
import { Command as BaseCommand, InvalidArgumentError, Option } from 'commander';

export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** Ends the help with what to type, under what it is for. */
  examples(list: Readonly<Record<string, string>>): this {
    const entries = Object.entries(list).map(([purpose, typed]) => `  # ${purpose}\n  ${typed}`);
    return this.addHelpText('after', `\nExamples:\n${entries.join('\n\n')}`);
  }

  /** Imports the action only when it runs, so that starting the command loads no engine. */
  runs(load: () => Promise<(...args: never[]) => Promise<void>>): this {
    // Commander gives the arguments, the flags, and last the command itself.
    return this.action(async (...given) => (await load())(...(given.slice(0, -1) as never[])));
  }
}

const MAX_THREADS = 256;

/** The flag for a number of threads, which is one for each core by default. */
export const threadsOption = (flags: string, description: string): Option =>
  new Option(flags, description)
    .argParser(wholeNumber(1, MAX_THREADS))
    .default(Math.min(availableParallelism(), MAX_THREADS), 'one for each core');

/** The flag for one machine's part of a run. `verb` is what is done with it. */
export const shardOption = (verb: string): Option =>
  new Option('--shard <i/n>', `${verb} only slice i of n, from 1, for recreo merge`).argParser(
    parseShard,
  );

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected i/n with i from 1 to n, such as 3/8.');
}

/** Bounds the work of `2^99999999999`. */
const MAX_EXPONENT = 1024;

/** Parses a whole number of any size, written as `1000`, `1_000`, `1e3`, `2.5e3` or `2^10`. */
export function bigWholeNumber(text: string): bigint {
  const value = readWhole(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError('Expected a whole number, such as 1000, 1e9 or 2^30.');
}

/** A parser of whole numbers from `min` to `max`, written as for `bigWholeNumber`. */
export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} to 2^53 - 1` : `${min} to ${max}`;
  return (text) => {
    const value = readWhole(text);
    if (value !== undefined && value >= min && value <= max) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number from ${range}.`);
  };
}

/** A parser of numbers above 0 and up to `max`, such as `0.5` for seconds. */
export function positiveNumber(max = 1e6): (text: string) => number {
  return (text) => {
    const value = /^[\d.]+(e-?\d+)?$/i.test(text) ? Number(text) : NaN;
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`Expected a number above 0 and up to ${max}.`);
  };
}

/** A parser of one of `choices`, in either letter case. */
export function oneOf<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const found = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    if (found !== undefined) return found;
    throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.`);
  };
}

/** Parses a JSON object, such as a game's options. */
export function jsonObject(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = undefined;
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  throw new InvalidArgumentError(`Expected a JSON object in quotes, such as '{"rows":8}'.`);
}

function readWhole(written: string): bigint | undefined {
  const text = written.replace(/(?<=\d)_(?=\d)/g, '');
  const [, base, power] = /^(\d{1,20})\^(\d+)$/.exec(text) ?? [];
  if (base && power) return +power > MAX_EXPONENT ? undefined : BigInt(base) ** BigInt(power);

  const [, whole, fraction = '', exponent = 0] = /^(\d+)(?:(?:\.(\d+))?e(\d+))?$/i.exec(text) ?? [];
  const zeros = Number(exponent) - fraction.length;
  if (!whole || zeros < 0 || zeros > MAX_EXPONENT) return undefined;
  return BigInt(whole + fraction) * 10n ** BigInt(zeros);
}

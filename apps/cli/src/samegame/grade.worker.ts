// Runs in a process of its own: loads a student's module, and reports on each function in turn.
import { pathToFileURL } from 'node:url';
import {
  checkFunction,
  type ExerciseOptions,
  type FunctionName,
  type FunctionReport,
} from '@recreo/samegame/exercise';

export interface Job {
  readonly path: string;
  readonly names: readonly FunctionName[];
  readonly options: ExerciseOptions;
}

export type Message =
  | { readonly type: 'loaded' }
  | { readonly type: 'unloadable'; readonly cause: string }
  | { readonly type: 'checked'; readonly report: FunctionReport };

/** A message must be on its way before the next function has a chance to hang. */
const send = (message: Message) => new Promise((sent) => process.send!(message, sent));

/** Named exports, and the members of a default export, which is what CommonJS gives. */
async function load(path: string): Promise<object> {
  const module = (await import(pathToFileURL(path).href)) as { default?: unknown };
  const holder = Object(module.default) as object;
  return Object.create(holder, Object.getOwnPropertyDescriptors({ ...module })) as object;
}

const { path, names, options } = JSON.parse(process.argv[2]!) as Job;
const solution = await load(path).catch(async (error: unknown) => {
  await send({ type: 'unloadable', cause: String(error) });
  process.exit();
});
await send({ type: 'loaded' });
for (const name of names) {
  await send({ type: 'checked', report: checkFunction(solution, name, options) });
}

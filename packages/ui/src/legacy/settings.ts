import * as v from 'valibot';
import { createStore, type Store } from './storage';

/** What the visitor chose for the whole arcade. A missing entry follows the browser. */
const schema = () =>
  v.object({
    language: v.optional(v.string()),
    theme: v.optional(v.picklist(['light', 'dark'])),
    muted: v.optional(v.boolean()),
  });

type Settings = v.InferOutput<ReturnType<typeof schema>>;

let store: Store<Settings> | undefined;

const opened = () =>
  (store ??= createStore({ key: 'settings', version: 1, schema: schema(), fallback: {} }));

export const settings = (): Settings => opened().get();

export function changeSettings(change: Settings): void {
  opened().set({ ...settings(), ...change });
}

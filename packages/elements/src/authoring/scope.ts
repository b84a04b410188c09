// Whatever a view starts is tied to the scope that it is built in, and one call ends it all.
// Outside any scope, as on a page that is never taken down, things last for good.
import { computed, effect, untracked } from '@preact/signals-core';

/** A value, or a function that gives it and is read again when its signals change. */
export type Live<T> = T | (() => T);

let cleanups: (() => void)[] | undefined;

export const read = <T>(value: Live<T>): T =>
  typeof value === 'function' ? (value as () => T)() : value;

/** Runs `build`, and returns what ends all that it started. */
export function scope(build: () => void): () => void {
  const outer = cleanups;
  const own = [] as (() => void)[];
  cleanups = own;
  try {
    build();
  } finally {
    cleanups = outer;
  }
  return () => {
    for (const cleanup of own.splice(0).reverse()) cleanup();
  };
}

/** Calls `cleanup` when the view that is being built is removed. */
export function onCleanup(cleanup: () => void): void {
  cleanups?.push(cleanup);
}

/** Calls `apply` now and whenever `value` changes. What a call starts is ended before the next. */
export function watch<T>(value: Live<T>, apply: (value: T) => void): void {
  if (typeof value !== 'function') {
    apply(value);
    return;
  }
  const current = computed(value as () => T);
  onCleanup(
    effect(() => {
      const now = current.value;
      return untracked(() => scope(() => apply(now)));
    }),
  );
}

/** `derive`, worked out only when its signals change. Readers follow it only when its result does. */
export function memo<T>(derive: () => T): () => T {
  const current = computed(derive);
  return () => current.value;
}

/** The events of the window, the document and its elements. */
export type EventMap = WindowEventMap & DocumentEventMap & HTMLElementEventMap;

/** Listens until the view that is being built is removed. */
export function listen<Type extends keyof EventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: EventMap[Type]) => void,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener(type, listener as EventListener, options);
  onCleanup(() => target.removeEventListener(type, listener as EventListener, options));
}

/** Calls `run` after a while, unless the scope has ended. */
export function delay(milliseconds: number, run: () => void): void {
  const timer = setTimeout(run, milliseconds);
  onCleanup(() => clearTimeout(timer));
}

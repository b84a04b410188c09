/** The linear memory of a WebAssembly instance. Growing it detaches the views of `buffer`. */
export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  /** Adds `pages` of 64 KiB. */
  grow(pages: number): number;
}

/** A running copy of a program, with a memory of its own that is freed with it. */
export interface WasmInstance<Exports> {
  readonly exports: Exports;
  readonly memory: WasmMemory;
}

/**
 * A compiled program. Calling it starts an instance, with a new memory of at least so many bytes or
 * with that of another instance, and with whatever it imports besides.
 */
export type WasmProgram<Exports> = (
  memory: number | WasmMemory,
  imports?: object,
) => WasmInstance<Exports>;

// The language's own `lib` has no types for it, and the DOM's would let the DOM into the engines.
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Memory: new (pages: { initial: number }) => WasmMemory;
  readonly Instance: new (module: object, imports: object) => { readonly exports: unknown };
};
declare function atob(base64: string): string;

const PAGE_BYTES = 65_536;

/**
 * Compiles a module that imports `env.memory`, from bytes or base64, without waiting. It gives
 * `undefined` where that cannot be done: no WebAssembly, no SIMD, or a policy against it.
 */
export function compileWasm<Exports>(code: string | Uint8Array): WasmProgram<Exports> | undefined {
  let module: object;
  try {
    module = new WebAssembly.Module(typeof code === 'string' ? fromBase64(code) : code);
  } catch {
    return undefined;
  }
  return (given, imports) => {
    const memory =
      typeof given === 'number'
        ? new WebAssembly.Memory({ initial: Math.max(1, Math.ceil(given / PAGE_BYTES)) })
        : given;
    const { exports } = new WebAssembly.Instance(module, { ...imports, env: { memory } });
    return { exports: exports as Exports, memory };
  };
}

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

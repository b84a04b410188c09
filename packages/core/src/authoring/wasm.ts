import { GameError } from '../errors';

/** The linear memory of a WebAssembly instance. Growing it detaches the views of `buffer`. */
export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  /** Adds `pages` of 64 KiB. If there is no room it throws `over-budget`, and stays as it was. */
  grow(pages: number): number;
}

/** A running copy of a program, with a memory of its own that is freed with it. */
export interface WasmInstance<Exports> {
  readonly exports: Exports;
  readonly memory: WasmMemory;
}

/**
 * A compiled program. Calling it starts an instance, with a new memory of at least so many bytes or
 * with that of another instance, and with whatever it imports besides. If there is no room for
 * another memory, it throws `unsupported`.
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

/** The memory that showed `compileWasm` that there is room for one. The next instance takes it. */
let spareMemory: WasmMemory | undefined;

/**
 * Compiles a module that imports `env.memory`, from bytes or base64, without waiting. It gives
 * `undefined` where the module could not run: no WebAssembly, no SIMD, a policy against it, or no
 * room for a memory. Each reserves gigabytes of addresses, which `ulimit -v` may not allow.
 */
export function compileWasm<Exports>(code: string | Uint8Array): WasmProgram<Exports> | undefined {
  let module: object;
  try {
    module = new WebAssembly.Module(typeof code === 'string' ? fromBase64(code) : code);
    spareMemory ??= createMemory();
  } catch {
    return undefined;
  }
  return (given, imports) => {
    const memory = typeof given === 'number' ? takeMemory(given) : given;
    const { exports } = new WebAssembly.Instance(module, { ...imports, env: { memory } });
    return { exports: exports as Exports, memory };
  };
}

function takeMemory(bytes: number): WasmMemory {
  try {
    const memory = spareMemory ?? createMemory();
    spareMemory = undefined;
    if (bytes > PAGE_BYTES) memory.grow(Math.ceil(bytes / PAGE_BYTES) - 1);
    return memory;
  } catch {
    throw new GameError('unsupported', 'This needs WebAssembly, which has no room to start here.');
  }
}

function createMemory(): WasmMemory {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    try {
      return grow(pages);
    } catch {
      const megabytes = Math.ceil((memory.buffer.byteLength + pages * PAGE_BYTES) / 1_048_576);
      throw new GameError(
        'over-budget',
        `Out of memory: WebAssembly could not get ${megabytes} MB.`,
      );
    }
  };
  return memory;
}

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

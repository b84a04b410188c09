// Brings every package's generated WebAssembly up to date, for tools that read the source.
import { buildWasm } from './wasm.js';
import { publicPackages } from './workspace.js';

await buildWasm(publicPackages().map(({ folder }) => folder));

import { defineConfig } from 'tsup';

// The engines stay external, so what is measured is the build that users install.
// Each `*.worker.ts` and `*.tool.ts` is an entry of its own, at the same path under `dist`.
export default defineConfig({
  entry: ['src/main.ts', 'src/**/*.{worker,tool}.ts'],
  format: 'esm',
  target: 'node20',
  // Its modules import each other without extensions, which only a bundler can follow.
  noExternal: ['react-tetris'],
  clean: true,
  silent: true,
});

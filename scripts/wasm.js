// Compiles each package's `assembly/NAME/index.ts` to `src/generated/NAME.ts`, which exports the
// module as base64. Inlining it spares users an extra file, a fetch and a bundler setting.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { digest } from './incremental.js';
import { publicPackages } from './workspace.js';

const FLAGS =
  '-O3 --noAssert --runtime stub --importMemory --zeroFilledMemory --enable simd --use abort='.split(
    ' ',
  );

/** Brings every package's generated modules up to date. */
export async function buildWasm() {
  for (const { folder } of publicPackages()) {
    const assembly = join(folder, 'assembly');
    if (!existsSync(assembly)) continue;
    const stamp = `// Generated from assembly/, digest ${digest([assembly, 'scripts/wasm.js'])}.`;
    for (const name of readdirSync(assembly)) {
      const source = join(assembly, name, 'index.ts');
      const target = join(folder, 'src', 'generated', `${name}.ts`);
      const fresh = existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp);
      if (fresh || !existsSync(source)) continue;
      const base64 = Buffer.from(await compile(source)).toString('base64');
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, `${stamp}\nexport const wasm: string = '${base64}';\n`);
    }
  }
}

async function compile(source) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const writeFile = (_name, contents) => void (binary = contents);
  const args = [relative('.', source), '--outFile', 'module.wasm', ...FLAGS];
  const { error, stderr } = await main(args, { writeFile });
  if (error) throw new Error(`${source} does not compile:\n${stderr.toString()}`);
  return binary;
}

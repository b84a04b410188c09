// Compiles each package's `assembly/NAME/index.ts` to `src/generated/NAME.ts`, which exports the
// module as base64. Inlining it spares users an extra file, a fetch and a bundler setting.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const FLAGS =
  '-O3 --noAssert --runtime stub --importMemory --zeroFilledMemory --enable simd --use abort='.split(
    ' ',
  );

export async function buildWasm(packageFolders) {
  for (const folder of packageFolders) {
    const assembly = join(folder, 'assembly');
    if (!existsSync(assembly)) continue;
    const stamp = `// Generated from assembly/, digest ${digest(assembly)}.`;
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

function digest(folder) {
  const hash = createHash('sha256').update(FLAGS.join());
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  return hash.digest('hex').slice(0, 16);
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

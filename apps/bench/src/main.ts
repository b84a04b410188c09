import { cpus } from 'node:os';
import { Argument, program } from 'commander';

// Loaded on demand, so that one game's peers do not weigh on another's figures.
const SUITES = {
  samegame: () => import('./samegame'),
  tetris: () => import('./tetris'),
  minesweeper: () => import('./minesweeper'),
  arkanoid: () => import('./arkanoid'),
  life: () => import('./life'),
  budget: () => import('./budget'),
  size: () => import('./size'),
  release: () => import('./release'),
  simulate: () => import('./simulate'),
  net: () => import('./net'),
  env: () => import('./env'),
};

type Suite = keyof typeof SUITES;

const SUITE_NAMES = Object.keys(SUITES) as Suite[];

async function run(suites: readonly Suite[], only: readonly string[] | undefined): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}`);
  const unmatched = new Set(only);
  for (const suite of suites) {
    for (const benchmark of (await SUITES[suite]()).benchmarks) {
      const { name, about, slow } = benchmark;
      if (only && !only.includes(name)) continue;
      unmatched.delete(name);
      console.log(`\n${suite} ${name}: ${about}`);
      if (slow && !only) console.log(`  This takes minutes. Run it with --only ${name}.`);
      else await benchmark.run();
    }
  }
  if (unmatched.size > 0) program.error(`No benchmark is called ${[...unmatched].join(' or ')}.`);
}

// Peers such as React and boardgame.io skip their development checks, as they would when deployed.
process.env.NODE_ENV = 'production';

await program
  .name('npm run bench --')
  .description('Measures each engine beside its peers, in one run.')
  .addArgument(new Argument('[suite...]', 'all of them by default').choices(SUITE_NAMES))
  .option('--only <names...>', 'run these benchmarks alone, the slow ones too')
  .action((suites: Suite[], { only }: { only?: string[] }) =>
    run(suites.length > 0 ? suites : SUITE_NAMES, only),
  )
  .parseAsync();

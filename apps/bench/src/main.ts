import { cpus } from 'node:os';
import { Argument, program } from 'commander';

// Loaded on demand, so that one game's peers do not weigh on another's figures.
const SUITES = {
  samegame: () => import('./samegame'),
  tetris: () => import('./tetris'),
  minesweeper: () => import('./minesweeper'),
  arkanoid: () => import('./arkanoid'),
  life: () => import('./life'),
  release: () => import('./release'),
  simulate: () => import('./simulate'),
  elements: () => import('./elements'),
  env: () => import('./env'),
};

type Game = keyof typeof SUITES;

const GAMES = Object.keys(SUITES) as Game[];

async function run(games: readonly Game[], only: readonly string[] | undefined): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}`);
  const unmatched = new Set(only);
  for (const game of games) {
    for (const benchmark of (await SUITES[game]()).benchmarks) {
      const { name, about, slow } = benchmark;
      if (only && !only.includes(name)) continue;
      unmatched.delete(name);
      console.log(`\n${game} ${name}: ${about}`);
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
  .addArgument(new Argument('[game...]', 'all of them by default').choices(GAMES))
  .option('--only <names...>', 'run these benchmarks alone, the slow ones too')
  .action((games: Game[], { only }: { only?: string[] }) =>
    run(games.length > 0 ? games : GAMES, only),
  )
  .parseAsync();

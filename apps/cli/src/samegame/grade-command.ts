import type { Command } from 'commander';
import { positiveNumber, wholeNumber } from '../common/arguments';
import { examples } from '../common/help';
import type { GradeFlags } from './grade';

/** Adds `recreo samegame grade`. */
export function registerGrade(samegame: Command): void {
  samegame
    .command('grade')
    .description("check students' six functions; it runs their code with your permissions")
    .argument('<files...>', 'JavaScript modules that export the functions')
    .option('--timeout <s>', 'for loading a module, and for each function', positiveNumber(), 10)
    .option('--boards <n>', 'how many random boards to try', wholeNumber(0, 100_000), 100)
    .option('-s, --seed <seed>', 'another seed tries other boards', '0')
    .option('--json', 'print a list with a report for each file')
    .addHelpText(
      'after',
      examples(
        ['recreo samegame grade solution.js', 'See the smallest board that each function fails on'],
        ['recreo samegame grade handed-in/*.js --json > marks.json', 'Grade a class'],
      ),
    )
    .action(async (files: string[], flags: GradeFlags) =>
      (await import('./grade')).grade(files, flags),
    );
}

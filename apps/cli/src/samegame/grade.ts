import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { FunctionReport } from '@recreo/samegame/exercise';
import { EXIT, oneLine, usageError } from '../common/errors';
import { aboutFile } from '../common/files';
import { countOf, print, printJson } from '../common/output';
import { gradeModule, type Grade } from './grade-process';

export interface GradeFlags {
  /** In seconds. */
  readonly timeout: number;
  readonly boards: number;
  readonly seed: string;
  readonly json?: boolean;
}

const NAME_WIDTH = 14;

/** `recreo samegame grade`. It exits with 1 unless every file passes. */
export async function grade(files: readonly string[], flags: GradeFlags): Promise<void> {
  const { timeout, boards, seed, json } = flags;
  if (files.includes('-')) throw usageError('A module must be a file, not standard input.');
  for (const file of files) await aboutFile(file, () => stat(file));

  const grades: (Grade & { file: string })[] = [];
  for (const file of files) {
    const graded = await gradeModule(resolve(file), { seed, boards }, timeout);
    grades.push({ file, ...graded });
    if (!json) print(describe(file, graded));
  }
  const passed = grades.filter((graded) => graded.passed).length;
  if (json) printJson(grades);
  else if (files.length > 1) print(`${passed} of ${countOf(files.length, 'file')} passed.`);
  if (passed < files.length) process.exitCode = EXIT.failed;
}

function describe(file: string, graded: Grade): string {
  if ('error' in graded) return `${oneLine(file)}: ${oneLine(graded.error)}`;
  const reports = Object.entries(graded.functions);
  const right = reports.filter(([, { passed }]) => passed).length;
  const lines = reports.flatMap(([name, report]) =>
    verdictOf(report).map((line, i) => `  ${(i === 0 ? name : '').padEnd(NAME_WIDTH)}${line}`),
  );
  return [`${oneLine(file)}: ${right} of ${reports.length} functions pass.`, ...lines].join('\n');
}

function verdictOf(report: FunctionReport): string[] {
  if (report.passed) return [`passes ${countOf(report.cases, 'case')}`];
  const { board = [], call, message } = report.failure;
  const details = [...board.map((row) => `  ${row}`), ...(call ? [call] : []), oneLine(message)];
  return [board.length > 0 ? 'FAILS on this board' : 'FAILS', ...details];
}
